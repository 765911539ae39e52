#include "server/room/round/setup.hpp"

#include "common/base/overloaded.hpp"
#include "common/puzzle/starts.hpp"
#include "protocol/choices.hpp"

namespace tileturn::room {
namespace {

using protocol::NamedPuzzle;
using protocol::SlidesFromTarget;

Setup withChange(const Setup& setup, const protocol::SettingsChange& change) {
  return {protocol::withChange(setup.settings, change), change.puzzle.value_or(setup.puzzle)};
}

std::optional<Refusal> objectionToSlides(const Tiles& slides, int size) {
  Board board(size);
  const std::size_t played = slideWhileLegal(board, slides);
  if (played == slides.size()) return std::nullopt;
  return refuse(
      ErrorCode::badSettings, "refusal.settings.impossibleSlide",
      {{"number", played + 1}, {"tile", slides[played]}, {"size", size}, {"anyTile", board.movableTiles()}});
}

bool fitsSize(const protocol::PuzzleChoice& puzzle, int size) {
  const auto* distance = std::get_if<protocol::AtDistance>(&puzzle);
  return distance == nullptr || (distance->moves >= 1 && distance->moves <= farthestOffered(size));
}

}  // namespace

Result<Setup, Refusal> changeSetup(Setup setup, const protocol::SettingsChange& change) {
  protocol::Settings& settings = setup.settings;
  if (change.rules && change.rules != settings.rules)
    setup = withChange(setup, protocol::changeTo(*change.rules));
  if (change.size && change.size != settings.size &&
      (fixedStart(setup) || !fitsSize(setup.puzzle, *change.size))) {
    setup.puzzle = NamedPuzzle::shuffle;
  }

  setup = withChange(setup, change);
  // Someone who turns hints off, and has not heard of the coach, means it too.
  settings.coach = change.coach.value_or(change.hints.value_or(settings.coach));

  if (!fitsSize(setup.puzzle, settings.size)) {
    return refuse(ErrorCode::badSettings, "refusal.settings.distance",
                  {{"farthest", farthestOffered(settings.size)},
                   {"size", settings.size},
                   {"distance", std::get<protocol::AtDistance>(setup.puzzle).moves}});
  }
  if (const auto* slides = std::get_if<SlidesFromTarget>(&setup.puzzle)) {
    if (auto refusal = objectionToSlides(slides->tiles, settings.size)) return *refusal;
  }
  if (const auto start = fixedStart(setup)) {
    if (const auto error = objectionToStart(*start)) return protocol::refusalOf(*error);
    settings.size = start->size();
  }
  return setup;
}

Setup worthKeeping(Setup setup) {
  constexpr std::size_t longestKey = 250;
  auto* slides = std::get_if<SlidesFromTarget>(&setup.puzzle);
  if (slides == nullptr || slides->tiles.size() <= longestKey) return setup;
  slides->tiles = withoutLoops(Board(setup.settings.size), slides->tiles);
  if (slides->tiles.size() > longestKey) setup.puzzle = fixedStart(setup).value();
  return setup;
}

std::optional<Board> fixedStart(const Setup& setup) {
  return std::visit(Overloaded{
                        [](NamedPuzzle name) { return protocol::printedLayout(name); },
                        [](const Board& board) { return std::optional(board); },
                        [](protocol::AtDistance /*drawn*/) { return std::optional<Board>(); },
                        [&](const SlidesFromTarget& slides) {
                          return afterSlides(Board(setup.settings.size), slides.tiles);
                        },
                    },
                    setup.puzzle);
}

bool isDrawn(const Setup& setup) {
  return !fixedStart(setup) && setup.puzzle != protocol::PuzzleChoice(NamedPuzzle::daily);
}

protocol::AnswerKey answerKey(const protocol::PuzzleChoice& choice, const Board& start,
                              const Route& solvers) {
  Route route = solvers;
  if (const auto* slides = std::get_if<SlidesFromTarget>(&choice)) {
    Tiles reversed = withoutLoops(start, {slides->tiles.rbegin(), slides->tiles.rend()});
    if (reversed.size() <= route.tiles.size()) route.tiles = std::move(reversed);
  }
  return {start, route.tiles, route.isShortest()};
}

}  // namespace tileturn::room

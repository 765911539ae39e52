#include "server/hints/answers.hpp"

#include "common/puzzle/starts.hpp"
#include "common/solver/distance_boards.hpp"

namespace tileturn::hints {
namespace {

using protocol::AtDistance;
using protocol::SlidesFromTarget;

// On the larger sizes, only these are dealt with their keys.
bool dealNeedsSearch(const room::Setup& setup) {
  return setup.settings.size > 3 && (std::holds_alternative<SlidesFromTarget>(setup.puzzle) ||
                                     std::holds_alternative<AtDistance>(setup.puzzle));
}

Board drawStart(const room::Setup& setup, Random& random) {
  if (const auto start = room::fixedStart(setup)) return *start;
  const bool uniform = setup.puzzle == protocol::PuzzleChoice(protocol::NamedPuzzle::uniform);
  return uniform ? uniformBoard(setup.settings.size, random) : shuffledBoard(setup.settings.size, random);
}

std::optional<room::Puzzle> deal(const room::Setup& setup, Random& random, const solver::Means& means) {
  if (const auto* distance = std::get_if<AtDistance>(&setup.puzzle)) {
    auto drawn = solver::boardAtDistance(setup.settings.size, distance->moves, random, means);
    if (!drawn) return std::nullopt;
    return room::Puzzle{drawn->board, std::move(drawn->route)};
  }
  room::Puzzle puzzle{drawStart(setup, random)};
  if (setup.settings.size > 3 && !dealNeedsSearch(setup)) return puzzle;

  puzzle.key = solver::solve(puzzle.start, means);
  if (!puzzle.key) return std::nullopt;
  if (const auto* slides = std::get_if<SlidesFromTarget>(&setup.puzzle)) {
    // Hints will follow the key, so it must not come back on itself.
    Tiles reversed = withoutLoops(puzzle.start, {slides->tiles.rbegin(), slides->tiles.rend()});
    if (reversed.size() <= puzzle.key->tiles.size()) puzzle.key->tiles = std::move(reversed);
  }
  return puzzle;
}

std::optional<Route> hint(const room::HintQuestion& question, solver::Means means) {
  if (!question.plan) return solver::solve(question.board, means);
  means.effort = solver::revisingEffort;
  return solver::revise(question.board, *question.plan, question.avoided, means);
}

}  // namespace

bool isQuickDeal(const room::Question& question) {
  const auto* setup = std::get_if<room::Setup>(&question);
  return setup != nullptr && !dealNeedsSearch(*setup);
}

bool needsTables(const room::Question& question) {
  if (const auto* key = std::get_if<room::KeyQuestion>(&question)) return key->start.size() == 4;
  const auto* setup = std::get_if<room::Setup>(&question);
  const auto* distance = setup != nullptr ? std::get_if<AtDistance>(&setup->puzzle) : nullptr;
  return distance != nullptr && solver::distanceNeedsTables(setup->settings.size, distance->moves);
}

std::optional<room::Answer> answer(const room::Question& question, Random& random,
                                   const solver::Means& means) {
  if (const auto* setup = std::get_if<room::Setup>(&question)) return deal(*setup, random, means);
  if (const auto* key = std::get_if<room::KeyQuestion>(&question)) return solver::solve(key->start, means);
  return hint(std::get<room::HintQuestion>(question), means);
}

}  // namespace tileturn::hints

#include "server/hints/dealer.hpp"

#include "common/puzzle/starts.hpp"
#include "common/solver/solve.hpp"

namespace tileturn::hints {
namespace {

Board drawStart(const room::Setup& setup, Random& random) {
  if (const auto start = room::fixedStart(setup)) return *start;
  const bool uniform = setup.puzzle == protocol::PuzzleChoice(protocol::NamedPuzzle::uniform);
  return uniform ? uniformBoard(setup.settings.size, random) : shuffledBoard(setup.settings.size, random);
}

}  // namespace

bool dealNeedsSearch(const room::Setup& setup) {
  return setup.settings.size > 3 && std::holds_alternative<protocol::SlidesFromTarget>(setup.puzzle);
}

std::optional<room::Puzzle> deal(const room::Setup& setup, Random& random, const std::stop_token& stop) {
  room::Puzzle puzzle{drawStart(setup, random)};
  if (setup.settings.size > 3 && !dealNeedsSearch(setup)) return puzzle;

  puzzle.key = solver::solve(puzzle.start, stop);
  if (!puzzle.key) return std::nullopt;
  const auto* slides = std::get_if<protocol::SlidesFromTarget>(&setup.puzzle);
  if (slides != nullptr && slides->tiles.size() <= puzzle.key->tiles.size()) {
    puzzle.key->tiles.assign(slides->tiles.rbegin(), slides->tiles.rend());
  }
  return puzzle;
}

}  // namespace tileturn::hints

#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <stop_token>

#include "common/puzzle/board.hpp"

// Iterative deepening for a shortest route, bounded by nodes so that the same input always gives the same
// answer.
namespace tileturn::solver {

struct SearchLimits {
  std::int64_t nodes = std::numeric_limits<std::int64_t>::max();
  int atLeast = 0;                              // Already proven, so not tried again.
  int below = std::numeric_limits<int>::max();  // A route this long is in hand: look only for a shorter one.
  std::stop_token stop;
  Tile barred = gapTile;  // It is known to begin no route that is short enough.
};

struct SearchOutcome {
  std::optional<Tiles> shortest;
  int lowerBound = 0;
  std::int64_t nodes = 0;  // Boards evaluated.
};

enum class Pass { found, exhausted, cutShort };

// `search.pass(bound, outcome)` looks for a route of that length. All routes from a board have the same
// parity as `estimate`, so the bound goes up in twos.
template <typename Search>
SearchOutcome deepen(Search& search, int estimate, const SearchLimits& limits) {
  SearchOutcome outcome{.lowerBound = estimate};
  if (estimate == 0) outcome.shortest.emplace();
  while (!outcome.shortest && outcome.lowerBound < limits.below) {
    if (outcome.lowerBound >= limits.atLeast && search.pass(outcome.lowerBound, outcome) != Pass::exhausted)
      break;
    outcome.lowerBound += 2;
  }
  return outcome;
}

// For a solvable board of any size, by Manhattan distance and line conflicts. It needs no tables, and reaches
// about 40 moves.
SearchOutcome searchWithConflicts(const Board& board, const SearchLimits& limits);

}  // namespace tileturn::solver

#pragma once

#include <bitset>
#include <functional>
#include <limits>
#include <optional>

#include "common/puzzle/board.hpp"

// Shortest ways to place one or two tiles, whatever becomes of the others.
namespace tileturn::solver {

using Squares = std::bitset<Board::maxSquares>;

// To follow one tile, make both the same.
struct Placing {
  Square gap = 0;
  Square first = 0;
  Square second = 0;
};

struct Way {
  int length = 0;
  Square firstStep = 0;  // Where the gap goes, unless the length is 0.
};

// Breadth first, with the gap kept off the `fixed` squares. Empty if no placing that `suits` can be reached
// in `longest` moves.
std::optional<Way> wayTo(const std::function<bool(const Placing&)>& suits, Placing from, int size,
                         const Squares& fixed, int longest = std::numeric_limits<int>::max());

}  // namespace tileturn::solver

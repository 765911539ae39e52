#pragma once

#include <bitset>
#include <functional>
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

// Where the gap goes first, on a shortest way to another placing that `suits`, keeping off the `fixed`
// squares.
std::optional<Square> firstStepTo(const std::function<bool(const Placing&)>& suits, Placing from, int size,
                                  const Squares& fixed);

}  // namespace tileturn::solver

#pragma once

#include <bitset>
#include <functional>
#include <optional>

#include "common/puzzle/lesson.hpp"

// Shortest ways to place one or two tiles, whatever becomes of the others.
namespace tileturn::solver {

using Squares = std::bitset<Board::maxSquares>;
using PlacingTest = std::function<bool(const Placing&)>;

// Where the gap goes first, on a shortest way to another placing that `suits`, keeping off the `fixed`
// squares and out of the placings that are `shunned`.
std::optional<Square> firstStepTo(const PlacingTest& suits, Placing from, int size, const Squares& fixed,
                                  const PlacingTest& shunned);

}  // namespace tileturn::solver

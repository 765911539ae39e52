#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "common/puzzle/board.hpp"

// Where a search may take the gap next.
namespace tileturn::solver {

constexpr std::size_t directionCount = directions.size();

// By the gap's square, then by Direction: the square of the tile that would go that way.
using Neighbours = std::array<std::array<std::uint8_t, directionCount>, Board::maxSquares>;
constexpr std::uint8_t offBoard = Board::maxSquares;
Neighbours neighboursOn(int size);

// An automaton that cuts off every series of up to ten moves which an earlier or shorter one repeats within
// the same squares (Taylor and Korf, 1993). A depth-first search keeps a shortest route and loses most
// duplicates. By state, then by Direction: the next state. A search begins in state 0.
using MoveFilter = std::vector<std::array<std::uint16_t, directionCount>>;
constexpr std::uint16_t redundantMove = 0xFFFF;
const MoveFilter& moveFilter();

}  // namespace tileturn::solver

#pragma once

#include <array>
#include <cstdint>

#include "common/puzzle/board.hpp"

// Tiles that are in their own row or column, but in the wrong order, must step out of it to pass each other.
namespace tileturn::solver {

// A row or column has one digit per square: 0, or one more than the place in this line where its tile
// belongs.
using LineCode = std::uint16_t;
constexpr std::array<LineCode, Board::maxSize + 1> lineDigitWeights{1, 6, 36, 216, 1296, 7776};
static_assert(lineDigitWeights[1] > Board::maxSize, "Every place in a line must fit a digit.");

// By line code: two moves for each tile that has to step out.
using ConflictTable = std::array<std::uint8_t, lineDigitWeights.back()>;
const ConflictTable& conflictMoves();

// The rows, then the columns from index Board::maxSize.
using LineCodes = std::array<LineCode, std::size_t{2} * Board::maxSize>;
LineCodes lineCodes(const Board& board);

// What one tile on one square adds to the codes of its home row and column.
struct Place {
  LineCode rowCode;
  LineCode columnCode;
  std::uint8_t homeRow;
  std::uint8_t homeColumn;  // Its index in LineCodes.
  std::uint8_t distance;    // From home.
};

template <typename Value>
using ByTileAndSquare = std::array<std::array<Value, Board::maxSquares>, Board::maxSquares>;
using Places = ByTileAndSquare<Place>;
const Places& placesOn(int size);

inline int conflictChange(const ConflictTable& moves, const LineCodes& codes, const Place& from,
                          const Place& to) {
  const int row = codes[from.homeRow];
  const int column = codes[from.homeColumn];
  return moves[row - from.rowCode + to.rowCode] - moves[row] +
         moves[column - from.columnCode + to.columnCode] - moves[column];
}

inline void moveInLines(LineCodes& codes, const Place& from, const Place& to) {
  codes[from.homeRow] += to.rowCode - from.rowCode;
  codes[from.homeColumn] += to.columnCode - from.columnCode;
}

// Manhattan distance plus the conflicts' moves: no route is shorter.
int conflictBound(const Board& board);

}  // namespace tileturn::solver

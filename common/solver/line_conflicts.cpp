#include "common/solver/line_conflicts.hpp"

#include <algorithm>
#include <cstdlib>

namespace tileturn::solver {
namespace {

// All but a longest rising subsequence have to step out.
int tilesOutOfOrder(int code) {
  constexpr int base = lineDigitWeights[1];
  std::array<int, base> longestEndingAt{};
  int tiles = 0;
  for (; code > 0; code /= base) {
    const int digit = code % base;
    if (digit == 0) continue;
    ++tiles;
    longestEndingAt[digit] = 1 + *std::max_element(longestEndingAt.begin(), longestEndingAt.begin() + digit);
  }
  return tiles - *std::max_element(longestEndingAt.begin(), longestEndingAt.end());
}

// The gap's places are all zero.
Places describePlaces(int size) {
  Places places{};
  for (Tile tile = 1; tile < size * size; ++tile) {
    const int homeRow = (tile - 1) / size;
    const int homeColumn = (tile - 1) % size;
    for (Square square = 0; square < size * size; ++square) {
      const int row = square / size;
      const int column = square % size;
      Place& place = places[tile][square];
      place.rowCode = row == homeRow ? (homeColumn + 1) * lineDigitWeights[column] : 0;
      place.columnCode = column == homeColumn ? (homeRow + 1) * lineDigitWeights[row] : 0;
      place.homeRow = homeRow;
      place.homeColumn = Board::maxSize + homeColumn;
      place.distance = std::abs(row - homeRow) + std::abs(column - homeColumn);
    }
  }
  return places;
}

}  // namespace

const ConflictTable& conflictMoves() {
  static const ConflictTable table = [] {
    ConflictTable moves{};
    for (int code = 0; code < std::ssize(moves); ++code) moves[code] = 2 * tilesOutOfOrder(code);
    return moves;
  }();
  return table;
}

const Places& placesOn(int size) {
  static const std::array bySize{describePlaces(3), describePlaces(4), describePlaces(5)};
  return bySize.at(size - Board::minSize);
}

LineCodes lineCodes(const Board& board) {
  LineCodes codes{};
  for (Square square = 0; square < board.squares(); ++square) {
    const Place& place = placesOn(board.size())[board.at(square)][square];
    codes[place.homeRow] += place.rowCode;
    codes[place.homeColumn] += place.columnCode;
  }
  return codes;
}

int conflictBound(const Board& board) {
  int bound = board.manhattanDistance();
  for (const LineCode code : lineCodes(board)) bound += conflictMoves()[code];
  return bound;
}

}  // namespace tileturn::solver

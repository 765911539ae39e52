#include "common/solver/line_conflicts.hpp"

#include <algorithm>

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

}  // namespace

const ConflictTable& conflictMoves() {
  static const ConflictTable table = [] {
    ConflictTable moves{};
    for (int code = 0; code < std::ssize(moves); ++code) moves[code] = 2 * tilesOutOfOrder(code);
    return moves;
  }();
  return table;
}

LineCodes lineCodes(const Board& board) {
  const int size = board.size();
  LineCodes codes{};
  for (Square square = 0; square < board.squares(); ++square) {
    if (square == board.gap()) continue;
    const Square home = board.at(square) - 1;
    const int row = square / size;
    const int column = square % size;
    if (home / size == row) codes[row] += (home % size + 1) * lineDigitWeights[column];
    if (home % size == column) codes[Board::maxSize + column] += (home / size + 1) * lineDigitWeights[row];
  }
  return codes;
}

int conflictBound(const Board& board) {
  int bound = board.manhattanDistance();
  for (const LineCode code : lineCodes(board)) bound += conflictMoves()[code];
  return bound;
}

}  // namespace tileturn::solver

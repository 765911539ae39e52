#include "common/solver/eight_puzzle.hpp"

#include <bit>
#include <cstdint>
#include <vector>

namespace tileturn::solver {
namespace {

constexpr int arrangements = 362'880;
constexpr std::uint8_t unreached = 0xFF;

// The board's place among all arrangements in dictionary order.
int rank(const Board& board) {
  unsigned seen = 0;
  int rank = 0;
  for (Square square = 0; square < board.squares(); ++square) {
    const unsigned bit = 1U << board.at(square);
    rank = rank * (board.squares() - square) + std::popcount(~seen & (bit - 1));
    seen |= bit;
  }
  return rank;
}

std::vector<std::uint8_t> measureDistances() {
  std::vector<std::uint8_t> distances(arrangements, unreached);
  std::vector<Board> queue{Board(3)};
  distances[rank(queue.front())] = 0;
  for (std::size_t index = 0; index < queue.size(); ++index) {
    const Board board = queue[index];
    const int distance = distances[rank(board)];
    for (const Direction direction : directions) {
      Board next = board;
      if (!next.slide(direction)) continue;
      std::uint8_t& entry = distances[rank(next)];
      if (entry != unreached) continue;
      entry = distance + 1;
      queue.push_back(next);
    }
  }
  return distances;
}

}  // namespace

Route solveEightPuzzle(Board board) {
  static const std::vector<std::uint8_t> distances = measureDistances();
  Route route{.lowerBound = distances[rank(board)]};
  for (int left = route.lowerBound; left > 0; --left) {
    for (const Direction direction : directions) {
      Board next = board;
      const auto tile = next.slide(direction);
      if (!tile || distances[rank(next)] >= left) continue;
      route.tiles.push_back(*tile);
      board = next;
      break;
    }
  }
  return route;
}

}  // namespace tileturn::solver

#include "common/solver/eight_puzzle.hpp"

#include <bit>
#include <cstdint>
#include <numeric>
#include <vector>

#include "common/puzzle/starts.hpp"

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

Board unrank(int rank) {
  Tiles unused(9);
  std::iota(unused.begin(), unused.end(), 0);
  Tiles tiles;
  for (int block = arrangements; !unused.empty(); rank %= block) {
    block /= static_cast<int>(unused.size());
    tiles.push_back(unused[rank / block]);
    unused.erase(unused.begin() + rank / block);
  }
  return *Board::fromTiles(tiles);
}

struct Atlas {
  std::vector<std::uint8_t> distances = std::vector(arrangements, unreached);  // By rank.
  std::array<std::vector<int>, farthestOffered(3) + 1> ranksAt;
};

Atlas survey() {
  Atlas atlas;
  auto& distances = atlas.distances;
  std::vector<Board> queue{Board(3)};
  distances[rank(queue.front())] = 0;
  for (std::size_t index = 0; index < queue.size(); ++index) {
    const Board board = queue[index];
    const int distance = distances[rank(board)];
    atlas.ranksAt.at(distance).push_back(rank(board));
    for (const Direction direction : directions) {
      Board next = board;
      if (!next.slide(direction)) continue;
      std::uint8_t& entry = distances[rank(next)];
      if (entry != unreached) continue;
      entry = distance + 1;
      queue.push_back(next);
    }
  }
  return atlas;
}

const Atlas& atlas() {
  static const Atlas surveyed = survey();
  return surveyed;
}

}  // namespace

Route solveEightPuzzle(Board board) {
  const auto& distances = atlas().distances;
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

Board eightPuzzleAt(int distance, Random& random) {
  const std::vector<int>& ranks = atlas().ranksAt.at(distance);
  return unrank(ranks[random.below(static_cast<int>(ranks.size()))]);
}

}  // namespace tileturn::solver

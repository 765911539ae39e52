#include "common/puzzle/starts.hpp"

#include <array>

namespace tileturn {
namespace {

constexpr int slidesPerSquare = 40;
constexpr std::array leastDistanceBySize{10, 28, 60};

// Random slides from the target, with the gap kept to the squares that are `free`.
template <typename Test>
Board slidWithin(int size, Random& random, Test free) {
  Board board(size);
  // An even count alone would leave the gap on half of the squares.
  for (int slides = slidesPerSquare * board.squares() + random.below(2); slides > 0;) {
    Board next = board;
    if (!next.slide(directions.at(random.below(directions.size()))) || !free(next.gap())) continue;
    board = next;
    --slides;
  }
  return board;
}

}  // namespace

Board easyLayout() {
  return *Board::fromTiles({1, 2, 3, 4, 0, 6, 7, 5, 8});
}

Board longerLayout() {
  return *Board::fromTiles({2, 3, 6, 1, 0, 5, 4, 7, 8});
}

Board shuffledBoard(int size, Random& random) {
  for (;;) {
    const Board board = slidWithin(size, random, [](Square /*square*/) { return true; });
    if (board.manhattanDistance() >= leastDistanceBySize.at(size - Board::minSize)) return board;
  }
}

Board dailyBoard(int size, std::chrono::sys_days day) {
  Random random(day.time_since_epoch().count() * 10 + size);
  return shuffledBoard(size, random);
}

Board uniformBoard(int size, Random& random) {
  Tiles tiles = Board(size).tiles();
  for (;;) {
    for (int last = size * size - 1; last > 0; --last) std::swap(tiles[last], tiles[random.below(last + 1)]);
    const Board board = *Board::fromTiles(tiles);
    if (board.isSolvable() && !board.isSolved()) return board;
  }
}

Board endingDrill(int size, Random& random) {
  const int done = size - Board::minSize;
  for (;;) {
    const Board board = slidWithin(
        size, random, [&](Square square) { return square / size >= done && square % size >= done; });
    if (board.manhattanDistance() >= leastDistanceBySize.front()) return board;
  }
}

Board pairDrill(int size, Random& random) {
  for (;;) {
    const Board board = slidWithin(size, random, [&](Square square) { return square >= size - 2; });
    if (!board.isHome(size - 2) && !board.isHome(size - 1)) return board;
  }
}

}  // namespace tileturn

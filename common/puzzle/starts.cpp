#include "common/puzzle/starts.hpp"

#include <array>

namespace tileturn {
namespace {

constexpr int slidesPerSquare = 40;
constexpr std::array leastDistanceBySize{10, 28, 60};

}  // namespace

Board easyLayout() {
  return *Board::fromTiles({1, 2, 3, 4, 0, 6, 7, 5, 8});
}

Board longerLayout() {
  return *Board::fromTiles({2, 3, 6, 1, 0, 5, 4, 7, 8});
}

Board shuffledBoard(int size, Random& random) {
  for (;;) {
    Board board(size);
    // An even count alone would leave the gap on half of the squares.
    int slides = slidesPerSquare * board.squares() + random.below(2);
    while (slides > 0) {
      if (board.slide(directions.at(random.below(directions.size())))) --slides;
    }
    if (board.manhattanDistance() >= leastDistanceBySize.at(size - Board::minSize)) return board;
  }
}

Board uniformBoard(int size, Random& random) {
  Tiles tiles = Board(size).tiles();
  for (;;) {
    for (int last = size * size - 1; last > 0; --last) std::swap(tiles[last], tiles[random.below(last + 1)]);
    const Board board = *Board::fromTiles(tiles);
    if (board.isSolvable() && !board.isSolved()) return board;
  }
}

}  // namespace tileturn

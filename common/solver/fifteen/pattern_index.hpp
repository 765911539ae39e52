#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "common/puzzle/board.hpp"

// Numbers the arrangements of a few tiles on the 4×4 board, the others being all alike. An arrangement is a
// *shape* (the squares that they cover, and the region of the rest that holds the gap) and an *order* (the
// rank of their sequence in reading order). A sideways move keeps the order, and a vertical one is a table
// look-up.
namespace tileturn::solver {

constexpr int fifteenSize = 4;
constexpr int fifteenSquares = 16;

using SquareSet = std::uint16_t;  // A bit for each square.

struct Arrangement {
  SquareSet squares = 0;
  std::uint16_t order = 0;
  bool operator==(const Arrangement&) const = default;
};

class PatternIndex {
 public:
  static constexpr int mostTiles = 8;

  explicit PatternIndex(int tiles);

  int shapes() const { return static_cast<int>(shapes_.size()); }
  int orders() const { return orders_; }

  int shapeOf(SquareSet squares, Square gap) const {
    const std::uint64_t entry = regions_[squares];
    return static_cast<int>((entry >> firstShapeShift) + (entry >> (regionBits * gap) & regionMask));
  }

  // By order: the order after the tile on `from` slides to `to`.
  const std::uint16_t* reordering(SquareSet squares, Square from, Square to) const {
    const unsigned others = squares ^ 1U << from;
    const int before = std::popcount(others & ((1U << from) - 1));
    const int after = std::popcount(others & ((1U << to) - 1));
    return &reorderings_[reorderingStarts_[before][after]];
  }

  Arrangement slide(Arrangement arrangement, Square from, Square to) const {
    return {static_cast<SquareSet>(arrangement.squares ^ (1U << from | 1U << to)),
            reordering(arrangement.squares, from, to)[arrangement.order]};
  }

  // Of the tiles from `firstTile` on.
  Arrangement arrangementOn(const Board& board, Tile firstTile) const;

  // A slide of one of the tiles, which leaves the gap on `from`.
  struct Exit {
    Square from;
    Square to;
  };
  SquareSet squaresOf(int shape) const { return shapes_[shape].squares; }
  std::vector<Exit> exitsOf(int shape) const;

 private:
  static constexpr int regionBits = 3;
  static constexpr std::uint64_t regionMask = 7;
  static constexpr int firstShapeShift = regionBits * fifteenSquares;

  struct Shape {
    SquareSet squares;
    SquareSet region;
  };

  void numberShapes();
  void tabulateReorderings();

  int tiles_;
  int orders_ = 1;
  std::vector<std::uint64_t>
      regions_;  // By squares: each free square's region, and above them the first's shape.
  std::vector<Shape> shapes_;
  std::vector<std::uint16_t> reorderings_;
  std::array<std::array<std::uint32_t, mostTiles>, mostTiles> reorderingStarts_{};  // 0 keeps the order.
};

}  // namespace tileturn::solver

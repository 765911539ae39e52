#pragma once

#include <variant>

#include "common/puzzle/board.hpp"

// What the keyboard and the mouse give full-screen mode.
namespace tileturn::client {

struct Point {
  int row = 0;
  int column = 0;
};

struct Extent {
  int rows = 0;
  int columns = 0;
};

struct Area {
  Point corner;
  Extent extent;

  bool contains(Point point) const {
    return point.row >= corner.row && point.row < corner.row + extent.rows && point.column >= corner.column &&
           point.column < corner.column + extent.columns;
  }
};

constexpr char enterKey = '\n';
constexpr char eraseKey = '\b';

struct TileClick {
  Tile tile = gapTile;
  bool operator==(const TileClick&) const = default;
};

// An ASCII key, an arrow, or a click on a tile.
using Input = std::variant<char, Direction, TileClick>;

}  // namespace tileturn::client

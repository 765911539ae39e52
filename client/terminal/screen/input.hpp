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
constexpr char tabKey = '\t';
constexpr char eraseKey = '\b';
constexpr char escapeKey = 0x1B;
constexpr char clearKey = 'U' & 0x1F;

struct TileClick {
  Tile tile = gapTile;
  bool operator==(const TileClick&) const = default;
};

// A byte of UTF-8 or one of the keys above, an arrow, or a click on a tile.
using Input = std::variant<char, Direction, TileClick>;

inline bool isDigit(const Input& input) {
  const char* key = std::get_if<char>(&input);
  return key != nullptr && *key >= '0' && *key <= '9';
}

inline Input inLowerCase(const Input& input) {
  const char* key = std::get_if<char>(&input);
  return key != nullptr && *key >= 'A' && *key <= 'Z' ? Input(static_cast<char>(*key - 'A' + 'a')) : input;
}

}  // namespace tileturn::client

#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>

#include "client/core/mirror.hpp"
#include "client/terminal/picture.hpp"

namespace tileturn::client {

// Largest first. The last has no room for a border.
inline constexpr std::array tileExtents{Extent{5, 11}, Extent{3, 7}, Extent{1, 5}};

// With its frame.
constexpr Extent boardExtent(int size, Extent tile) {
  return {size * tile.rows + 2, size * tile.columns + 4};
}

std::optional<Extent> largestTile(int size, Extent space);

struct BoardView {
  int size = Board::minSize;
  std::optional<Board> board;  // Hidden if empty.
  Tiles movable;               // By this screen's user.
  std::map<Tile, std::string> marks;
  std::string caption;
  std::vector<Square> finished;  // Dimmed by the coach.
  std::vector<Square> aimedAt;
  bool dimmed = false;
};

// The round's board with its suggestions, or the walk-through's with the tile that has just moved.
BoardView viewOf(const Mirror& room);

void drawBoard(Picture& picture, Point corner, Extent tile, const BoardView& view);

}  // namespace tileturn::client

#pragma once

#include <array>

#include "client/core/mirror.hpp"
#include "client/terminal/picture.hpp"

namespace tileturn::client {

// Largest first. The last has no room for a border.
inline constexpr std::array tileExtents{Extent{5, 11}, Extent{3, 7}, Extent{1, 5}};

// With its frame.
constexpr Extent boardExtent(int size, Extent tile) {
  return {size * tile.rows + 2, size * tile.columns + 4};
}

void drawBoard(Picture& picture, Point corner, Extent tile, const Mirror& room);

}  // namespace tileturn::client

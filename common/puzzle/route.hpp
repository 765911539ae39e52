#pragma once

#include "common/puzzle/board.hpp"

namespace tileturn {

// Single slides that take some board to the target.
struct Route {
  Tiles tiles;
  int lowerBound = 0;  // Proven: no route from that board is shorter.

  int length() const { return static_cast<int>(tiles.size()); }
  bool isShortest() const { return length() == lowerBound; }

  // Once its first tile has been slid, which has led to `board`.
  void dropFirst(const Board& board);

  bool operator==(const Route&) const = default;
};

// The same legal slides, less every stretch that comes back to a position already seen.
Tiles withoutLoops(const Board& start, const Tiles& slides);

}  // namespace tileturn

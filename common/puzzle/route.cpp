#include "common/puzzle/route.hpp"

#include <algorithm>

namespace tileturn {

void Route::dropFirst(const Board& board) {
  tiles.erase(tiles.begin());
  lowerBound = std::max(lowerBound - 1, board.manhattanDistance());
}

Tiles withoutLoops(const Board& start, const Tiles& slides) {
  std::vector<Board> positions{start};
  Tiles kept;
  for (const Tile tile : slides) {
    Board next = positions.back();
    next.slide(tile);
    const auto seenAfter = std::find(positions.begin(), positions.end(), next) - positions.begin();
    kept.push_back(tile);
    positions.push_back(next);
    kept.resize(seenAfter);
    positions.resize(seenAfter + 1);
  }
  return kept;
}

}  // namespace tileturn

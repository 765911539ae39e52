#pragma once

#include <chrono>

#include "common/base/random.hpp"
#include "common/puzzle/board.hpp"

// Boards to start a round from. Each is solvable and unsolved.
namespace tileturn {

// The two printed 3×3 layouts.
Board easyLayout();
Board longerLayout();

// The greatest distance from the target that a board is drawn at: 3×3's own, and what can be proven quickly.
constexpr int farthestOffered(int size) {
  return std::array{31, 60, 40}.at(size - Board::minSize);
}

// Random slides from the target, repeated until the tiles are well away from home.
Board shuffledBoard(int size, Random& random);

// The same shuffle everywhere through that UTC day. People compare results on it, so it must never change.
Board dailyBoard(int size, std::chrono::sys_days day);

// Every reachable board is equally likely.
Board uniformBoard(int size, Random& random);

// Drills. In one, only the last 3×3 is left to do; in the other, the first row lacks its last two tiles.
Board endingDrill(int size, Random& random);
Board pairDrill(int size, Random& random);

}  // namespace tileturn

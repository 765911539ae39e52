#pragma once

#include "common/base/random.hpp"
#include "common/puzzle/board.hpp"

// Boards to start a round from. Each is solvable and unsolved.
namespace tileturn {

// The two printed 3×3 layouts.
Board easyLayout();
Board longerLayout();

// Random slides from the target, repeated until the tiles are well away from home.
Board shuffledBoard(int size, Random& random);

// Every reachable board is equally likely.
Board uniformBoard(int size, Random& random);

}  // namespace tileturn

#pragma once

#include "common/base/random.hpp"
#include "common/puzzle/route.hpp"

namespace tileturn::solver {

// A shortest route for a solvable 3×3 board. The first call builds a table of every board's distance.
Route solveEightPuzzle(Board board);

// Each of the boards at that distance, which is at most 31, is equally likely.
Board eightPuzzleAt(int distance, Random& random);

}  // namespace tileturn::solver

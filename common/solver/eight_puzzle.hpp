#pragma once

#include "common/puzzle/route.hpp"

namespace tileturn::solver {

// A shortest route for a solvable 3×3 board. The first call builds a table of every board's distance.
Route solveEightPuzzle(Board board);

}  // namespace tileturn::solver

#pragma once

#include "common/puzzle/advice.hpp"

namespace tileturn::solver {

// For a solvable board that is not solved. It depends on the board alone, and each move brings the step at
// hand nearer without touching a finished square, so following it always ends, from wherever it is taken up.
Advice adviseOn(const Board& board);

// Whether sliding that tile, which is beside the gap, does as well as the advice.
bool followsMethod(const Board& board, Tile tile);

}  // namespace tileturn::solver

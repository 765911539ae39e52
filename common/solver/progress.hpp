#pragma once

#include "common/puzzle/board.hpp"

namespace tileturn::solver {

// Whether sliding that tile, which is beside the gap of a solvable board, is progress as people see it: it is
// on a shortest way to the milestone in hand, or as good as the coach's own move.
bool makesProgress(const Board& board, Tile tile);

}  // namespace tileturn::solver

#pragma once

#include <optional>
#include <stop_token>

#include "common/puzzle/board.hpp"

namespace tileturn::solver {

// A short route for a solvable 4×4 or 5×5 board, found by keeping only the most promising boards at each
// depth: `width` of them, and fewer near the target. It repeats no position, and the same input gives the
// same route. Empty only when stopped.
std::optional<Tiles> beamSearch(const Board& board, int width, const std::stop_token& stop = {});

}  // namespace tileturn::solver

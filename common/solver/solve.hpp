#pragma once

#include <optional>
#include <stop_token>

#include "common/puzzle/route.hpp"

namespace tileturn::solver {

// For a solvable board: a shortest route on 3×3, and a short one on the others. Empty only when stopped.
std::optional<Route> solve(const Board& board, const std::stop_token& stop = {});

}  // namespace tileturn::solver

#pragma once

#include <optional>

#include "common/base/random.hpp"
#include "common/solver/solve.hpp"

namespace tileturn::solver {

struct SolvedBoard {
  Board board;
  Route route;
};

bool distanceNeedsTables(int size, int distance);

// A random board proven to be exactly `distance` moves from the target, which is from 1 to
// farthestOffered(size), with a shortest route. The same seed and tables give the same board. Empty only when
// stopped.
std::optional<SolvedBoard> boardAtDistance(int size, int distance, Random& random, const Means& means);

}  // namespace tileturn::solver

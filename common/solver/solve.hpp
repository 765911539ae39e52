#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <stop_token>
#include <vector>

#include "common/puzzle/route.hpp"

namespace tileturn::solver {

class FifteenTables;

// In nodes and not in time, so that an answer can be repeated. docs/performance.md has the times.
struct Effort {
  std::int64_t tableNodes;     // For a proof on 4×4.
  std::int64_t conflictNodes;  // For a proof without tables.
  int beamWidth;               // Failing a proof.
};

constexpr Effort usualEffort{10'000'000, 500'000, 16'000};
constexpr Effort greatEffort{std::numeric_limits<std::int64_t>::max(), 10'000'000, 160'000};

// For each hint along a route that is not proven: many small searches, each from further on, find what one
// missed.
constexpr Effort revisingEffort{5'000'000, 500'000, 5'000};

// For each of a round's many positions: its neighbours make up for the narrow beam.
constexpr Effort roughEffort{greatEffort.tableNodes, 100'000, 250};

struct Means {
  const FifteenTables* tables = nullptr;  // Without them, 4×4 is treated as 5×5 is.
  Effort effort = usualEffort;
  std::stop_token stop;
};

// For a solvable board: a shortest route where the effort proves one, and otherwise a short one with a lower
// bound. Empty only when stopped.
std::optional<Route> solve(const Board& board, const Means& means = {});

// `plan`, a route from `board`, with a better bound or replaced by a strictly shorter one that goes through
// none of the `avoided` positions. Following revised plans therefore ends, and never comes back to a
// position.
std::optional<Route> revise(const Board& board, Route plan, const std::vector<Board>& avoided,
                            const Means& means);

// For the board that sliding `tile` has just led to, given a route from the one before. It is one move nearer
// or farther, which spares most of the search.
std::optional<Route> solveAfter(const Board& board, Tile tile, Route before, const Means& means);

}  // namespace tileturn::solver

#include "common/solver/solve.hpp"

#include <algorithm>

#include "common/solver/beam/search.hpp"
#include "common/solver/eight_puzzle.hpp"
#include "common/solver/fifteen/fifteen_tables.hpp"

namespace tileturn::solver {
namespace {

bool usesTables(const Board& board, const Means& means) {
  return board.size() == fifteenSize && means.tables != nullptr;
}

SearchOutcome prove(const Board& board, const Means& means, SearchLimits limits) {
  limits.stop = means.stop;
  const bool tables = usesTables(board, means);
  limits.nodes = std::min(limits.nodes, tables ? means.effort.tableNodes : means.effort.conflictNodes);
  return tables ? searchWithTables(board, *means.tables, limits) : searchWithConflicts(board, limits);
}

// Takes on what the search has proven.
void strengthen(Route& route, SearchOutcome outcome) {
  route.lowerBound = std::max(route.lowerBound, outcome.lowerBound);
  if (outcome.shortest) route.tiles = std::move(*outcome.shortest);
}

// The same route with a better bound, or a strictly shorter one.
std::optional<Route> improve(const Board& board, Route route, const Means& means, Tile barred = gapTile) {
  strengthen(route,
             prove(board, means, {.atLeast = route.lowerBound, .below = route.length(), .barred = barred}));
  if (route.isShortest()) return route;
  auto tiles = beamSearch(board, means.effort.beamWidth, means.stop);
  if (!tiles) return std::nullopt;
  if (std::ssize(*tiles) < route.length()) route.tiles = std::move(*tiles);
  return route;
}

bool goesThrough(Board board, const Tiles& route, const std::vector<Board>& positions) {
  return std::any_of(route.begin(), route.end(), [&](Tile tile) {
    board.slide(tile);
    return std::find(positions.begin(), positions.end(), board) != positions.end();
  });
}

}  // namespace

std::optional<Route> solve(const Board& board, const Means& means) {
  if (board.size() == 3) return solveEightPuzzle(board);
  SearchOutcome first = prove(board, means, {.nodes = usualEffort.tableNodes});
  if (first.shortest) return Route{std::move(*first.shortest), first.lowerBound};

  auto tiles = beamSearch(board, means.effort.beamWidth, means.stop);
  if (!tiles) return std::nullopt;
  Route route{std::move(*tiles), first.lowerBound};
  // With the beam's route in hand, a long proof can leave out its last and dearest pass.
  if (usesTables(board, means) && means.effort.tableNodes > usualEffort.tableNodes) {
    strengthen(route, prove(board, means, {.atLeast = route.lowerBound, .below = route.length()}));
  }
  if (means.stop.stop_requested()) return std::nullopt;
  return route;
}

std::optional<Route> revise(const Board& board, Route plan, const std::vector<Board>& avoided,
                            const Means& means) {
  auto found = improve(board, plan, means);
  if (!found || !goesThrough(board, found->tiles, avoided)) return found;
  plan.lowerBound = found->lowerBound;
  return plan;
}

std::optional<Route> solveAfter(const Board& board, Tile tile, Route before, const Means& means) {
  if (board.size() == 3) return solveEightPuzzle(board);
  if (!before.tiles.empty() && before.tiles.front() == tile) {
    before.dropFirst(board);
    return before;
  }
  const Tile barred = before.isShortest() ? tile : gapTile;
  before.tiles.insert(before.tiles.begin(), tile);
  --before.lowerBound;
  return improve(board, std::move(before), means, barred);
}

}  // namespace tileturn::solver

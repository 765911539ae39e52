#include "common/solver/solve.hpp"

#include "common/solver/beam_search.hpp"
#include "common/solver/eight_puzzle.hpp"
#include "common/solver/line_conflicts.hpp"

namespace tileturn::solver {

std::optional<Route> solve(const Board& board, const std::stop_token& stop) {
  if (board.size() == 3) return solveEightPuzzle(board);
  constexpr int width = 10'000;
  auto tiles = beamSearch(board, width, stop);
  if (!tiles) return std::nullopt;
  return Route{std::move(*tiles), conflictBound(board)};
}

}  // namespace tileturn::solver

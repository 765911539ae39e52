#include "common/solver/distance_boards.hpp"

#include <algorithm>

#include "common/puzzle/starts.hpp"
#include "common/solver/eight_puzzle.hpp"
#include "common/solver/fifteen/fifteen_tables.hpp"

namespace tileturn::solver {
namespace {

constexpr int farthestClimbOnFifteen = 30;

// No board costs more than this to rule in or out: one that would is passed over for another.
constexpr std::int64_t nodesPerTry = 3'000'000;

// Walks away from the target, proving at each step that the new board is not the nearer of the two that it
// could be.
std::optional<SolvedBoard> climb(int size, int distance, Random& random, const std::stop_token& stop) {
  constexpr int patience = 8;
  Board board(size);
  Tiles walked;
  int failures = 0;
  while (std::ssize(walked) < distance) {
    if (stop.stop_requested()) return std::nullopt;
    Board next = board;
    const auto tile = next.slide(directions.at(random.below(directions.size())));
    if (!tile || (!walked.empty() && tile == walked.back())) continue;
    const int farther = static_cast<int>(walked.size()) + 1;
    if (searchWithConflicts(next, {nodesPerTry, farther - 2, farther, stop}).lowerBound == farther) {
      board = next;
      walked.push_back(*tile);
    } else if (++failures % patience == 0) {
      // It may be that every way from here is down.
      for (int steps = 1 + random.below(patience); steps > 0 && !walked.empty(); --steps, walked.pop_back()) {
        board.slide(walked.back());
      }
    }
  }
  return SolvedBoard{board, {{walked.rbegin(), walked.rend()}, distance}};
}

// Draws boards until one is far enough, and follows its shortest route down to the distance.
std::optional<SolvedBoard> descend(int distance, Random& random, const Means& means) {
  while (!means.stop.stop_requested()) {
    const Board drawn = uniformBoard(fifteenSize, random);
    const auto route =
        searchWithTables(drawn, *means.tables, {.nodes = nodesPerTry, .stop = means.stop}).shortest;
    if (!route || std::ssize(*route) < distance) continue;
    const auto rest = route->end() - distance;
    return SolvedBoard{afterSlides(drawn, {route->begin(), rest}).value(), {{rest, route->end()}, distance}};
  }
  return std::nullopt;
}

}  // namespace

bool distanceNeedsTables(int size, int distance) {
  return size == fifteenSize && distance > farthestClimbOnFifteen;
}

std::optional<SolvedBoard> boardAtDistance(int size, int distance, Random& random, const Means& means) {
  if (distanceNeedsTables(size, distance)) return descend(distance, random, means);
  if (size > 3) return climb(size, distance, random, means.stop);
  const Board board = eightPuzzleAt(distance, random);
  return SolvedBoard{board, solveEightPuzzle(board)};
}

}  // namespace tileturn::solver

#include "common/solver/solve.hpp"

#include <gtest/gtest.h>
#include <unordered_map>

#include "common/puzzle/starts.hpp"
#include "common/solver/beam/search.hpp"
#include "common/solver/exact_search.hpp"
#include "common/solver/line_conflicts.hpp"
#include "tests/unit/boards.hpp"

namespace tileturn::solver {
namespace {

// Every 3×3 board's distance, by a search over strings that shares no code with the solver or the board.
std::unordered_map<std::string, int> distancesOfAllBoards() {
  std::vector<std::string> queue{"123456780"};
  std::unordered_map<std::string, int> distances{{queue.front(), 0}};
  for (std::size_t index = 0; index < queue.size(); ++index) {
    const std::string from = queue[index];
    const int gap = static_cast<int>(from.find('0'));
    for (const int square : {gap - 3, gap + 3, gap % 3 > 0 ? gap - 1 : -1, gap % 3 < 2 ? gap + 1 : -1}) {
      if (square < 0 || square > 8) continue;
      std::string to = from;
      std::swap(to[gap], to[square]);
      if (distances.emplace(to, distances[from] + 1).second) queue.push_back(to);
    }
  }
  return distances;
}

TEST(Solve, Every3x3RouteIsShortest) {
  const auto distances = distancesOfAllBoards();
  ASSERT_EQ(distances.size(), 181'440);
  int seen = 0;
  for (const auto& [digits, distance] : distances) {
    Tiles tiles;
    for (const char digit : digits) tiles.push_back(digit - '0');
    const Board start = *Board::fromTiles(tiles);
    const Route route = solve(start).value();
    ASSERT_TRUE(route.length() == distance && route.isShortest() && solves(start, route.tiles)) << start;
    ASSERT_LE(conflictBound(start), distance) << start;
    // A sample also shows that the move filter loses no shortest route.
    if (++seen % 100 == 0) {
      ASSERT_EQ(searchWithConflicts(start, {}).shortest.value().size(), distance) << start;
    }
  }
  EXPECT_EQ(distances.at("867254301"), 31);
  EXPECT_EQ(distances.at("647850321"), 31);
}

TEST(BeamSearch, FinishesWithoutRepeatingAPositionAtAnyWidth) {
  Random random(1);
  for (const int size : {4, 5}) {
    for (const int width : {1, 10, 100, 1000}) {
      const Board start = shuffledBoard(size, random);
      const Tiles route = beamSearch(start, width).value();
      EXPECT_TRUE(solves(start, route)) << start;
      EXPECT_EQ(withoutLoops(start, route), route) << start;
    }
  }
}

TEST(Solve, ClaimsShortestOnlyWhenItMeetsTheBound) {
  const Route near = solve(afterSlides(Board(5), {24, 19, 18, 13}).value()).value();
  EXPECT_EQ(near.tiles, (Tiles{13, 18, 19, 24}));
  EXPECT_TRUE(near.isShortest());

  Random random(2);
  const Board far = shuffledBoard(5, random);
  const Route route = solve(far).value();
  EXPECT_TRUE(solves(far, route.tiles));
  EXPECT_FALSE(route.isShortest());
}

TEST(Revise, TakesOnlyAShorterRouteThatKeepsOffTheRun) {
  const Board start = afterSlides(Board(5), {24, 19, 20, 24, 19}).value();
  const Route longWay{{20, 24, 19, 20, 24, 19, 20}, 0};
  ASSERT_TRUE(solves(start, longWay.tiles));
  EXPECT_TRUE(revise(start, longWay, {}, {}) == (Route{{19, 24, 20, 19, 24}, 5}));
  EXPECT_TRUE(revise(start, longWay, {afterSlides(start, {19}).value()}, {}) == (Route{longWay.tiles, 5}));
}

TEST(Revise, ShortensAPoorPlanAsItIsFollowedAndEndsProven) {
  Random random(4);
  Board board = shuffledBoard(5, random);
  Route plan{beamSearch(board, 5).value(), 0};
  const int first = plan.length();
  std::vector<Board> run;
  int provenMoves = 0;
  while (!board.isSolved()) {
    const int before = plan.length();
    plan = revise(board, plan, run, {.effort = {0, 20'000, 100}}).value();
    ASSERT_TRUE(plan.length() <= before && solves(board, plan.tiles));
    provenMoves += plan.isShortest() ? 1 : 0;
    run.push_back(board);
    board.slide(plan.tiles.front());
    plan.dropFirst(board);
    ASSERT_EQ(std::count(run.begin(), run.end(), board), 0);
  }
  EXPECT_LT(run.size(), first);
  EXPECT_GE(provenMoves, 25);
}

TEST(Solve, GivesUpWhenStopped) {
  Random random(3);
  std::stop_source stop;
  stop.request_stop();
  EXPECT_FALSE(solve(shuffledBoard(5, random), {.stop = stop.get_token()}));
}

}  // namespace
}  // namespace tileturn::solver

#include "common/solver/solve.hpp"

#include <gtest/gtest.h>
#include <unordered_map>

#include "common/puzzle/starts.hpp"
#include "common/solver/beam_search.hpp"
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
  for (const auto& [digits, distance] : distances) {
    Tiles tiles;
    for (const char digit : digits) tiles.push_back(digit - '0');
    const Board start = *Board::fromTiles(tiles);
    const Route route = solve(start).value();
    ASSERT_TRUE(route.length() == distance && route.isShortest() && solves(start, route.tiles)) << start;
    ASSERT_LE(conflictBound(start), distance) << start;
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

TEST(Solve, GivesUpWhenStopped) {
  Random random(3);
  std::stop_source stop;
  stop.request_stop();
  EXPECT_FALSE(solve(shuffledBoard(5, random), stop.get_token()));
}

}  // namespace
}  // namespace tileturn::solver

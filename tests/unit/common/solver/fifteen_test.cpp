#include <fstream>
#include <gmock/gmock.h>
#include <set>
#include <unistd.h>

#include "common/puzzle/starts.hpp"
#include "common/solver/beam/search.hpp"
#include "common/solver/distance_boards.hpp"
#include "common/solver/fifteen/table_cache.hpp"
#include "tests/unit/boards.hpp"

namespace tileturn::solver {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const FifteenTables& tables() {
  static const FifteenTables built = FifteenTables::build(TableSize::standard).value();
  return built;
}

// Plain iterative deepening by Manhattan distance: no tables, conflicts or move filter.
bool hasRouteWithin(const Board& board, int moves, Tile lastMoved = gapTile) {
  if (board.manhattanDistance() > moves) return false;
  return board.isSolved() || std::any_of(directions.begin(), directions.end(), [&](Direction direction) {
           Board next = board;
           const auto tile = next.slide(direction);
           return tile && tile != lastMoved && hasRouteWithin(next, moves - 1, *tile);
         });
}

// The target reversed.
Board farBoard() {
  return board("0 15 14 13/12 11 10 9/8 7 6 5/4 3 2 1");
}

TEST(Tables, GiveTheLengthsOfAnIndependentSearch) {
  Random random(1);
  for (int draw = 0; draw < 60; ++draw) {
    Board start(4);
    for (int slides = 0; slides < 70 + draw; ++slides) start.slide(directions.at(random.below(4)));
    const Route route = solve(start, {&tables()}).value();
    ASSERT_TRUE(route.isShortest() && solves(start, route.tiles)) << start;
    ASSERT_FALSE(hasRouteWithin(start, route.length() - 2)) << start;
  }
}

TEST(Tables, ProveEachBoardOfAWalkFromTheOneBefore) {
  Random random(6);
  Board board = uniformBoard(4, random);
  Route route = solve(board, {&tables()}).value();
  for (int step = 0; step < 200; ++step) {
    const auto tile = board.slide(directions.at(random.below(4)));
    if (!tile) continue;
    route = solveAfter(board, *tile, route, {&tables(), roughEffort}).value();
    ASSERT_TRUE(route.isShortest() && solves(board, route.tiles)) << board;
    ASSERT_EQ(route.length(), solve(board, {&tables()}).value().length()) << board;
  }
}

// With the lower right of a 5×5 to solve, a route for that corner alone is one that the beam should match.
TEST(Networks, LeadANarrowBeamWithinOnePercentOfProvenRoutes) {
  Random random(7);
  std::array<std::size_t, 3> moves{};
  for (int draw = 0; draw < 20; ++draw) {
    const Board small = uniformBoard(4, random);
    Tiles tiles = Board(5).tiles();
    const auto onFive = [](Square square) { return square / 4 * 5 + square % 4 + 6; };
    for (Square square = 0; square < small.squares(); ++square)
      tiles.at(onFive(square)) = small.at(square) == gapTile ? gapTile : onFive(small.at(square) - 1) + 1;
    moves[0] += solve(small, {&tables()}).value().tiles.size();
    moves[1] += beamSearch(small, 2000).value().size();
    moves[2] += beamSearch(*Board::fromTiles(tiles), 2000).value().size();
  }
  EXPECT_LE(std::max(moves[1], moves[2]), moves[0] + moves[0] / 100);
}

TEST(Tables, ProveRandomBoardsAndAgreeWithThemselvesOneMoveOn) {
  Random random(2);
  for (int draw = 0; draw < 30; ++draw) {
    const Board start = uniformBoard(4, random);
    const Route route = solve(start, {&tables()}).value();
    ASSERT_TRUE(route.isShortest() && solves(start, route.tiles)) << start;
    for (const Tile tile : start.movableTiles()) {
      const int next = solve(afterSlides(start, {tile}).value(), {&tables()}).value().length();
      ASSERT_EQ(std::abs(next - route.length()), 1) << start;
    }
  }
  EXPECT_TRUE(solve(Board(4), {&tables()}) == Route{});
}

TEST(Tables, PastTheNodeBoundGiveAnUnprovenRouteWithItsLowerBound) {
  const Route route = solve(farBoard(), {&tables(), {1000, 0, 2000}}).value();
  EXPECT_TRUE(solves(farBoard(), route.tiles));
  EXPECT_FALSE(route.isShortest());
  EXPECT_GT(route.lowerBound, farBoard().manhattanDistance());
}

TEST(Tables, ASearchOrABuildCanBeStopped) {
  std::stop_source stop;
  stop.request_stop();
  EXPECT_FALSE(solve(farBoard(), {&tables(), greatEffort, stop.get_token()}));
  EXPECT_FALSE(FifteenTables::build(TableSize::standard, stop.get_token()));
}

TEST(Distance, EveryOneOfferedIsExact) {
  Random random(3);
  for (const int size : {3, 4, 5}) {
    for (int distance = 1; distance <= farthestOffered(size); ++distance) {
      const auto [start, route] = boardAtDistance(size, distance, random, {&tables()}).value();
      ASSERT_TRUE(start.size() == size && route.length() == distance && route.isShortest()) << start;
      ASSERT_TRUE(solves(start, route.tiles)) << start;
      if (distance <= 25 || size == 5) {
        ASSERT_FALSE(hasRouteWithin(start, distance - 2)) << start;
      } else {
        ASSERT_EQ(solve(start, {&tables()}).value().length(), distance) << start;
      }
    }
  }
}

TEST(Distance, TheEasiestAreNeverSolvedAndAllComeUp) {
  Random random(4);
  for (const int size : {3, 4, 5}) {
    std::set<Tiles> drawn;
    for (int draw = 0; draw < 10'000; ++draw)
      drawn.insert(boardAtDistance(size, 1, random, {}).value().board.tiles());
    EXPECT_EQ(drawn.size(), 2);
    EXPECT_FALSE(drawn.contains(Board(size).tiles()));
  }
}

TEST(TableCache, IsReadBackAndRebuiltWhenDamaged) {
  const std::filesystem::path folder = testing::TempDir() + "tileturn-tables-" + std::to_string(getpid());
  const auto load = [&] {
    std::vector<std::string> reports;
    const auto report = [&](const std::string& sentence, bool /*isFault*/) { reports.push_back(sentence); };
    const FifteenTables loaded = cachedTables(TableSize::standard, folder, report).value();
    for (std::size_t index = 0; index < loaded.patterns.size(); ++index) {
      const auto words = loaded.patterns[index].words();
      EXPECT_TRUE(std::equal(words.begin(), words.end(), tables().patterns[index].words().begin()));
    }
    return reports;
  };
  EXPECT_THAT(load(), ElementsAre(HasSubstr("first time")));
  EXPECT_THAT(load(), ElementsAre());
  std::fstream(std::filesystem::directory_iterator(folder)->path()).seekp(1'000'000) << "damage";
  EXPECT_THAT(load(), ElementsAre(HasSubstr("damaged")));
  EXPECT_THAT(load(), ElementsAre());
  std::filesystem::remove_all(folder);
}

}  // namespace
}  // namespace tileturn::solver

#include <gtest/gtest.h>
#include <set>

#include "common/puzzle/route.hpp"
#include "common/puzzle/starts.hpp"
#include "tests/unit/boards.hpp"

namespace tileturn {
namespace {

TEST(Board, DirectionIsTheWayTheTileGoes) {
  const Board start = board("1 2 3/4 0 6/7 5 8");
  EXPECT_EQ(Board(start).slide(5), Direction::up);
  EXPECT_EQ(Board(start).slide(2), Direction::down);
  EXPECT_EQ(Board(start).slide(6), Direction::left);
  EXPECT_EQ(Board(start).slide(Direction::right), 4);
}

TEST(Board, HasNoDiagonalsJumpsOrWrapping) {
  const Board start = board("1 2 3/0 4 6/7 5 8");
  for (const Tile tile : {2, 5, 6, 3, 0, 9, 260, -1}) {
    Board tried = start;
    EXPECT_FALSE(tried.slide(tile)) << tile;
    EXPECT_EQ(tried, start);
  }
  EXPECT_EQ(start.movableTiles(), (Tiles{1, 4, 7}));
}

TEST(Board, ALineRunsFromTheGapOutwards) {
  const Board target(4);
  EXPECT_EQ(target.lineTo(13), (Tiles{15, 14, 13}));
  EXPECT_EQ(target.lineTo(8), (Tiles{12, 8}));
  EXPECT_EQ(target.lineTo(11), Tiles{});
  EXPECT_EQ(target.movableTiles(2), (Tiles{8, 12, 14, 15}));
}

TEST(Board, TheGapIsNeverHome) {
  EXPECT_EQ(Board(3).tilesHome(), 8);
  EXPECT_EQ(easyLayout().tilesHome(), 6);
  EXPECT_EQ(longerLayout().tilesHome(), 0);
}

TEST(Board, SlidesKeepSolvabilityAndASwapFlipsIt) {
  Random random(1);
  for (const int size : {3, 4, 5}) {
    for (int draw = 0; draw < 50; ++draw) {
      const Board shuffled = shuffledBoard(size, random);
      EXPECT_TRUE(shuffled.isSolvable()) << shuffled;
      Tiles swapped = shuffled.tiles();
      std::swap(swapped[shuffled.squareOf(1)], swapped[shuffled.squareOf(2)]);
      EXPECT_FALSE(Board::fromTiles(swapped)->isSolvable()) << shuffled;
    }
  }
}

TEST(Starts, ThePrintedKeysSolveThePrintedLayouts) {
  EXPECT_TRUE(solves(easyLayout(), {5, 8}));
  EXPECT_TRUE(solves(longerLayout(), {5, 6, 3, 2, 1, 4, 7, 8}));
}

TEST(Starts, ShufflesAreFarFromHomeAndPutTheGapAnywhere) {
  Random random(2);
  for (const auto& [size, leastDistance] : {std::pair{3, 10}, {4, 28}, {5, 60}}) {
    std::set<Square> gaps;
    for (int draw = 0; draw < 400; ++draw) {
      const Board shuffled = shuffledBoard(size, random);
      EXPECT_GE(shuffled.manhattanDistance(), leastDistance);
      gaps.insert(shuffled.gap());
    }
    EXPECT_EQ(gaps.size(), size * size);
  }
}

TEST(Starts, UniformBoardsPutEveryTileEverywhereEquallyOften) {
  Random random(3);
  constexpr int draws = 10'000;
  std::array<std::array<int, 16>, 16> landings{};
  for (int draw = 0; draw < draws; ++draw) {
    const Board drawn = uniformBoard(4, random);
    ASSERT_FALSE(objectionToStart(drawn)) << drawn;
    for (Square square = 0; square < 16; ++square) ++landings.at(drawn.at(square)).at(square);
  }
  for (const auto& ofTile : landings) {
    for (const int count : ofTile) EXPECT_NEAR(count, 625, 100);  // Four standard deviations.
  }
}

TEST(Route, LosesItsLoops) {
  EXPECT_EQ(withoutLoops(easyLayout(), {4, 1, 1, 4, 5, 7, 7, 8}), (Tiles{5, 8}));
  EXPECT_EQ(withoutLoops(Board(3), {8, 5, 6, 8, 5, 6, 8, 5, 6, 8, 5, 6}), Tiles{});
}

}  // namespace
}  // namespace tileturn

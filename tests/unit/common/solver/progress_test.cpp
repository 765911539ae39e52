#include "common/solver/progress.hpp"

#include <gtest/gtest.h>

#include "common/puzzle/milestones.hpp"
#include "common/puzzle/starts.hpp"
#include "common/solver/method.hpp"
#include "tests/unit/boards.hpp"

namespace tileturn::solver {
namespace {

TEST(Progress, IsMadeByEveryMoveOfTheCoachAndNeverByBreakingAFinishedLine) {
  Random random(11);
  int others = 0;
  int othersPraised = 0;
  for (int count = 0; count < 9; ++count) {
    for (Board board = uniformBoard(3 + count % 3, random); !board.isSolved();) {
      const Tile advised = adviseOn(board).next.value().tile;
      ASSERT_TRUE(makesProgress(board, advised));
      for (const Tile tile : board.movableTiles()) {
        const bool breaks = milestonesReached(afterSlides(board, {tile}).value()) < milestonesReached(board);
        const bool isPraised = makesProgress(board, tile);
        ASSERT_FALSE(breaks && isPraised);
        others += tile != advised ? 1 : 0;
        othersPraised += tile != advised && isPraised ? 1 : 0;
      }
      board.slide(advised);
    }
  }
  EXPECT_TRUE(othersPraised > 0 && othersPraised < others / 2) << othersPraised << " of " << others;
}

bool finishesRowWithin(const Board& board, int moves, Tile last = gapTile) {
  if (milestonesReached(board) > 0 || moves == 0) return milestonesReached(board) > 0;
  const Tiles tiles = board.movableTiles();
  return std::any_of(tiles.begin(), tiles.end(), [&](Tile tile) {
    return tile != last && finishesRowWithin(afterSlides(board, {tile}).value(), moves - 1, tile);
  });
}

TEST(Progress, IsTheMethodOrAShortestWayToTheFirstRow) {
  Random random(12);
  for (int count = 0; count < 150; ++count) {
    Board board(4);
    while (milestonesReached(board) > 0) board.slide(directions.at(random.below(4)));
    for (int slide = 0; slide < 8; ++slide) board.slide(directions.at(random.below(4)));
    int moves = 0;
    while (!finishesRowWithin(board, moves)) ++moves;
    for (const Tile tile : moves > 0 ? board.movableTiles() : Tiles{}) {
      const bool isNearer = finishesRowWithin(afterSlides(board, {tile}).value(), moves - 1);
      ASSERT_EQ(makesProgress(board, tile), isNearer || followsMethod(board, tile));
    }
  }
}

}  // namespace
}  // namespace tileturn::solver

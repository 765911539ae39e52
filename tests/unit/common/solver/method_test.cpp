#include "common/solver/method.hpp"

#include <gtest/gtest.h>
#include <set>

#include "common/puzzle/lesson.hpp"
#include "common/puzzle/starts.hpp"
#include "tests/unit/boards.hpp"

namespace tileturn::solver {
namespace {

#ifdef NDEBUG
constexpr int boardsOfEachSize = 2000;
#else
constexpr int boardsOfEachSize = 20;  // Unoptimised and sanitized, each takes far longer.
#endif

void followCoach(Board board) {
  std::set<Tiles> visited;
  std::size_t finished = 0;
  while (!board.isSolved()) {
    ASSERT_TRUE(visited.insert(board.tiles()).second) << board;
    const Advice advice = adviseOn(board);
    ASSERT_GE(advice.finished.size(), finished) << board;
    finished = advice.finished.size();
    ASSERT_EQ(board.slide(advice.next.value().tile), advice.next->direction) << board;
    for (const Square square : advice.finished) ASSERT_TRUE(board.isHome(square)) << board;
  }
}

TEST(Method, FinishesWithoutCirclingOrDisturbingWhatIsDone) {
  Random random(5);
  for (const int size : {3, 4, 5}) {
    for (int count = 0; count < boardsOfEachSize; ++count)
      ASSERT_NO_FATAL_FAILURE(followCoach(uniformBoard(size, random)));
  }
}

TEST(Method, TeachesThePairTrick) {
  Board position = board("1 2 7 8/5 6 4 11/9 10 3 12/13 14 15 0");
  ASSERT_TRUE(position.isSolvable());
  std::vector<std::string> steps;
  for (Advice advice; (advice = adviseOn(position)).goal == "Bring 3 and 4 in as a pair.";
       position.slide(advice.next->tile)) {
    EXPECT_EQ(advice.finished, (std::vector<Square>{0, 1}));
    if (steps.empty() || steps.back() != advice.step) steps.push_back(advice.step);
  }
  EXPECT_EQ(steps, (std::vector<std::string>{"First put 4 where 3 belongs.", "Now put 3 just below 4.",
                                             "Take the gap to the end of the row, leaving both alone.",
                                             "Two moves settle both.", "One move settles both."}));
}

TEST(Method, KeepsUpWithMovesMadeByHandAndSaysWhenTheGoalIsReached) {
  Board position = board("1 2 7 8/5 6 4 11/9 10 3 12/13 14 15 0");
  Advice shown = adviseOn(position);
  for (;;) {
    position.slide(adviseOn(position).next.value().tile);
    shown = keptUpWith(position, shown).value();
    if (position.isHome(2) && position.isHome(3)) break;
    Advice asked = adviseOn(position);
    asked.next.reset();
    ASSERT_EQ(shown, asked);
  }
  EXPECT_EQ(shown.goal, "3 and 4 are home.");
  EXPECT_FALSE(keptUpWith(position, shown));
  EXPECT_FALSE(keptUpWith(board("2 0 3/1 5 6/4 7 8"), adviseOn(board("1 0 3/5 2 6/4 7 8"))));
}

TEST(Drills, BeginWhereTheirNamesSay) {
  Random random(1);
  for (int count = 0; count < 60; ++count) {
    const int size = 3 + count % 3;
    const Board ending = endingDrill(size, random);
    EXPECT_TRUE(!objectionToStart(ending) && std::ssize(adviseOn(ending).finished) >= size * size - 9)
        << ending;
    const Board pair = pairDrill(size, random);
    EXPECT_TRUE(!objectionToStart(pair) && adviseOn(pair).tiles == (Tiles{size - 1, size})) << pair;
  }
}

}  // namespace
}  // namespace tileturn::solver

#include "common/solver/method.hpp"

#include <gmock/gmock.h>
#include <set>

#include "common/puzzle/lesson.hpp"
#include "common/puzzle/starts.hpp"
#include "tests/unit/boards.hpp"

namespace tileturn::solver {
namespace {

using testing::ElementsAre;
using testing::IsSupersetOf;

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

std::vector<std::string> stepsOfFirstGoal(Board position) {
  std::vector<std::string> steps;
  const Advice first = adviseOn(position);
  for (Advice advice; (advice = adviseOn(position)).goal == first.goal; position.slide(advice.next->tile)) {
    if (steps.empty() || steps.back() != say(advice.step)) steps.push_back(say(advice.step));
  }
  return steps;
}

TEST(Method, TeachesThePairTrick) {
  const Board position = board("1 2 7 8/5 6 4 11/3 10 9 12/13 15 14 0");
  ASSERT_TRUE(position.isSolvable());
  EXPECT_EQ(say(adviseOn(position).goal), "Bring 3 and 4 in as a pair.");
  EXPECT_EQ(adviseOn(position).finished, (std::vector<Square>{0, 1}));
  EXPECT_THAT(stepsOfFirstGoal(position),
              ElementsAre("First put 4 where 3 belongs.", "Now put 3 just below 4.",
                          "Take the gap to the end of the row, leaving both alone.",
                          "Two moves settle both: 4 right, 3 up.", "One move settles both: 3 up."));
}

TEST(Method, SaysHowToFreeATrappedPair) {
  const Board inRow = board("1 3 2/4 0 6/5 7 8");
  EXPECT_EQ(adviseOn(inRow).squares, (std::vector<Square>{7, 8}));
  EXPECT_THAT(stepsOfFirstGoal(inRow), IsSupersetOf({"Take 2 out of the way, down to row 3.",
                                                     "Put 3 where 2 belongs, keeping 2 out of the way."}));
  EXPECT_EQ(say(adviseOn(board("1 2 3/7 0 5/4 6 8")).step), "Take 4 out of the way, right to column 3.");
}

// A pair's lesson depends only on where its tiles and the gap are.
TEST(Method, NeverSendsAPairBackToAnEarlierStep) {
  Random random(7);
  for (int count = 0; count < 3 * boardsOfEachSize; ++count) {
    Board position = count % 2 == 0 ? pairDrill(3 + count % 3, random) : uniformBoard(3, random);
    for (Lesson before; !position.isSolved(); position.slide(adviseOn(position).next.value().tile)) {
      const Lesson now = lessonOn(position);
      ASSERT_TRUE(now.advice.tiles != before.advice.tiles || now.stage >= before.stage) << position;
      before = now;
    }
  }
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
  EXPECT_EQ(say(shown.goal), "3 and 4 are home.");
  EXPECT_FALSE(keptUpWith(position, shown));
}

TEST(Method, GoesBackForAFinishedTileThatIsMoved) {
  const Advice shown = keptUpWith(board("0 1 3/5 2 6/4 7 8"), adviseOn(board("1 0 3/5 2 6/4 7 8"))).value();
  EXPECT_EQ(say(shown.goal), "Bring 1 home.");
  EXPECT_EQ(say(shown.step), "That was finished, so put it back first.");
  EXPECT_EQ(say(keptUpWith(board("1 0 3/5 2 6/4 7 8"), shown).value().goal), "1 is home.");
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

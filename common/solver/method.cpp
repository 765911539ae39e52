#include "common/solver/method.hpp"

#include "common/puzzle/lesson.hpp"
#include "common/solver/placing_search.hpp"

namespace tileturn::solver {
namespace {

// Where the gap goes next, on a shortest way to the end of the lesson's stage.
Square gapStepIn(const Lesson& lesson, const Board& board) {
  Squares fixed;
  for (const Square square : lesson.advice.finished) fixed.set(square);
  const auto towards = [&](const PlacingTest& suits, const PlacingTest& shunned = {}) {
    return firstStepTo(suits, lesson.placingOn(board), board.size(), fixed, shunned).value();
  };

  switch (lesson.stage) {
    case Lesson::Stage::clear:
      return towards([&](const Placing& at) {
        return at.first == lesson.advice.squares.front() || at.first == lesson.advice.squares.back();
      });
    case Lesson::Stage::lineUp:
      return towards([&](const Placing& at) { return lesson.stageOfPair(at) > Lesson::Stage::lineUp; },
                     [&](const Placing& at) { return lesson.stageOfPair(at) == Lesson::Stage::clear; });
    case Lesson::Stage::tuckIn:
      fixed.set(lesson.first);
      return towards([&](const Placing& at) { return at.first == lesson.waiting; });
    case Lesson::Stage::fetchGap:
      fixed.set(lesson.first).set(lesson.waiting);
      return towards([&](const Placing& at) { return at.gap == lesson.last; });
    case Lesson::Stage::bringHome:
    case Lesson::Stage::settle: break;
  }
  const bool isLastGoal = lesson.advice.tiles.size() == 3;
  return towards([&](const Placing& at) {
    return at.first == lesson.first && at.second == lesson.last &&
           (!isLastGoal || at.gap == board.squares() - 1);
  });
}

}  // namespace

Advice adviseOn(const Board& board) {
  Lesson lesson = lessonOn(board);
  const Tile tile = board.at(gapStepIn(lesson, board));
  lesson.advice.next = {tile, Board(board).slide(tile).value()};
  return std::move(lesson.advice);
}

}  // namespace tileturn::solver

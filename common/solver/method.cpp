#include "common/solver/method.hpp"

#include <bitset>
#include <functional>

#include "common/puzzle/lesson.hpp"
#include "common/solver/gap_steps.hpp"

namespace tileturn::solver {
namespace {

using Squares = std::bitset<Board::maxSquares>;
using PlacingTest = std::function<bool(const Placing&)>;

// Where the gap goes first, on a shortest way to another placing that `suits`, keeping off the `fixed`
// squares and out of the placings that are `shunned`.
std::optional<Square> firstStepTo(const PlacingTest& suits, Placing from, int size, const Squares& fixed,
                                  const PlacingTest& shunned) {
  constexpr std::size_t squares = Board::maxSquares;
  const Neighbours neighbours = neighboursOn(size);
  std::bitset<squares * squares * squares> seen;
  std::vector<std::pair<Placing, std::optional<Square>>> queue;
  const auto enqueue = [&](const Placing& placing, std::optional<Square> firstStep) {
    auto mark = seen[(placing.gap * squares + placing.first) * squares + placing.second];
    if (!mark) queue.emplace_back(placing, firstStep);
    mark = true;
  };

  enqueue(from, {});
  for (std::size_t head = 0; head < queue.size(); ++head) {  // NOLINT(modernize-loop-convert): it grows.
    const auto [placing, firstStep] = queue[head];
    if (suits(placing)) return firstStep;
    for (const Square next : neighbours.at(placing.gap)) {
      if (next == offBoard || fixed[next]) continue;
      Placing moved = placing;
      moved.gap = next;
      if (placing.first == next) moved.first = placing.gap;
      if (placing.second == next) moved.second = placing.gap;
      if (!shunned || !shunned(moved)) enqueue(moved, firstStep.value_or(next));
    }
  }
  return std::nullopt;
}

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

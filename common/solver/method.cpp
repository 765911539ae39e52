#include "common/solver/method.hpp"

#include <bitset>
#include <functional>

#include "common/puzzle/lesson.hpp"
#include "common/solver/gap_steps.hpp"

namespace tileturn::solver {
namespace {

using Squares = std::bitset<Board::maxSquares>;
using PlacingTest = std::function<bool(const Placing&)>;

struct Way {
  std::optional<Square> firstStep;  // Of the gap. Empty if it is there already.
  int moves = 0;
};

// A shortest one to a placing that `suits`, keeping off the `fixed` squares and out of the placings that are
// `shunned`.
std::optional<Way> wayTo(const PlacingTest& suits, Placing from, int size, const Squares& fixed,
                         const PlacingTest& shunned) {
  if (fixed[from.gap] || (shunned && shunned(from))) return std::nullopt;
  constexpr std::size_t squares = Board::maxSquares;
  const Neighbours neighbours = neighboursOn(size);
  std::bitset<squares * squares * squares> seen;
  std::vector<std::pair<Placing, Way>> queue;
  const auto enqueue = [&](const Placing& placing, Way way) {
    auto mark = seen[(placing.gap * squares + placing.first) * squares + placing.second];
    if (!mark) queue.emplace_back(placing, way);
    mark = true;
  };

  enqueue(from, {});
  for (std::size_t head = 0; head < queue.size(); ++head) {  // NOLINT(modernize-loop-convert): it grows.
    const auto [placing, way] = queue[head];
    if (suits(placing)) return way;
    for (const Square next : neighbours.at(placing.gap)) {
      if (next == offBoard || fixed[next]) continue;
      Placing moved = placing;
      moved.gap = next;
      if (placing.first == next) moved.first = placing.gap;
      if (placing.second == next) moved.second = placing.gap;
      if (!shunned || !shunned(moved)) enqueue(moved, {way.firstStep.value_or(next), way.moves + 1});
    }
  }
  return std::nullopt;
}

// To the end of the lesson's stage.
std::optional<Way> wayThrough(const Lesson& lesson, const Board& board) {
  Squares fixed;
  for (const Square square : lesson.advice.finished) fixed.set(square);
  const auto towards = [&](const PlacingTest& suits, const PlacingTest& shunned = {}) {
    return wayTo(suits, lesson.placingOn(board), board.size(), fixed, shunned);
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
  const Tile tile = board.at(wayThrough(lesson, board).value().firstStep.value());
  lesson.advice.next = {tile, Board(board).slide(tile).value()};
  return std::move(lesson.advice);
}

bool followsMethod(const Board& board, Tile tile) {
  const Lesson lesson = lessonOn(board);
  const auto after = wayThrough(lesson, afterSlides(board, {tile}).value());
  return after && after->moves < wayThrough(lesson, board).value().moves;
}

}  // namespace tileturn::solver

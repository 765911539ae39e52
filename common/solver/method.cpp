#include "common/solver/method.hpp"

#include <algorithm>
#include <fmt/core.h>

#include "common/base/text.hpp"
#include "common/solver/placing_search.hpp"

namespace tileturn::solver {
namespace {

// Squares that are filled together: one, a line's last two, or the last three.
struct Goal {
  std::vector<Square> homes;
  bool inRow = true;
};

// A row, then a column, and the same on what remains.
std::vector<Goal> goalsOn(int size) {
  std::vector<Goal> goals;
  const auto addLine = [&](Square first, int length, int stride) {
    for (int index = 0; index < length - 2; ++index) goals.push_back({{first + index * stride}});
    goals.push_back({{first + (length - 2) * stride, first + (length - 1) * stride}, stride == 1});
  };
  for (int layer = 0; layer < size - 2; ++layer) {
    addLine(layer * size + layer, size - layer, 1);
    addLine((layer + 1) * size + layer, size - layer - 1, size);
  }
  const Square corner = size * size - 1;
  goals.push_back({{corner - size - 1, corner - size, corner - 1}});
  return goals;
}

// Fills in the advice for one goal. Each `advise…` gives the square that the gap goes to.
class Lesson {
 public:
  Lesson(const Board& board, const Goal& goal, Advice& advice)
      : board_(board), goal_(goal), advice_(advice), first_(goal.homes.front()), last_(goal.homes.back()) {
    for (const Square square : advice.finished) fixed_.set(square);
    for (const Square square : goal.homes) advice.tiles.push_back(square + 1);
    advice.squares = goal.homes;
    now_ = {board.gap(), board.squareOf(first_ + 1), board.squareOf(last_ + 1)};
  }

  Square advise() {
    if (goal_.homes.size() == 2) return advisePair();
    const bool isLast = goal_.homes.size() > 1;
    advice_.goal = isLast ? fmt::format("Turn {} into place.", listInWords(advice_.tiles))
                          : fmt::format("Bring {} home.", first_ + 1);
    advice_.step = isLast ? "Take the gap round the last four squares."
                          : fmt::format("Get the gap between it and row {}, column {}, then slide it in.",
                                        first_ / board_.size() + 1, first_ % board_.size() + 1);
    const Square corner = board_.squares() - 1;
    return way([&](const Placing& at) { return areHome(at) && (!isLast || at.gap == corner); }, fixed_)
        .firstStep;
  }

 private:
  bool areHome(const Placing& at) const { return at.first == first_ && at.second == last_; }

  template <typename Test>
  Way way(Test suits, const Squares& fixed) const {
    return wayTo(suits, now_, board_.size(), fixed).value();
  }

  Square advisePair() {
    const Tile one = first_ + 1;
    const Tile other = last_ + 1;
    advice_.goal = fmt::format("Bring {} and {} in as a pair.", one, other);
    if (const auto direct =
            wayTo([&](const Placing& at) { return areHome(at); }, now_, board_.size(), fixed_, 2)) {
      advice_.step = direct->length == 1 ? "One move settles both." : "Two moves settle both.";
      return direct->firstStep;
    }

    const Square waiting = first_ + (goal_.inRow ? board_.size() : 1);
    const Square besideCorner = waiting + last_ - first_;
    // With `other` on its square, `one` cannot leave the end of the line, nor pass a gap that is shut in
    // there.
    const auto isLinedUp = [&](const Placing& at) {
      return at.second == first_ && at.first != last_ && !(at.gap == last_ && at.first == besideCorner);
    };
    if (!isLinedUp(now_)) {
      const bool isInTheWay = now_.first == first_ || now_.first == last_ || now_.second == first_;
      advice_.step = isInTheWay
                         ? fmt::format("Take {0} out of the way, and put {1} where {0} belongs.", one, other)
                         : fmt::format("First put {} where {} belongs.", other, one);
      advice_.squares = {first_};
      return way(isLinedUp, fixed_).firstStep;
    }

    Squares held = fixed_;
    held.set(first_);
    if (now_.first != waiting) {
      advice_.step = fmt::format("Now put {} just {} {}.", one, goal_.inRow ? "below" : "right of", other);
      advice_.squares = {waiting};
      return way([&](const Placing& at) { return at.first == waiting; }, held).firstStep;
    }
    advice_.step =
        fmt::format("Take the gap to the end of the {}, leaving both alone.", goal_.inRow ? "row" : "column");
    advice_.squares = {last_};
    return way([&](const Placing& at) { return at.gap == last_; }, held.set(waiting)).firstStep;
  }

  const Board& board_;
  const Goal& goal_;
  Advice& advice_;
  Square first_;
  Square last_;
  Squares fixed_;
  Placing now_;
};

}  // namespace

Advice adviseOn(const Board& board) {
  Advice advice;
  for (const Goal& goal : goalsOn(board.size())) {
    if (std::all_of(goal.homes.begin(), goal.homes.end(),
                    [&](Square square) { return board.isHome(square); })) {
      advice.finished.insert(advice.finished.end(), goal.homes.begin(), goal.homes.end());
      continue;
    }
    const Tile tile = board.at(Lesson(board, goal, advice).advise());
    advice.next = {tile, Board(board).slide(tile).value()};
    break;
  }
  return advice;
}

}  // namespace tileturn::solver

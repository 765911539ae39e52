#include "common/puzzle/lesson.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <fmt/core.h>

#include "common/base/text.hpp"

namespace tileturn {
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

bool areHome(const Board& board, const std::vector<Square>& squares) {
  return std::all_of(squares.begin(), squares.end(), [&](Square square) { return board.isHome(square); });
}

void teachOneTile(Lesson& lesson, const Board& board) {
  const auto [row, column] = std::div(lesson.first, board.size());
  const auto [rowNow, columnNow] = std::div(board.squareOf(lesson.first + 1), board.size());
  const std::string home = fmt::format("row {}, column {}", row + 1, column + 1);
  lesson.advice.goal = fmt::format("Bring {} home.", lesson.first + 1);
  lesson.advice.step = std::abs(row - rowNow) + std::abs(column - columnNow) == 1
                           ? fmt::format("Get the gap to {}, then slide it in.", home)
                           : fmt::format("Get the gap ahead of it, slide it towards {}, and repeat.", home);
}

// The pair can turn in from either end. Gives 0 when that is more than two moves off.
int movesToSettle(const Lesson& lesson, const Board& board) {
  const std::array now{board.gap(), board.squareOf(lesson.first + 1), board.squareOf(lesson.last + 1)};
  const auto isAt = [&](Square gap, Square one, Square other) { return now == std::array{gap, one, other}; };
  const Square besideEnd = lesson.waiting + lesson.last - lesson.first;
  if (isAt(lesson.first, lesson.waiting, lesson.last) || isAt(lesson.last, lesson.first, besideEnd)) return 1;
  if (isAt(lesson.last, lesson.waiting, lesson.first) || isAt(lesson.first, lesson.last, besideEnd)) return 2;
  return 0;
}

void teachPair(Lesson& lesson, const Board& board, bool inRow) {
  using Stage = Lesson::Stage;
  const Tile one = lesson.first + 1;
  const Tile other = lesson.last + 1;
  const Square oneNow = board.squareOf(one);
  const Square otherNow = board.squareOf(other);
  lesson.waiting = lesson.first + (inRow ? board.size() : 1);
  lesson.advice.goal = fmt::format("Bring {} and {} in as a pair.", one, other);
  const auto teach = [&](Stage stage, std::vector<Square> aims, std::string step) {
    lesson.stage = stage;
    lesson.advice.squares = std::move(aims);
    lesson.advice.step = std::move(step);
  };

  if (const int moves = movesToSettle(lesson, board)) {
    teach(Stage::settle, {lesson.first, lesson.last},
          moves == 1 ? "One move settles both." : "Two moves settle both.");
  } else if (!lesson.isLinedUp(board.gap(), oneNow, otherNow)) {
    const bool isInTheWay = oneNow == lesson.first || oneNow == lesson.last || otherNow == lesson.first;
    teach(Stage::lineUp, {lesson.first},
          isInTheWay ? fmt::format("Take {0} out of the way, and put {1} where {0} belongs.", one, other)
                     : fmt::format("First put {} where {} belongs.", other, one));
  } else if (oneNow != lesson.waiting) {
    teach(Stage::tuckIn, {lesson.waiting},
          fmt::format("Now put {} just {} {}.", one, inRow ? "below" : "right of", other));
  } else {
    teach(Stage::fetchGap, {lesson.last},
          fmt::format("Take the gap to the end of the {}, leaving both alone.", inRow ? "row" : "column"));
  }
}

}  // namespace

Lesson lessonOn(const Board& board) {
  Lesson lesson;
  Advice& advice = lesson.advice;
  for (const Goal& goal : goalsOn(board.size())) {
    if (areHome(board, goal.homes)) {
      advice.finished.insert(advice.finished.end(), goal.homes.begin(), goal.homes.end());
      continue;
    }
    lesson.first = goal.homes.front();
    lesson.last = goal.homes.back();
    advice.squares = goal.homes;
    for (const Square square : goal.homes) advice.tiles.push_back(square + 1);
    if (goal.homes.size() == 1) {
      teachOneTile(lesson, board);
    } else if (goal.homes.size() == 2) {
      teachPair(lesson, board, goal.inRow);
    } else {
      advice.goal = fmt::format("Turn {} into place.", listInWords(advice.tiles));
      advice.step = "Take the gap round the last four squares.";
    }
    break;
  }
  return lesson;
}

std::optional<Advice> keptUpWith(const Board& board, const Advice& advice) {
  if (advice.isReached() || board.isSolved() || !areHome(board, advice.finished)) return std::nullopt;
  Advice now = lessonOn(board).advice;
  if (now.tiles == advice.tiles) return now;
  return Advice{
      .goal = fmt::format("{} {} home.", listInWords(advice.tiles), advice.tiles.size() == 1 ? "is" : "are"),
      .step = "Ask again for the next goal.",
      .finished = std::move(now.finished)};
}

}  // namespace tileturn

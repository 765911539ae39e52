#include "common/puzzle/lesson.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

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
  const bool isBeside = std::abs(row - rowNow) + std::abs(column - columnNow) == 1;
  lesson.advice.goal = phrase("advice.goal.tile", {{"tile", lesson.first + 1}});
  lesson.advice.step = phrase(isBeside ? "advice.step.slideIn" : "advice.step.approach",
                              {{"row", row + 1}, {"column", column + 1}});
}

// The 2×2 block in which a pair turns in, in order round it.
std::array<Square, 4> cornerOf(const Lesson& lesson) {
  return {lesson.first, lesson.last, lesson.waiting + lesson.last - lesson.first, lesson.waiting};
}

// The pair can turn in from either end. Empty when that is more than two moves off.
Tiles slidesToSettle(const Lesson& lesson, const Placing& at) {
  const auto [first, last, besideEnd, waiting] = cornerOf(lesson);
  const Tile one = first + 1;
  const Tile other = last + 1;
  if (at == Placing{first, waiting, last}) return {one};
  if (at == Placing{last, first, besideEnd}) return {other};
  if (at == Placing{last, waiting, first}) return {other, one};
  if (at == Placing{first, last, besideEnd}) return {one, other};
  return {};
}

// With the second tile in place, the first cannot leave the end of the line, nor pass a gap shut in there.
bool isLinedUp(const Lesson& lesson, const Placing& at) {
  const auto [first, last, besideEnd, waiting] = cornerOf(lesson);
  return at.second == first && at.first != last && !(at.gap == last && at.first == besideEnd);
}

// Laps of the corner keep its tiles in the same order, so they only help a pair that is the right way round.
bool isFirstTileInTheWay(const Lesson& lesson, const Placing& at) {
  const auto corner = cornerOf(lesson);
  const auto holds = [&](Square square) { return std::count(corner.begin(), corner.end(), square) == 1; };
  if (!holds(at.first)) return false;
  if (!holds(at.second) || !holds(at.gap)) return true;
  std::vector<Square> lap(corner.begin(), corner.end());
  std::erase(lap, at.gap);
  std::rotate(lap.begin(), std::find(lap.begin(), lap.end(), at.second), lap.end());
  return lap[1] == at.first;
}

Phrase wordsToSettle(const Tiles& slides, Board board) {
  std::vector<Phrase> moves;
  for (const Tile tile : slides)
    moves.push_back(phrase("review.slide", {{"tile", tile}, {"direction", board.slide(tile).value()}}));
  return phrase(slides.size() == 1 ? "advice.step.settleInOne" : "advice.step.settleInTwo",
                {{"eachMove", moves}});
}

void teachPair(Lesson& lesson, const Board& board, bool inRow) {
  using Stage = Lesson::Stage;
  const Tile one = lesson.first + 1;
  const Tile other = lesson.last + 1;
  const int across = inRow ? board.size() : 1;
  const std::vector<Square> beyondCorner{lesson.first + 2 * across, lesson.last + 2 * across};
  const Placing now = lesson.placingOn(board);
  lesson.waiting = lesson.first + across;
  lesson.stage = lesson.stageOfPair(now);
  lesson.advice.goal = phrase("advice.goal.pair", {{"one", one}, {"other", other}});
  const auto teach = [&](std::vector<Square> aims, Phrase step) {
    lesson.advice.squares = std::move(aims);
    lesson.advice.step = std::move(step);
  };

  if (lesson.stage == Stage::clear) {
    const auto [row, column] = std::div(beyondCorner.front(), board.size());
    teach(beyondCorner, inRow ? phrase("advice.step.clearDown", {{"one", one}, {"row", row + 1}})
                              : phrase("advice.step.clearRight", {{"one", one}, {"column", column + 1}}));
  } else if (lesson.stage == Stage::lineUp) {
    const bool isClear = std::count(beyondCorner.begin(), beyondCorner.end(), now.first) == 1;
    teach({lesson.first}, phrase(isClear ? "advice.step.lineUpPast" : "advice.step.lineUp",
                                 {{"one", one}, {"other", other}}));
  } else if (lesson.stage == Stage::tuckIn) {
    teach({lesson.waiting}, phrase(inRow ? "advice.step.tuckBelow" : "advice.step.tuckRight",
                                   {{"one", one}, {"other", other}}));
  } else if (lesson.stage == Stage::fetchGap) {
    teach({lesson.last}, phrase(inRow ? "advice.step.gapToRowEnd" : "advice.step.gapToColumnEnd"));
  } else {
    teach({lesson.first, lesson.last}, wordsToSettle(slidesToSettle(lesson, now), board));
  }
}

}  // namespace

Lesson::Stage Lesson::stageOfPair(const Placing& at) const {
  if (!slidesToSettle(*this, at).empty()) return Stage::settle;
  if (isLinedUp(*this, at)) return at.first == waiting ? Stage::fetchGap : Stage::tuckIn;
  return isFirstTileInTheWay(*this, at) ? Stage::clear : Stage::lineUp;
}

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
      advice.goal = phrase("advice.goal.last", {{"tiles", advice.tiles}});
      advice.step = phrase("advice.step.round");
    }
    break;
  }
  return lesson;
}

std::optional<Advice> keptUpWith(const Board& board, const Advice& advice) {
  if (advice.isReached() || board.isSolved()) return std::nullopt;
  Advice now = lessonOn(board).advice;
  if (now.tiles == advice.tiles) return now;
  if (!areHome(board, advice.finished)) {
    now.step = phrase("advice.step.putBack");
    return now;
  }
  return Advice{
      .goal = phrase("advice.goal.reached", {{"tiles", advice.tiles}, {"count", advice.tiles.size()}}),
      .step = phrase("advice.step.askAgain"),
      .finished = std::move(now.finished)};
}

}  // namespace tileturn

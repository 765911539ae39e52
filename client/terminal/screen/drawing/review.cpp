#include <fmt/format.h>

#include "client/terminal/screen/drawing/parts.hpp"

namespace tileturn::client {

using namespace protocol;

namespace {

constexpr int chartRows = 5;
constexpr int scaleColumns = 4;
constexpr int widestBar = 3;
constexpr auto eighths = spelled(" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█");
constexpr int fullCell = eighths.size() - 1;

// A bar for each position; with more positions than columns, a bar stands for several.
void drawChart(Picture& picture, Area area, const Reviewer& reviewer) {
  const Review& review = reviewer.review();
  const int positions = reviewer.lastStep() + 1;
  const int columns = std::min(area.extent.columns - scaleColumns, positions * widestBar);
  const auto farthestIn = [&](int from, int end) {
    int farthest = 0;
    for (int step = from; step < end; ++step) farthest = std::max(farthest, review.distances[step].atMost);
    return farthest;
  };
  const int highest = std::max(1, farthestIn(0, positions));
  // A round that stayed far from the target would otherwise be one block.
  int lowest = highest;
  for (const Bounds& distance : review.distances) lowest = std::clamp(distance.atMost - 1, 0, lowest);
  const int scale = highest - lowest;
  const auto [top, left] = area.corner;
  picture.write({top, left}, fmt::format("{:>3}", highest), Style::faint);
  picture.write({top + chartRows - 1, left}, fmt::format("{:>3}", lowest), Style::faint);

  for (int column = 0; column < columns; ++column) {
    const int from = column * positions / columns;
    const int end = std::max(from + 1, (column + 1) * positions / columns);
    const auto covers = [&](int first, int last) { return from <= last && first < end; };
    const bool isHere = covers(reviewer.step(), reviewer.step());
    const int height = ((farthestIn(from, end) - lowest) * chartRows * fullCell + scale - 1) / scale;
    for (int row = 0; row < chartRows; ++row) {
      picture.write({top + chartRows - 1 - row, left + scaleColumns + column},
                    eighths.at(std::clamp(height - row * fullCell, 0, fullCell)),
                    isHere ? Style::accent : Style::faint);
    }
    const auto& detour = review.longestDetour;
    const bool isWrongTurn = review.firstWrongTurn && covers(*review.firstWrongTurn, *review.firstWrongTurn);
    const std::string_view mark = isWrongTurn ? "!" : detour && covers(detour->from, detour->to) ? "~" : "─";
    picture.write({top + chartRows, left + scaleColumns + column}, isHere ? "^" : mark,
                  isHere        ? Style::accent
                  : mark == "─" ? Style::faint
                                : Style::suggestion);
  }
}

}  // namespace

BoardView viewOf(const Reviewer& reviewer) {
  const Review& review = reviewer.review();
  BoardView view{review.round.start.size(), positionAfter(review, reviewer.step())};
  if (reviewer.step() == reviewer.lastStep()) return view;
  const Move made = review.round.moves[reviewer.step()].move;
  view.marks[made.tile] = arrowFor(made.direction);
  if (const auto better = review.marks[reviewer.step()].better; better && reviewer.isAnalysing())
    view.marks[better->tile] = "*";
  return view;
}

void drawReview(Picture& picture, Area area, const Reviewer& reviewer) {
  const Review& review = reviewer.review();
  const int top = area.corner.row;
  const int left = area.corner.column;
  int row = 0;
  const auto addLine = [&](std::string_view text, Style style) {
    if (row < area.extent.rows) picture.write({top + row++, left}, text, style, area.extent.columns);
  };
  const auto addParagraph = [&](const std::string& text, Style style) {
    const auto lines = picture.wrap(area.extent.columns, text);
    if (row + std::ssize(lines) > area.extent.rows) return;
    for (const std::string& line : lines) addLine(line, style);
  };
  if (!reviewer.isAnalysing()) {
    // The story gives way to the milestones, and is whole on the sheet.
    const auto rowsOf = [&](const std::string& text) {
      return std::ssize(picture.wrap(area.extent.columns, text));
    };
    std::ptrdiff_t spare = area.extent.rows - 1;
    for (const Milestone& milestone : review.milestones) spare -= rowsOf(describe(milestone, review.names));
    for (const Phrase& words : review.story) {
      spare -= rowsOf(say(words));
      if (row == 0 || spare >= 0) addParagraph(say(words), row == 0 ? Style::strong : Style::plain);
    }
    ++row;
    const Milestone* inHand = milestoneAt(review, reviewer.step() + 1);
    for (const Milestone& milestone : review.milestones)
      addParagraph(describe(milestone, review.names), &milestone == inHand ? Style::accent : Style::plain);
    return;
  }
  addLine(say(review.exact ? "review.chart.title" : "terminal.review.estimatedChart"), Style::strong);
  if (area.extent.rows > row + chartRows) {
    drawChart(picture, {{top + row, left}, area.extent}, reviewer);
    row += chartRows + 1;
    addLine(say(review.firstWrongTurn ? "terminal.review.legend" : "terminal.review.here"), Style::faint);
  }
  for (const Phrase& words : review.sentences) addParagraph(say(words), Style::plain);
}

std::string stepSentence(const Reviewer& reviewer) {
  if (reviewer.step() < reviewer.lastStep())
    return (reviewer.isAnalysing() ? analyseMove : tellMove)(reviewer.review(), reviewer.step() + 1);
  return say(reviewer.review().round.outcome == Outcome::solved ? "terminal.review.solved"
                                                                : "terminal.review.ended");
}

}  // namespace tileturn::client

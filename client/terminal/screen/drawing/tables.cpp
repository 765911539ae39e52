#include <algorithm>
#include <array>
#include <fmt/format.h>

#include "client/terminal/lettering.hpp"
#include "client/terminal/screen/drawing/parts.hpp"

namespace tileturn::client {

using namespace protocol;

namespace {

// A table's number, standing, moves, hints and distance, or their headings.
using Cells = std::array<std::string, 5>;

// Each is as wide as its language needs.
class Columns {
 public:
  explicit Columns(bool withFigures) : withFigures_(withFigures) {}

  void fit(const Cells& cells) {
    for (std::size_t index = 0; index < cells.size(); ++index)
      widths_.at(index) = std::max(widths_.at(index), columnsOf(cells.at(index)));
  }

  std::string standing(const Cells& cells, bool isMarked) const {
    return padding(cells, 0) + cells[0] + (isMarked ? "* " : "  ") + cells[1] + padding(cells, 1);
  }

  std::string figures(const Cells& cells) const {
    std::string text;
    for (std::size_t index = 2; withFigures_ && index < cells.size(); ++index)
      text += padding(cells, index) + cells.at(index) + " ";
    return text + " ";
  }

 private:
  std::string padding(const Cells& cells, std::size_t index) const {
    return repeated(" ", widths_.at(index) - columnsOf(cells.at(index)));
  }

  bool withFigures_;
  std::array<int, 5> widths_{5, 10, 5, 5, 7};
};

std::string labelOf(const Player& player, const WatchedTable& table, const std::string& name) {
  return fmt::format("{}{}{}", table.hasMover(player) ? "▸" : "", player.present ? name : "(" + name + ")",
                     player.id == table.players.back().id ? "" : ", ");
}

// The longest names give way first.
int longestName(const Picture& picture, int columns, const WatchedTable& table) {
  constexpr int shortest = 4;
  for (int longest = columns; longest > shortest; --longest) {
    int needed = 0;
    for (const Player& player : table.players)
      needed += picture.measure(labelOf(player, table, "")) +
                std::min(longest, picture.measure(player.shownName()));
    if (needed <= columns) return longest;
  }
  return shortest;
}

void drawPlayers(Picture& picture, Point next, int endColumn, const WatchedTable& table) {
  if (table.asksForHelp()) {
    next = picture.write(next, say("terminal.overview.help"), Style::suggestion);
    ++next.column;
  }
  const int longest = longestName(picture, endColumn - next.column, table);
  for (const Player& player : table.players) {
    next = picture.write(next, labelOf(player, table, picture.cut(longest, player.shownName())),
                         player.present ? Style::plain : Style::faint);
  }
}

// In a race, a finisher's place says more than that it is solved.
std::string placeOrStanding(const WatchedTable& table, const Mirror& room, Instant now) {
  if (room.state().settings.seats != 1 || !table.solvedAfter) return standingOf(table, now);
  const auto finishers = room.workshop().finishers();
  return say("terminal.overview.place",
             {{"place", std::ranges::find(finishers, &table) - finishers.begin() + 1},
              {"time", inDigits(secondsTaken(*table.solvedAfter))}});
}

Cells cellsOf(const WatchedTable& table, const Mirror& room, Instant now) {
  Cells cells{std::to_string(table.table), placeOrStanding(table, room, now)};
  const std::optional<TableProgress>& progress = table.progress;
  if (!progress || !progress->board || table.players.empty()) return cells;
  cells[2] = std::to_string(progress->moves);
  cells[3] = std::to_string(progress->hints);
  if (const auto bounds = distanceOnShow(table, room)) {
    cells[4] = std::to_string(bounds->atLeast);
    if (bounds->atMost != bounds->atLeast) cells[4] += fmt::format("–{}", bounds->atMost);
  }
  return cells;
}

void drawRow(Picture& picture, Area row, const WatchedTable& table, const Columns& columns,
             const Cells& cells, Instant now) {
  const Style usual = table.players.empty() ? Style::faint
                      : isIdle(table, now)  ? Style::warning
                                            : Style::plain;
  const bool ownPuzzle = table.progress && table.progress->ownPuzzle;
  Point next = picture.write(row.corner, columns.standing(cells, ownPuzzle),
                             table.outcome == Outcome::solved ? Style::home : usual);
  next = picture.write(next, columns.figures(cells), Style::plain);
  drawPlayers(picture, next, row.corner.column + row.extent.columns, table);
}

}  // namespace

void drawTables(Picture& picture, Area area, const Mirror& room, int pagesTurned, Instant now) {
  constexpr int columnsForFigures = 60;
  const WorkshopMirror& workshop = room.workshop();
  const auto& tables = workshop.tables();
  if (tables.empty()) return;
  const auto [top, left] = area.corner;
  const int perPage = area.extent.rows - (fewestTableRows - 1);
  const int pages = (static_cast<int>(tables.size()) + perPage - 1) / perPage;
  const int page = pageAfter(pagesTurned, pages);
  Columns columns(tables.begin()->second.progress && area.extent.columns >= columnsForFigures);
  const Cells headings{say("terminal.overview.table"), say("terminal.overview.state"), say("board.moves"),
                       say("result.hints"), say("terminal.overview.toGo")};
  columns.fit(headings);
  for (const auto& [number, table] : tables) columns.fit(cellsOf(table, room, now));

  picture.write(
      area.corner,
      columns.standing(headings, false) + columns.figures(headings) + say("terminal.overview.players"),
      Style::faint);
  int row = top;
  bool anyOwnPuzzle = false;
  for (const auto& [number, table] : tables) {
    if ((number - 1) / perPage != page) continue;
    drawRow(picture, {{++row, left}, {1, area.extent.columns}}, table, columns, cellsOf(table, room, now),
            now);
    anyOwnPuzzle = anyOwnPuzzle || (table.progress && table.progress->ownPuzzle);
  }
  const std::string more =
      pages > 1 ? "  ↓ " + say("terminal.keys.more", {{"page", page + 1}, {"pages", pages}}) : "";
  picture.write(
      {top + area.extent.rows - 1, left},
      attendanceSentence(workshop) + more + (anyOwnPuzzle ? "  * " + say("terminal.overview.ownPuzzle") : ""),
      Style::faint);
}

}  // namespace tileturn::client

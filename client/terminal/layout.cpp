#include "client/terminal/layout.hpp"

#include <algorithm>
#include <fmt/core.h>

#include "client/terminal/board_drawing.hpp"
#include "client/terminal/panel_drawing.hpp"
#include "common/base/text.hpp"

namespace tileturn::client {

using namespace protocol;

namespace {

constexpr int widestPage = 100;
constexpr int margin = 1;
constexpr int gutter = 2;
constexpr int narrowestPanel = 30;

// These are fixed, so that the board stays put when a message or a key comes and goes.
constexpr int headerRows = 3;
constexpr int messageRows = 2;
constexpr int keyRows = 2;
constexpr int usualBodyRows = 17;

int textColumns(const Picture& picture) {
  return std::min(picture.extent().columns, widestPage) - 2 * margin;
}

void drawParagraph(Picture& picture, int row, int rows, std::string_view text, Style style) {
  const auto lines = picture.wrap(textColumns(picture), text);
  for (int index = 0; index < std::min(rows, static_cast<int>(lines.size())); ++index) {
    picture.write({row + index, margin}, lines[index], style);
  }
}

// Each key can be clicked too.
void drawKeys(Picture& picture, int row, const std::vector<Shortcut>& shortcuts) {
  Point next{row, margin};
  for (const Shortcut& shortcut : shortcuts) {
    if (!shortcut.offered) continue;
    const int columns = 2 + picture.measure(shortcut.label);
    if (next.column + columns > margin + textColumns(picture)) next = {next.row + 1, margin};
    picture.addTarget({next, {1, columns}}, shortcut.key);
    next = picture.write(next, fmt::format("{} ", shortcut.key), Style::accent);
    next = picture.write(next, shortcut.label, Style::plain);
    next.column += gutter;
  }
}

void drawTitle(Picture& picture, const Scene& scene, bool withMoves) {
  const State& state = scene.room->state();
  const std::string code = "room " + scene.invitation.code;
  const std::string clock = clockFace(*scene.room, scene.now);
  const std::string moves = countOf(state.moves, "move") + "  ";
  // The code is what others need, so the brand gives way to it, and then the moves.
  const auto fits = [&](const std::string& text) { return picture.measure(text) < textColumns(picture); };
  const std::string score = withMoves && fits(code + moves + clock) ? moves + clock : clock;
  const int scoreColumn = margin + textColumns(picture) - picture.measure(score);
  const std::string brand = "Tileturn  ";
  Point next{0, margin};
  if (fits(brand + code + score)) next = picture.write(next, brand, Style::strong);
  next = picture.write(next, code, Style::plain);
  picture.write(next, fmt::format(" · {} · round {}", describe(state.settings), state.round), Style::plain,
                scoreColumn - next.column - 1);
  if (fits(code + score)) picture.write({0, scoreColumn}, score, Style::strong);
  picture.write({1, margin}, describe(scene.invitation), Style::faint);
}

// A long name gives way to what is said of its owner.
std::string fittedHeadline(const Picture& picture, const Mirror& room, Instant now) {
  constexpr int shortestName = 4;
  const std::optional<Turn>& turn = room.state().turn;
  if (!turn) return headline(room, now);
  const int spare = picture.extent().columns - margin - picture.measure(headline(room, now, ""));
  return headline(room, now, picture.cut(std::max(spare, shortestName), room.nameOf(turn->player)));
}

void drawHeadline(Picture& picture, int row, const Scene& scene) {
  const Mirror& room = *scene.room;
  const bool yours = room.state().phase == Phase::playing && (room.isMover() || room.isHelper());
  const Style style = room.state().outcome == Outcome::solved ? Style::home
                      : yours                                 ? Style::accent
                                                              : Style::strong;
  picture.write({row, margin},
                scene.online ? fittedHeadline(picture, room, scene.now) : "Connection lost. Reconnecting…",
                scene.online ? style : Style::warning);
}

std::string_view guidance(const Scene& scene) {
  const Mirror& room = *scene.room;
  if (scene.keptWaiting) return "Waiting for the server's answer…";
  if (!scene.online) return "";
  if (!room.isSeated() && !room.isHelper()) return "You are watching.";
  if (room.state().phase != Phase::playing) return "";
  if (room.isMover() || room.isHelper()) return "Slide a tile with an arrow key, its number or a click.";
  return "Suggest a tile with an arrow key, its number or a click.";
}

void drawMessage(Picture& picture, int row, const Scene& scene, std::string lead = "") {
  if (!scene.prompt.empty()) return drawParagraph(picture, row, messageRows, scene.prompt, Style::accent);
  if (!scene.warning.empty()) return drawParagraph(picture, row, messageRows, scene.warning, Style::warning);
  drawParagraph(picture, row, messageRows, lead.append(guidance(scene)), Style::faint);
}

std::optional<Extent> largestTile(int size, Extent space) {
  for (const Extent tile : tileExtents) {
    const Extent board = boardExtent(size, tile);
    if (board.rows <= space.rows && board.columns <= space.columns) return tile;
  }
  return std::nullopt;
}

bool drawPage(Picture& picture, const Scene& scene) {
  const int size = scene.room->state().settings.size;
  const Extent space{picture.extent().rows - headerRows - messageRows - keyRows, textColumns(picture)};
  const auto besidePanel = largestTile(size, {space.rows, space.columns - gutter - narrowestPanel});
  const auto tile = besidePanel ? besidePanel : largestTile(size, space);
  if (!tile) return false;

  const Extent board = boardExtent(size, *tile);
  const int bodyRows = besidePanel ? std::clamp(usualBodyRows, board.rows, space.rows) : board.rows;
  drawTitle(picture, scene, !besidePanel);
  drawHeadline(picture, headerRows - 1, scene);
  drawBoard(picture, {headerRows, margin}, *tile, *scene.room);
  if (besidePanel) {
    const int indent = board.columns + gutter;
    drawPanel(picture, {{headerRows, margin + indent}, {bodyRows, space.columns - indent}}, *scene.room);
  }
  drawMessage(picture, headerRows + bodyRows, scene);
  drawKeys(picture, headerRows + bodyRows + messageRows, scene.shortcuts);
  return true;
}

bool drawBoardAlone(Picture& picture, const Scene& scene) {
  const int size = scene.room->state().settings.size;
  const auto tile = largestTile(size, {picture.extent().rows - 2, textColumns(picture)});
  if (!tile) return false;
  drawHeadline(picture, 0, scene);
  drawBoard(picture, {1, margin}, *tile, *scene.room);
  drawMessage(picture, 1 + boardExtent(size, *tile).rows, scene, "Room " + scene.invitation.code + ". ");
  return true;
}

void drawDoor(Picture& picture, const Scene& scene) {
  const std::string& code = scene.invitation.code;
  drawParagraph(picture, 0, messageRows,
                scene.turnedAway ? "The table in room " + code + " is full." : "Joining room " + code + "…",
                Style::strong);
  drawKeys(picture, messageRows, scene.shortcuts);
}

}  // namespace

Picture layOut(const Scene& scene, Extent window, Charset charset) {
  Picture picture(window, charset);
  if (!scene.room) {
    drawDoor(picture, scene);
  } else if (!drawPage(picture, scene) && !drawBoardAlone(picture, scene)) {
    drawParagraph(picture, 0, window.rows,
                  scene.prompt.empty() ? "Window too small. Enlarge it, or q to quit." : scene.prompt,
                  Style::warning);
  }
  return picture;
}

}  // namespace tileturn::client

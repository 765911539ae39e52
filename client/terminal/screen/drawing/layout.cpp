#include "client/terminal/screen/drawing/parts.hpp"

namespace tileturn::client {

using namespace protocol;

namespace {

constexpr int narrowestPanel = 30;

// These are fixed, so that the board stays put when a message or a key comes and goes.
constexpr int headerRows = 3;
constexpr int usualBodyRows = 17;

void drawTitle(Picture& picture, const Scene& scene, bool withMoves) {
  const State& state = scene.room->state();
  const auto table = scene.room->tableNumber();
  const std::string code = say(scene.room->isWorkshop() ? "terminal.title.workshop"
                               : table                  ? "terminal.title.table"
                                                        : "terminal.title.room",
                               {{"code", scene.invitation.code}, {"table", table.value_or(0)}});
  const std::string clock = clockFace(*scene.room, scene.now);
  const std::string moves = say("result.moves", {{"moves", state.moves}}) + "  ";
  // The code is what others need, so the brand gives way to it, and then the moves.
  const auto fits = [&](const std::string& text) { return picture.measure(text) < textColumns(picture); };
  const std::string score = withMoves && fits(code + moves + clock) ? moves + clock : clock;
  const int scoreColumn = margin + textColumns(picture) - picture.measure(score);
  const Argument rules{"rules", describe(state.settings)};
  const std::string round =
      " · " + (state.series ? say("terminal.title.series",
                                  {rules, {"step", state.series->step}, {"steps", state.series->of}})
                            : say("terminal.title.round", {rules, {"round", state.round}}));
  // A title takes the brand's place, and as much as the round leaves.
  constexpr int shortestTitle = 12;
  const int spare = textColumns(picture) - picture.measure(code + round + score) - gutter - 1;
  const std::string brand =
      picture.cut(std::max(spare, shortestTitle), state.settings.title.value_or("Tileturn")) + "  ";
  Point next{0, margin};
  if (fits(brand + code + score)) next = picture.write(next, brand, Style::strong);
  next = picture.write(next, code, Style::plain);
  picture.write(next, round, Style::plain, scoreColumn - next.column - 1);
  if (fits(code + score)) picture.write({0, scoreColumn}, score, Style::strong);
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
  const State& state = room.state();
  const bool yours = room.hasTurn();
  if (!scene.online) {
    picture.write({row, margin}, say("connection.reconnecting"), Style::warning);
  } else if (scene.builder != nullptr) {
    picture.write({row, margin}, say("terminal.build.headline"), Style::accent);
  } else if (const Reviewer* reviewer = scene.reviewer) {
    picture.write({row, margin},
                  say("terminal.review.headline", {{"round", reviewer->review().round.round},
                                                   {"step", reviewer->step()},
                                                   {"steps", reviewer->lastStep()}}),
                  Style::strong);
  } else if (scene.privateBoard != nullptr) {
    const Point next = picture.write(
        {row, margin},
        say(scene.privateBoard->pastStep() ? "terminal.past.headline" : "terminal.copy.headline"),
        Style::unreal);
    picture.write({row, next.column + 1}, headline(room, scene.now), yours ? Style::inverse : Style::plain);
  } else if (scene.turnIsComing) {
    picture.write({row, margin}, say("terminal.turn.coming"), Style::accent);
  } else {
    const Style ofPhase = state.outcome == Outcome::solved && !state.walk ? Style::home : Style::strong;
    picture.write({row, margin}, fittedHeadline(picture, room, scene.now), yours ? Style::accent : ofPhase);
  }
}

void drawHeader(Picture& picture, const Scene& scene, bool withMoves) {
  drawTitle(picture, scene, withMoves);
  // Signals borrow a row that holds nothing new, so they hide no message and shift nothing.
  if (scene.signals.empty()) {
    picture.write({1, margin}, describe(scene.invitation), Style::faint);
  } else {
    picture.write({1, margin}, signalsSentence(scene), Style::inverse);
  }
  drawHeadline(picture, headerRows - 1, scene);
}

Extent bodySpace(const Picture& picture) {
  return {picture.extent().rows - headerRows - footerRows, textColumns(picture)};
}

BoardView viewOfPlay(const Scene& scene) {
  const Mirror& room = *scene.room;
  BoardView view = scene.privateBoard != nullptr ? viewOf(*scene.privateBoard, room) : viewOf(room);
  if (scene.turnIsComing) view.movable.clear();
  markPointing(view, scene.signals, room);
  return view;
}

BoardView viewOfBuilder(const Builder& builder) {
  return {builder.board().size(), builder.board(), builder.board().movableTiles()};
}

BoardView viewIn(const Scene& scene) {
  BoardView view = scene.reviewer != nullptr  ? viewOf(*scene.reviewer)
                   : scene.builder != nullptr ? viewOfBuilder(*scene.builder)
                                              : viewOfPlay(scene);
  view.rowColours = scene.rowColours;
  return view;
}

void drawBeside(Picture& picture, Area area, const Scene& scene) {
  if (scene.reviewer != nullptr) return drawReview(picture, area, *scene.reviewer);
  if (scene.builder != nullptr) return drawSeries(picture, area, scene.builder->slides());
  if (const Copy* copy = scene.privateBoard != nullptr ? scene.privateBoard->copy() : nullptr)
    return drawCopyPanel(picture, area, *scene.room, *copy);
  drawPanel(picture, area, *scene.room);
}

bool drawPage(Picture& picture, const Scene& scene) {
  const BoardView view = viewIn(scene);
  const Extent space = bodySpace(picture);
  const auto besidePanel = largestTile(view.size, {space.rows, space.columns - gutter - narrowestPanel});
  const auto tile = besidePanel ? besidePanel : largestTile(view.size, space);
  if (!tile) return false;

  const Extent board = boardExtent(view.size, *tile);
  const int bodyRows = besidePanel ? std::clamp(usualBodyRows, board.rows, space.rows) : board.rows;
  drawHeader(picture, scene, !besidePanel);
  drawBoard(picture, {headerRows, margin}, *tile, view);
  if (besidePanel) {
    const int indent = board.columns + gutter;
    drawBeside(picture, {{headerRows, margin + indent}, {bodyRows, space.columns - indent}}, scene);
  }
  drawFooter(picture, headerRows + bodyRows, scene);
  return true;
}

bool drawBoardAlone(Picture& picture, const Scene& scene) {
  const BoardView view = viewIn(scene);
  const auto tile = largestTile(view.size, {picture.extent().rows - 2, textColumns(picture)});
  if (!tile) return false;
  drawHeadline(picture, 0, scene);
  drawBoard(picture, {1, margin}, *tile, view);
  const auto table = scene.room->tableNumber();
  drawMessage(picture, 1 + boardExtent(view.size, *tile).rows, scene,
              !scene.signals.empty() ? signalsSentence(scene)
              : table                ? say("terminal.title.smallTable", {{"table", *table}})
                                     : say("terminal.title.smallRoom", {{"code", scene.invitation.code}}));
  return true;
}

bool drawWorkshop(Picture& picture, const Scene& scene) {
  const Extent space = bodySpace(picture);
  if (space.rows < fewestTableRows) return false;
  const int wanted =
      std::max(usualBodyRows, static_cast<int>(scene.room->workshop().tables().size()) + fewestTableRows);
  const int bodyRows = std::min(space.rows, wanted);
  drawHeader(picture, scene, false);
  drawTables(picture, {{headerRows, margin}, {bodyRows, space.columns}}, *scene.room, scene.tablesPage,
             scene.now);
  drawFooter(picture, headerRows + bodyRows, scene);
  return true;
}

// The clock and the turn stay in sight, since play goes on behind a sheet.
bool drawReport(Picture& picture, const Scene& scene, const Report& report) {
  const int rows = picture.extent().rows - headerRows;
  if (rows < fewestSheetRows) return false;
  drawTitle(picture, scene, false);
  drawHeadline(picture, 1, scene);
  picture.write({2, margin}, signalsSentence(scene), Style::inverse);
  drawSheet(picture, {{headerRows, margin}, {rows, textColumns(picture)}}, report, scene.sheetPage);
  return true;
}

bool drawRoom(Picture& picture, const Scene& scene) {
  if (scene.sheet) return drawReport(picture, scene, *scene.sheet);
  if (scene.builder == nullptr && scene.reviewer == nullptr && showsTables(*scene.room))
    return drawWorkshop(picture, scene);
  return drawPage(picture, scene) || drawBoardAlone(picture, scene);
}

void drawDoor(Picture& picture, const Scene& scene) {
  drawParagraph(picture, 0, messageRows,
                say(!scene.turnedAway    ? "connection.joining"
                    : scene.waitsForSeat ? "terminal.title.waiting"
                                         : "terminal.title.full",
                    {{"code", scene.invitation.code}}),
                Style::strong);
  drawKeys(picture, messageRows, scene.shortcuts);
}

}  // namespace

Picture layOut(const Scene& scene, Extent window, Charset charset) {
  Picture picture(window, charset);
  if (!scene.room) {
    drawDoor(picture, scene);
  } else if (drawRoom(picture, scene)) {
    return picture;
  } else if (scene.field != nullptr) {
    drawMessage(picture, 0, scene);
  } else {
    drawParagraph(picture, 0, window.rows,
                  scene.prompt.empty() ? say("terminal.guide.tooSmall") : scene.prompt, Style::warning);
  }
  return picture;
}

}  // namespace tileturn::client

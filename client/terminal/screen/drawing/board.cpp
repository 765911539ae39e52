#include <algorithm>
#include <cwchar>
#include <cwctype>
#include <fmt/format.h>
#include <unicode/uchar.h>

#include "client/terminal/screen/drawing/parts.hpp"
#include "common/base/text.hpp"

namespace tileturn::client {

using namespace protocol;

namespace {

struct Border {
  std::string_view across, side, topLeft, topRight, bottomLeft, bottomRight;
};
constexpr Border thinBorder{"─", "│", "╭", "╮", "╰", "╯"};
constexpr Border homeBorder{"═", "║", "╔", "╗", "╚", "╝"};
constexpr Border heavyBorder{"━", "┃", "┏", "┓", "┗", "┛"};
constexpr Border privateBorder{"░", "░", "░", "░", "░", "░"};
constexpr std::array rowStyles{Style::firstRow, Style::secondRow, Style::thirdRow, Style::fourthRow,
                               Style::fifthRow};

struct Face {
  std::string label = "?";
  bool home = false;
  Style borderStyle = Style::faint;
  Style labelStyle = Style::faint;
  std::string marks;
  std::string note;
  Style noteStyle = Style::plain;
};

void drawBorder(Picture& picture, Area area, const Border& border, Style style) {
  const auto [top, left] = area.corner;
  const int bottom = top + area.extent.rows - 1;
  const std::string across = repeated(border.across, area.extent.columns - 2);
  picture.write({top, left}, fmt::format("{}{}{}", border.topLeft, across, border.topRight), style);
  for (int row = top + 1; row < bottom; ++row) {
    picture.write({row, left}, border.side, style);
    picture.write({row, left + area.extent.columns - 1}, border.side, style);
  }
  picture.write({bottom, left}, fmt::format("{}{}{}", border.bottomLeft, across, border.bottomRight), style);
}

// A digit would pass for a tile, and a right-to-left letter can reorder the row.
bool canBeInitial(char32_t character) {
  return std::iswalpha(character) != 0 &&
         u_charDirection(static_cast<UChar32>(character)) == U_LEFT_TO_RIGHT &&
         ::wcwidth(static_cast<wchar_t>(character)) > 0;
}

std::string initialOf(std::string_view name) {
  const std::u32string characters = decodeUtf8(name);
  const auto letter = std::ranges::find_if(characters, canBeInitial);
  return letter == characters.end() ? "*" : encodeUtf8(std::u32string(1, std::towupper(*letter)));
}

std::string entryFor(Tile tile, const std::map<Tile, std::string>& entries) {
  const auto entry = entries.find(tile);
  return entry == entries.end() ? "" : entry->second;
}

Face faceOf(Square square, const Board& board, const BoardView& view) {
  const Tile tile = board.at(square);
  Face face{.label = std::to_string(tile), .home = board.isHome(square), .note = entryFor(tile, view.notes)};
  if (!view.dimmed && std::ranges::count(view.finished, square) == 0) {
    face.borderStyle = view.rowColours  ? rowStyles.at((tile - 1) / board.size())
                       : view.isPrivate ? Style::unreal
                       : face.home      ? Style::home
                                        : Style::plain;
    face.labelStyle = std::ranges::binary_search(view.movable, tile) ? Style::accent
                      : view.rowColours                              ? face.borderStyle
                                                                     : Style::strong;
    face.marks = entryFor(tile, view.marks);
  }
  if (view.pointers.contains(tile)) {
    face.note = "!" + entryFor(tile, view.pointers);
    face.noteStyle = face.labelStyle = Style::inverse;
  }
  return face;
}

void noteMove(BoardView& view, const MoveEvent* made, const Mirror& room) {
  if (made != nullptr)
    view.notes[made->move.tile] =
        std::string(arrowFor(made->move.direction)) + initialOf(room.nameOf(made->player));
}

// A bare number would pass for a tile's.
std::string tallyOf(int votes) {
  constexpr int thousand = 1000;
  return votes < thousand ? fmt::format("×{}", votes) : fmt::format("×{}k", votes / thousand);
}

BoardView viewOf(const WalkThrough& walk) {
  BoardView view{walk.board.size(), walk.board};
  const std::vector<Move> moves = movesAlong(walk.start, walk.tiles);
  if (walk.step < 1 || walk.step > std::ssize(moves)) return view;
  const Move move = moves[walk.step - 1];
  view.marks[move.tile] = arrowFor(move.direction);
  return view;
}

// A suggestion's initial on the same tile comes after the coach's mark.
void markAdvice(BoardView& view, const Advice& advice) {
  view.finished = advice.finished;
  view.aimedAt = advice.squares;
  for (const Tile tile : advice.tiles) view.marks[tile] = "*";
  if (advice.next) view.marks[advice.next->tile] = arrowFor(advice.next->direction);
}

void drawSmallTile(Picture& picture, Point corner, const Face& face) {
  Point next = picture.write(corner, face.home ? "[" : " ", face.borderStyle);
  next = picture.write(next, fmt::format("{:>2}", face.label), face.labelStyle);
  const std::string mark = decodeUtf8(face.marks).size() > 1 ? "+" : face.marks;
  // A wide initial needs the closing bracket's column too.
  if (picture.measure(mark) <= 1) next = picture.write(next, face.home ? "]" : " ", face.borderStyle);
  picture.write(next, mark, Style::suggestion);
}

void drawTile(Picture& picture, Area area, const Face& face) {
  if (area.extent.rows == 1) return drawSmallTile(picture, area.corner, face);
  drawBorder(picture, area, face.home ? homeBorder : thinBorder, face.borderStyle);
  const auto writeCentred = [&](int row, const std::string& text, Style style) {
    const int indent = (area.extent.columns - picture.measure(text)) / 2;
    picture.write({area.corner.row + row, area.corner.column + indent}, text, style);
  };
  writeCentred(area.extent.rows / 2, face.label, face.labelStyle);
  const auto writeOnEdge = [&](int row, const std::string& text, Style style) {
    const std::string padded = " " + text + " ";
    if (!text.empty())
      writeCentred(row, picture.measure(padded) <= area.extent.columns ? padded : text, style);
  };
  writeOnEdge(0, face.note, face.noteStyle);
  writeOnEdge(area.extent.rows - 1, face.marks, Style::suggestion);
}

}  // namespace

std::optional<Extent> largestTile(int size, Extent space) {
  for (const Extent tile : tileExtents) {
    const Extent board = boardExtent(size, tile);
    if (board.rows <= space.rows && board.columns <= space.columns) return tile;
  }
  return std::nullopt;
}

BoardView viewOf(const Mirror& room) {
  const State& state = room.state();
  if (state.walk) return viewOf(*state.walk);
  BoardView view{.size = state.settings.size, .board = state.board, .dimmed = state.phase == Phase::paused};
  if (room.isMover() || room.isHelper()) view.movable = room.movableTiles();
  if (room.isHelper() && state.turn && state.phase == Phase::playing)
    view.caption = room.nameOf(state.turn->player);
  if (state.coach) markAdvice(view, *state.coach);
  for (const Suggestion& suggestion : state.suggestions)
    view.marks[suggestion.tiles.front()] += initialOf(room.nameOf(suggestion.player));
  if (state.phase != Phase::ended) noteMove(view, room.lastMove(), room);
  for (const VoteCount& vote : state.votes) view.notes[vote.tile] += tallyOf(vote.count);
  return view;
}

BoardView viewOf(const PrivateBoard& board, const Mirror& room) {
  const Board shown = board.board(room);
  BoardView view{.size = shown.size(), .board = shown, .isPrivate = true};
  if (const Copy* copy = board.copy()) {
    view.caption = say("terminal.copy.caption");
    if (const auto move = copy->lastMove()) view.notes[move->tile] = arrowFor(move->direction);
  } else {
    view.caption = say("terminal.past.caption");
    noteMove(view, room.loggedMove(board.pastStep().value()), room);
  }
  return view;
}

void markPointing(BoardView& view, const std::vector<ShownSignal>& signals, const Mirror& room) {
  for (const ShownSignal& shown : signals) {
    const bool isNamed = room.state().names.contains(shown.signal.from);
    if (shown.signal.tile)
      view.pointers[*shown.signal.tile] += isNamed ? initialOf(room.nameOf(shown.signal.from)) : "";
  }
}

void drawBoard(Picture& picture, Point corner, Extent tile, const BoardView& view) {
  const std::optional<Board>& board = view.board;
  const int size = view.size;
  const Extent frame = boardExtent(size, tile);
  const bool yours = !view.movable.empty();
  if (view.isPrivate) {
    drawBorder(picture, {corner, frame}, privateBorder, Style::unreal);
  } else {
    drawBorder(picture, {corner, frame}, yours ? heavyBorder : thinBorder,
               yours ? Style::accent : Style::faint);
  }
  if (!view.caption.empty()) {
    const std::string caption = " " + picture.cut(frame.columns - 6, view.caption) + " ";
    picture.write({corner.row, corner.column + (frame.columns - picture.measure(caption)) / 2}, caption,
                  Style::inverse);
  }

  for (Square square = 0; square < size * size; ++square) {
    const Area area{
        {corner.row + 1 + square / size * tile.rows, corner.column + 2 + square % size * tile.columns}, tile};
    if (!board) {
      drawTile(picture, area, Face{});
    } else if (square != board->gap()) {
      drawTile(picture, area, faceOf(square, *board, view));
      picture.addTarget(area, TileClick{board->at(square)});
    }
    if (std::ranges::count(view.aimedAt, square) > 0) picture.write(area.corner, "@", Style::suggestion);
  }
}

}  // namespace tileturn::client

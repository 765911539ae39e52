#include "client/terminal/board_drawing.hpp"

#include <algorithm>
#include <cwchar>
#include <cwctype>
#include <fmt/core.h>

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

struct Face {
  std::string label = "?";
  bool home = false;
  Style borderStyle = Style::faint;
  Style labelStyle = Style::faint;
  std::string initials;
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
  const auto within = [&](char32_t first, char32_t last) { return character >= first && character <= last; };
  const bool rightToLeft = within(0x590, 0x8FF) || within(0xFB1D, 0xFDFF) || within(0xFE70, 0xFEFF) ||
                           within(0x10800, 0x10FFF) || within(0x1E800, 0x1EFFF);
  const bool wideDigit = within(0xFF10, 0xFF19);
  return std::iswalpha(character) != 0 && !rightToLeft && !wideDigit &&
         ::wcwidth(static_cast<wchar_t>(character)) > 0;
}

char32_t initialOf(std::string_view name) {
  const std::u32string characters = decodeUtf8(name);
  const auto letter = std::find_if(characters.begin(), characters.end(), canBeInitial);
  return letter == characters.end() ? U'*' : std::towupper(*letter);
}

Face faceOf(Square square, const Board& board, const Tiles& movable, const Mirror& room) {
  const Tile tile = board.at(square);
  Face face{.label = std::to_string(tile), .home = board.isHome(square)};
  if (room.state().phase == Phase::paused) return face;
  const bool canMove = std::binary_search(movable.begin(), movable.end(), tile);
  face.borderStyle = face.home ? Style::home : Style::plain;
  face.labelStyle = canMove ? Style::accent : Style::strong;
  for (const Suggestion& suggestion : room.state().suggestions) {
    if (suggestion.tile == tile)
      face.initials += encodeUtf8(std::u32string{initialOf(room.nameOf(suggestion.player))});
  }
  return face;
}

void drawSmallTile(Picture& picture, Point corner, const Face& face) {
  Point next = picture.write(corner, face.home ? "[" : " ", face.borderStyle);
  next = picture.write(next, fmt::format("{:>2}", face.label), face.labelStyle);
  const std::string mark = decodeUtf8(face.initials).size() > 1 ? "+" : face.initials;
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
  if (face.initials.empty()) return;
  const std::string padded = " " + face.initials + " ";
  writeCentred(area.extent.rows - 1, picture.measure(padded) <= area.extent.columns ? padded : face.initials,
               Style::suggestion);
}

}  // namespace

void drawBoard(Picture& picture, Point corner, Extent tile, const Mirror& room) {
  const std::optional<Board>& board = room.state().board;
  const int size = room.state().settings.size;
  const Tiles movable = room.isMover() || room.isHelper() ? room.movableTiles() : Tiles{};
  const bool yours = !movable.empty();
  drawBorder(picture, {corner, boardExtent(size, tile)}, yours ? heavyBorder : thinBorder,
             yours ? Style::accent : Style::faint);

  for (Square square = 0; square < size * size; ++square) {
    const Area area{
        {corner.row + 1 + square / size * tile.rows, corner.column + 2 + square % size * tile.columns}, tile};
    if (!board) {
      drawTile(picture, area, Face{});
    } else if (square != board->gap()) {
      drawTile(picture, area, faceOf(square, *board, movable, room));
      picture.addTarget(area, TileClick{board->at(square)});
    }
  }
}

}  // namespace tileturn::client

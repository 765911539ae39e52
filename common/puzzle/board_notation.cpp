#include "common/puzzle/board_notation.hpp"

#include <algorithm>
#include <fmt/core.h>

#include "common/base/text.hpp"
#include "common/puzzle/cell_rows.hpp"
#include "common/puzzle/plain_spelling.hpp"

namespace tileturn {
namespace {

using namespace notation;

// Takes "3x3:" or "3:" off a game ID of Simon Tatham's Fifteen, and gives that size; 0 if it is not one.
Result<int, BoardError> takeGameIdSize(std::string_view& text) {
  const auto end = text.find_first_of(":#");
  if (end == std::string_view::npos) return 0;
  const auto sides = split(trim(text.substr(0, end)), "x");
  if (sides.size() > 2 || !std::all_of(sides.begin(), sides.end(), isDigits)) return 0;
  if (sides.front() != sides.back()) {
    return unreadable(
        fmt::format("That game ID's board, {}, is not square.", quote(trim(text.substr(0, end)))));
  }
  if (text[end] == '#') {
    return unreadable(
        "That is a random seed from Tatham's Fifteen. Copy the game ID, which has a colon, instead.");
  }
  if (sides.front() != "3" && sides.front() != "4" && sides.front() != "5") {
    return unreadable(
        fmt::format("That game ID's size is {}; boards are 3×3, 4×4 or 5×5.", quote(sides.front())));
  }
  text.remove_prefix(end + 1);
  return sides.front().front() - '0';
}

// The board left when the first or last cell is set aside, as an instance number or a length.
std::optional<Board> boardWithout(Rows rows, bool first, bool last) {
  const auto isWritten = [](Tile cell) { return cell != emptyCell; };
  Tiles& top = rows.front();
  Tiles& bottom = rows.back();
  if (first) top.erase(top.begin(), std::find_if(top.begin(), top.end(), isWritten) + 1);
  if (last) {
    const auto end = std::find_if(bottom.rbegin(), bottom.rend(), isWritten).base();
    if (end == bottom.begin()) return std::nullopt;
    bottom.erase(end - 1, bottom.end());
  }
  const auto board = boardOf(std::move(rows));
  return board ? std::optional(*board) : std::nullopt;
}

// A line of a list may begin with its number, and then end with its length too. Two readings that both make a
// board are never chosen between.
Result<Board, BoardError> boardOfLine(const Rows& rows) {
  auto whole = boardOf(rows);
  if (rows.empty()) return whole;
  const auto numbered = boardWithout(rows, true, false);
  if (!numbered) {
    const auto between = whole ? std::nullopt : boardWithout(rows, true, true);
    return between ? *between : whole;
  }
  const auto other = whole ? std::optional(*whole) : boardWithout(rows, false, true);
  if (!other || other == numbered) return *numbered;
  return unreadable(fmt::format(
      "That could be {} or, if the first number only counts the line, {}. Write it as one of those.",
      writeBoard(*other), writeBoard(*numbered)));
}

bool isOneLine(std::string_view text) {
  return trim(text).find('\n') == std::string_view::npos;
}

Result<Board, BoardError> readCells(std::string_view text) {
  const auto size = takeGameIdSize(text);
  if (!size) return size.error();
  const auto rows = readRows(text);
  if (!rows) return rows.error();
  if (*size == 0) return isOneLine(text) ? boardOfLine(*rows) : boardOf(*rows);
  if (const auto listed = std::ssize(wordsIn(text)); listed != std::ptrdiff_t{*size} * *size) {
    return unreadable(fmt::format("That game ID says {0}×{0}, which is {1} squares, but lists {2}.", *size,
                                  *size * *size, listed));
  }
  return boardOf(*rows);
}

// A line of a table, such as "7 <tab> 2 3 6 1 0 5 4 7 8 <tab> 8", in which just one column is a board.
std::optional<Board> boardInAColumn(std::string_view line) {
  for (const std::string_view separator : {"\"", "\t", "|", ";", ","}) {
    const auto columns = split(line, separator);
    std::vector<Board> boards;
    for (std::size_t index = 0; columns.size() > 1 && index < columns.size(); ++index) {
      if (const auto board = readCells(columns[index])) boards.push_back(*board);
    }
    if (boards.size() == 1) return boards.front();
  }
  return std::nullopt;
}

// Without remarks, leading headings and a final full stop.
std::string bodyOf(std::string_view plain) {
  std::string body;
  for (const auto line : split(plain, "\n")) {
    const bool isTitle = body.empty() && !isOneLine(plain) && isHeading(line);
    if (isRemark(line) || isTitle || (body.empty() && wordsIn(line).empty())) continue;
    body.append(withoutRemark(line)) += '\n';
  }
  // A dot that stands alone is the gap.
  const std::string_view text = trim(body);
  if (text.ends_with('.') && !text.ends_with(" .") && !text.ends_with("\t.") && !text.ends_with(",."))
    body.erase(body.rfind('.'));
  return body;
}

}  // namespace

Result<Board, BoardError> readBoard(std::string_view text) {
  const std::string body = bodyOf(plainSpelling(text));
  const std::string_view cells = withoutLabel(body);
  auto board = readCells(cells);
  if (board || !isOneLine(cells)) return board;
  const auto column = boardInAColumn(cells);
  return column ? *column : board;
}

Board fromBlankFirst(const Board& board) {
  Tiles tiles = board.tiles();
  std::reverse(tiles.begin(), tiles.end());
  for (Tile& tile : tiles) tile = tile == gapTile ? gapTile : board.squares() - tile;
  return *Board::fromTiles(tiles);
}

std::string writeBoard(const Board& board, BoardNotation style) {
  const bool tatham = style == BoardNotation::tatham;
  std::string text = tatham ? fmt::format("{0}x{0}:", board.size()) : "";
  for (Square square = 0; square < board.squares(); ++square) {
    if (square > 0) text += tatham ? ',' : square % board.size() == 0 ? '/' : ' ';
    text += std::to_string(board.at(square));
  }
  return text;
}

}  // namespace tileturn

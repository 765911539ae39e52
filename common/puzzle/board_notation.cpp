#include "common/puzzle/board_notation.hpp"

#include <algorithm>
#include <fmt/core.h>

#include "common/base/text.hpp"
#include "common/puzzle/plain_spelling.hpp"

namespace tileturn {
namespace {

using namespace notation;

// Nothing between two separators: the gap, unless the gap is spelled out elsewhere.
constexpr Tile emptyCell = -1;

using Row = Tiles;

BoardError unreadable(std::string message) {
  return {BoardError::Kind::unreadable, std::move(message)};
}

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

Result<Tile, BoardError> readTile(std::string_view word) {
  if (const auto tile = tileIn(word)) return *tile;
  return unreadable(fmt::format("{} is not a tile. Write tiles as numbers, and the gap as 0.", quote(word)));
}

std::optional<BoardError> readField(std::string_view field, Row& row) {
  if (field.find_first_not_of(" \"") == std::string_view::npos) row.push_back(emptyCell);
  for (const auto words : split(field, " [\"`")) {
    // Between two tiles a dash separates them, but in front of one it is a sign.
    if (words.starts_with('-') && isDigits(words.substr(1))) return readTile(words).error();
    for (const auto word : split(words, "-:")) {
      if (word.empty()) continue;
      const auto tile = readTile(word);
      if (!tile) return tile.error();
      row.push_back(*tile);
    }
  }
  return std::nullopt;
}

// Without what leads up to an opening bracket, or a table's outer border.
std::string_view cellsOf(std::string_view line) {
  const auto lead = line.substr(0, line.find_first_not_of(" ,;["));
  if (const auto bracket = lead.rfind('['); bracket != std::string_view::npos)
    line.remove_prefix(bracket + 1);
  const auto bare = trim(line);
  const bool bordered = bare.size() > 1 && bare.front() == '|' && bare.back() == '|';
  return bordered ? bare.substr(1, bare.size() - 2) : line;
}

int spelledCells(const Row& row) {
  return static_cast<int>(row.size() - std::count(row.begin(), row.end(), emptyCell));
}

Result<std::vector<Row>, BoardError> readRows(std::string_view text) {
  std::vector<Row> rows;
  for (const auto line : split(text, "\n/]")) {
    Row row;
    for (const auto field : split(cellsOf(line), ",;|\t")) {
      if (auto error = readField(field, row)) return *error;
    }
    if (spelledCells(row) > 0) rows.push_back(std::move(row));
  }
  return rows;
}

// An empty cell is the gap only where it is the one thing that its row lacks.
void resolveEmptyCells(std::vector<Row>& rows) {
  const bool gapSpelled = std::any_of(rows.begin(), rows.end(), [](const Row& row) {
    return std::find(row.begin(), row.end(), gapTile) != row.end();
  });
  for (Row& row : rows) {
    const bool oneEmpty = spelledCells(row) + 1 == std::ssize(row);
    const bool fits = rows.size() == 1 ? row.size() == 9 || row.size() == 16 || row.size() == 25
                                       : row.size() == rows.size();
    if (!gapSpelled && oneEmpty && fits) std::replace(row.begin(), row.end(), emptyCell, gapTile);
    std::erase(row, emptyCell);
  }
}

Result<Tiles, BoardError> joinRows(const std::vector<Row>& rows) {
  if (rows.empty()) return unreadable("The board is empty. Write it row by row, like 2 3 6/1 0 5/4 7 8.");
  const bool oneColumn =
      std::all_of(rows.begin(), rows.end(), [](const Row& row) { return row.size() == 1; });
  Tiles tiles;
  for (std::size_t index = 0; index < rows.size(); ++index) {
    const Row& row = rows[index];
    if (rows.size() > 1 && !oneColumn && row.size() != rows.size()) {
      return unreadable(
          fmt::format("The board is not square: it has {} rows, but row {} has {}. The gap counts as "
                      "one: write it as 0.",
                      rows.size(), index + 1, countOf(std::ssize(row), "square")));
    }
    tiles.insert(tiles.end(), row.begin(), row.end());
  }
  return tiles;
}

Result<Board, BoardError> boardOf(std::vector<Row> rows, int statedSize) {
  resolveEmptyCells(rows);
  const auto tiles = joinRows(rows);
  if (!tiles) return tiles.error();
  if (statedSize != 0 && std::ssize(*tiles) != std::ptrdiff_t{statedSize} * statedSize) {
    return unreadable(fmt::format("That game ID says {0}×{0}, which is {1} squares, but lists {2}.",
                                  statedSize, statedSize * statedSize, tiles->size()));
  }
  return Board::fromTiles(*tiles);
}

Result<Board, BoardError> readCells(std::string_view text) {
  const auto statedSize = takeGameIdSize(text);
  if (!statedSize) return statedSize.error();
  const auto rows = readRows(text);
  if (!rows) return rows.error();
  return boardOf(*rows, *statedSize);
}

// A line of a table, such as "7 <tab> 2 3 6 1 0 5 4 7 8 <tab> 8", in which just one column is a board.
std::optional<Board> boardInAColumn(std::string_view line) {
  for (const std::string_view separator : {"\"", "\t", "|", ";", ","}) {
    std::vector<Board> boards;
    for (const auto column : split(line, separator)) {
      if (const auto board = readCells(column)) boards.push_back(*board);
    }
    if (boards.size() == 1) return boards.front();
  }
  return std::nullopt;
}

// Research lists number their boards with nothing but a space to set the number off.
std::optional<Result<Board, BoardError>> boardAfterANumber(std::string_view line) {
  const auto words = wordsIn(line);
  if (words.empty() || !isDigits(words.front())) return std::nullopt;
  const auto board = readCells(line.substr(words.front().data() + words.front().size() - line.data()));
  if (!board) return std::nullopt;
  if (!readCells(line.substr(0, words.back().data() - line.data()))) return board;
  return unreadable("There is one number too many, and it could be either the first or the last.");
}

// Without remarks, leading headings and a final full stop.
std::string bodyOf(std::string_view plain) {
  std::string body;
  for (const auto line : split(plain, "\n")) {
    const bool leading = body.empty() && line.size() < trim(plain).size();
    if (isRemark(line) || (leading && (wordsIn(line).empty() || isHeading(line)))) continue;
    body.append(line) += '\n';
  }
  if (trim(body).ends_with('.')) body.erase(body.rfind('.'));
  return body;
}

}  // namespace

Result<Board, BoardError> readBoard(std::string_view text) {
  const std::string body = bodyOf(plainSpelling(text));
  const bool isOneLine = trim(body).find('\n') == std::string_view::npos;
  const std::string_view cells = withoutLabel(body);
  auto board = readCells(cells);
  if (board || !isOneLine) return board;
  if (const auto column = boardInAColumn(cells)) return *column;
  return boardAfterANumber(cells).value_or(board);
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

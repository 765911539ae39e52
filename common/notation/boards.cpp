#include "common/notation/boards.hpp"

#include <algorithm>
#include <fmt/format.h>

#include "common/base/text.hpp"
#include "common/notation/plain_spelling.hpp"
#include "common/notation/saved_game.hpp"
#include "common/notation/text_lines.hpp"

namespace tileturn {
namespace {

using namespace notation;

// Nothing between two separators: the gap, or a spreadsheet's margin.
constexpr Tile emptyCell = -1;

using Rows = std::vector<Tiles>;

BoardError unreadable(std::string key, Arguments arguments = {}) {
  return {BoardError::Kind::unreadable, phrase(std::move(key), std::move(arguments))};
}

BoardError notATile(std::string_view word) {
  return {BoardError::Kind::unreadable, complaintAbout(word, "notation.notATile")};
}

std::optional<BoardError> readField(std::string_view field, Tiles& row) {
  if (field.find_first_not_of(" \"") == std::string_view::npos) row.push_back(emptyCell);
  for (const auto words : split(field, " [\"`")) {
    // Between two tiles a dash separates them, but in front of one it is a sign.
    if (words.starts_with('-') && isDigits(words.substr(1))) return notATile(words);
    for (const auto word : split(words, "-:")) {
      if (word.empty()) continue;
      const auto tile = tileIn(word);
      if (!tile) return notATile(word);
      row.push_back(*tile);
    }
  }
  return std::nullopt;
}

// Without what leads up to an opening bracket, or a table's outer border.
std::string_view withoutBorder(std::string_view line) {
  const auto lead = line.substr(0, line.find_first_not_of(" ,;["));
  if (const auto bracket = lead.rfind('['); bracket != std::string_view::npos)
    line.remove_prefix(bracket + 1);
  const auto bare = trim(line);
  const bool bordered = bare.size() > 1 && bare.front() == '|' && bare.back() == '|';
  return bordered ? bare.substr(1, bare.size() - 2) : line;
}

bool holds(const Tiles& row, Tile tile) {
  return std::find(row.begin(), row.end(), tile) != row.end();
}

bool isWritten(Tile cell) {
  return cell != emptyCell;
}

// "236105478" and "236/105/478": only on 3×3 is every tile one digit.
std::optional<Tiles> compactTiles(std::string_view text) {
  const auto words = wordsIn(text);
  const std::size_t digitsEach = words.size() == 1 ? 9 : words.size() == 3 ? 3 : 0;
  Tiles tiles;
  for (const auto word : words) {
    if (!isDigits(word) || word.size() != digitsEach) return std::nullopt;
    for (const char digit : word) tiles.push_back(digit - '0');
  }
  return tiles.empty() ? std::nullopt : std::optional(tiles);
}

// Empty cells at the ends are margins, unless the gap is nowhere else and only one end could hold it.
void trimList(Tiles& row) {
  const auto first = std::find_if(row.begin(), row.end(), isWritten);
  const auto last = std::find_if(row.rbegin(), row.rend(), isWritten).base();
  if (first >= last) return row.clear();
  Tiles core(first, last);
  const bool emptyBefore = first != row.begin();
  if (!holds(core, gapTile) && !holds(core, emptyCell) && emptyBefore != (last != row.end())) {
    core.insert(emptyBefore ? core.begin() : core.end(), emptyCell);
  }
  row = std::move(core);
}

// Columns left of the grid are empty all the way down, and cells right of it lie past its width.
void trimGrid(Rows& rows) {
  while (std::all_of(rows.begin(), rows.end(),
                     [](const Tiles& row) { return !row.empty() && row.front() == emptyCell; })) {
    for (Tiles& row : rows) row.erase(row.begin());
  }
  for (Tiles& row : rows) {
    while (row.size() > rows.size() && row.back() == emptyCell) row.pop_back();
  }
}

Tiles joined(const Rows& rows) {
  Tiles cells;
  for (const Tiles& row : rows) cells.insert(cells.end(), row.begin(), row.end());
  return cells;
}

// From plain spelling. Rows with nothing written in them are left out.
Result<Rows, BoardError> readRows(std::string_view text) {
  if (const auto tiles = compactTiles(text)) return Rows{*tiles};
  Rows rows;
  for (const auto line : split(text, "\n/]")) {
    Tiles row;
    for (const auto field : split(withoutBorder(line), ",;|\t")) {
      if (auto error = readField(field, row)) return *error;
    }
    if (std::any_of(row.begin(), row.end(), isWritten)) rows.push_back(std::move(row));
  }
  return rows;
}

// One row is a flat list; several must make a square.
Result<Board, BoardError> boardOf(Rows rows) {
  if (rows.empty()) return unreadable("notation.emptyBoard");
  const bool oneColumn = std::all_of(rows.begin(), rows.end(), [](const Tiles& row) {
    return std::count_if(row.begin(), row.end(), isWritten) == 1;
  });
  if (oneColumn) {
    rows = {joined(rows)};
    std::erase(rows.front(), emptyCell);
  }
  rows.size() == 1 ? trimList(rows.front()) : trimGrid(rows);

  const std::size_t width = rows.front().size();
  const bool areGrids = width >= Board::minSize && rows.size() > width && rows.size() % width == 0;
  if (areGrids && std::ranges::all_of(rows, [&](const Tiles& row) { return row.size() == width; }))
    return unreadable("notation.severalBoards");

  Tiles tiles = joined(rows);
  std::replace(tiles.begin(), tiles.end(), emptyCell, gapTile);
  for (std::size_t index = 0; rows.size() > 1 && index < rows.size(); ++index) {
    if (rows[index].size() == rows.size()) continue;
    return unreadable("notation.notSquare", {{"rows", rows.size()},
                                             {"row", index + 1},
                                             {"squares", rows[index].size()},
                                             {"hasGap", holds(tiles, gapTile)}});
  }
  return Board::fromTiles(tiles);
}

// Takes "3x3:" or "3:" off a game ID of Simon Tatham's Fifteen, and gives that size; 0 if it is not one.
Result<int, BoardError> takeGameIdSize(std::string_view& text) {
  const auto end = text.find_first_of(":#");
  if (end == std::string_view::npos) return 0;
  const auto sides = split(trim(text.substr(0, end)), "x");
  if (sides.size() > 2 || !std::all_of(sides.begin(), sides.end(), isDigits)) return 0;
  if (sides.front() != sides.back())
    return unreadable("notation.gameId.notSquare", {{"sides", quote(trim(text.substr(0, end)))}});
  if (text[end] == '#') return unreadable("notation.gameId.seed");
  if (sides.front() != "3" && sides.front() != "4" && sides.front() != "5")
    return unreadable("notation.gameId.size", {{"size", quote(sides.front())}});
  text.remove_prefix(end + 1);
  return sides.front().front() - '0';
}

// The board left when the first or last cell is set aside, as an instance number or a length.
std::optional<Board> boardWithout(Rows rows, bool first, bool last) {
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
  return unreadable("notation.twoBoards",
                    {{"whole", writeBoard(*other)}, {"numbered", writeBoard(*numbered)}});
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
    return unreadable("notation.gameId.squareCount",
                      {{"size", *size}, {"squares", *size * *size}, {"listed", listed}});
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

// Takes off the lines that only give a count and a side. In a column, every line is a tile.
std::vector<int> takeLeadingNumbers(std::string_view& body) {
  std::vector<int> numbers;
  for (const auto line : split(body, "\n")) {
    if (const auto number = loneNumberIn(line)) {
      numbers.push_back(*number);
    } else if (!trim(line).empty()) {
      if (numbers.size() > 2 || wordsIn(line).size() < 2) break;
      if (!numbers.empty()) body.remove_prefix(line.data() - body.data());
      return numbers;
    }
  }
  return {};
}

Result<Board, BoardError> readBody(std::string_view body) {
  const std::string_view cells = withoutLabel(body);
  auto board = readCells(cells);
  if (board || !isOneLine(cells)) return board;
  const auto column = boardInAColumn(cells);
  return column ? *column : board;
}

}  // namespace

Result<Board, BoardError> readBoard(std::string_view text) {
  std::string plain = plainSpelling(text);
  if (beginsSavedGame(plain)) {
    TextLines noMore(sourceOf(""));
    return readSavedStart(std::move(plain), noMore);
  }
  const std::string whole = bodyOf(plain);
  std::string_view body = whole;
  const std::vector<int> numbers = takeLeadingNumbers(body);
  auto board = readBody(body);
  for (const int number : numbers) {
    if (board && number != 1 && number != board->size())
      return unreadable("notation.leadingNumber",
                        {{"number", number}, {"size", board->size()}, {"count", 1}});
  }
  return board;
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

#include "common/puzzle/board_notation.hpp"

#include <algorithm>
#include <fmt/core.h>

#include "common/base/text.hpp"

namespace tileturn {
namespace {

// Nothing between two separators: the gap, unless the gap is spelled out elsewhere.
constexpr Tile emptyCell = -1;

using Row = Tiles;

BoardError unreadable(std::string message) {
  return {BoardError::Kind::unreadable, std::move(message)};
}

bool isNumber(std::string_view word) {
  return !word.empty() && word.find_first_not_of("0123456789") == std::string_view::npos;
}

// Lower case, with one character standing for each kind of dash, space, bracket, quote and border.
std::string plainSpelling(std::string_view text) {
  const auto among = [](char32_t character, std::u32string_view kind) {
    return kind.find(character) != std::u32string_view::npos;
  };
  std::u32string characters = decodeUtf8(text);
  for (char32_t& character : characters) {
    if (among(character, U"│┃║")) {
      character = '|';
    } else if (among(character, U"‐‑‒–—―−=+") || (character >= U'─' && character <= U'╿')) {
      character = '-';
    } else if (among(character, U"\uFEFF\u00A0\u2009\u202F\u3000\"'`“”‘’")) {
      character = ' ';
    } else if (among(character, U"({")) {
      character = '[';
    } else if (among(character, U")}]/\r")) {
      character = '\n';
    }
  }
  std::string plain = lowerCase(encodeUtf8(characters));
  if (trim(plain).ends_with('.')) plain.erase(plain.rfind('.'));
  return plain;
}

// Takes "3x3:" or "3:" off a game ID of Simon Tatham's Fifteen, and gives that size; 0 if it is not one.
Result<int, BoardError> takeGameIdSize(std::string_view& text) {
  const auto end = text.find_first_of(":#");
  if (end == std::string_view::npos) return 0;
  const auto sides = split(trim(text.substr(0, end)), "x");
  if (sides.size() > 2 || !std::all_of(sides.begin(), sides.end(), isNumber)) return 0;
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
  constexpr std::size_t mostDigits = 6;
  if (isNumber(word) && word.size() <= mostDigits) return std::stoi(std::string(word));
  const bool underscores = word.find_first_not_of('_') == std::string_view::npos;
  if (underscores || word == "x" || word == "gap" || word == "blank" || word == "null" || word == "none")
    return gapTile;
  return unreadable(fmt::format("{} is not a tile. Write tiles as numbers, and the gap as 0.", quote(word)));
}

std::optional<BoardError> readField(std::string_view field, Row& row) {
  if (trim(field).empty()) row.push_back(emptyCell);
  for (const auto words : split(field, " [")) {
    // Between two tiles a dash separates them, but in front of one it is a sign.
    if (words.starts_with('-') && isNumber(words.substr(1))) return readTile(words).error();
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
  for (const auto line : split(text, "\n")) {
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

}  // namespace

Result<Board, BoardError> readBoard(std::string_view text) {
  const std::string plain = plainSpelling(text);
  std::string_view rest = plain;
  const auto statedSize = takeGameIdSize(rest);
  if (!statedSize) return statedSize.error();
  auto rows = readRows(rest);
  if (!rows) return rows.error();
  resolveEmptyCells(*rows);
  const auto tiles = joinRows(*rows);
  if (!tiles) return tiles.error();
  const int statedSquares = *statedSize * *statedSize;
  if (statedSquares != 0 && std::ssize(*tiles) != statedSquares) {
    return unreadable(fmt::format("That game ID says {0}×{0}, which is {1} squares, but lists {2}.",
                                  *statedSize, statedSquares, tiles->size()));
  }
  return Board::fromTiles(*tiles);
}

std::string writeBoard(const Board& board) {
  std::string text;
  for (Square square = 0; square < board.squares(); ++square) {
    if (square > 0) text += square % board.size() == 0 ? '/' : ' ';
    text += std::to_string(board.at(square));
  }
  return text;
}

}  // namespace tileturn

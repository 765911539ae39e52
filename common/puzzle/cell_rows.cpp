#include "common/puzzle/cell_rows.hpp"

#include <algorithm>
#include <fmt/core.h>

#include "common/base/text.hpp"
#include "common/puzzle/plain_spelling.hpp"

namespace tileturn::notation {
namespace {

Result<Tile, BoardError> readTile(std::string_view word) {
  if (const auto tile = tileIn(word)) return *tile;
  return unreadable(fmt::format("{} is not a tile. Write tiles as numbers, and the gap as 0.", quote(word)));
}

std::optional<BoardError> readField(std::string_view field, Tiles& row) {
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

}  // namespace

Result<Rows, BoardError> readRows(std::string_view text) {
  if (const auto tiles = compactTiles(text)) return Rows{*tiles};
  Rows rows;
  for (const auto line : split(text, "\n/]")) {
    Tiles row;
    for (const auto field : split(cellsOf(line), ",;|\t")) {
      if (auto error = readField(field, row)) return *error;
    }
    if (std::any_of(row.begin(), row.end(), isWritten)) rows.push_back(std::move(row));
  }
  return rows;
}

Result<Board, BoardError> boardOf(Rows rows) {
  if (rows.empty()) return unreadable("The board is empty. Write it row by row, like 2 3 6/1 0 5/4 7 8.");
  const bool oneColumn = std::all_of(rows.begin(), rows.end(), [](const Tiles& row) {
    return std::count_if(row.begin(), row.end(), isWritten) == 1;
  });
  if (oneColumn) {
    rows = {joined(rows)};
    std::erase(rows.front(), emptyCell);
  }
  rows.size() == 1 ? trimList(rows.front()) : trimGrid(rows);

  Tiles tiles = joined(rows);
  std::replace(tiles.begin(), tiles.end(), emptyCell, gapTile);
  for (std::size_t index = 0; rows.size() > 1 && index < rows.size(); ++index) {
    if (rows[index].size() == rows.size()) continue;
    return unreadable(fmt::format("The board is not square: it has {} rows, but row {} has {}.{}",
                                  rows.size(), index + 1, countOf(std::ssize(rows[index]), "square"),
                                  holds(tiles, gapTile) ? "" : " The gap counts as one: write it as 0."));
  }
  return Board::fromTiles(tiles);
}

}  // namespace tileturn::notation

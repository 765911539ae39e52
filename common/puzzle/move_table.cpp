#include "common/puzzle/move_table.hpp"

#include <algorithm>
#include <fmt/core.h>
#include <map>

#include "common/base/text.hpp"
#include "common/puzzle/plain_spelling.hpp"

namespace tileturn::notation {
namespace {

using Cells = std::vector<std::string>;

// A separator inside quotes is part of its cell.
Cells cellsOf(std::string_view line, char separator) {
  Cells cells(1);
  bool quoted = false;
  for (const char byte : line) {
    if (byte == '"') {
      quoted = !quoted;
    } else if (byte == separator && !quoted) {
      cells.emplace_back();
    } else {
      cells.back() += byte;
    }
  }
  for (std::string& cell : cells) cell = std::string(trim(plainSpelling(cell)));
  return cells;
}

struct Header {
  char separator;
  Cells names;

  bool has(std::string_view name) const { return std::find(names.begin(), names.end(), name) != names.end(); }

  // Empty when the table has no such column.
  std::string cell(const Cells& row, std::string_view name) const {
    const std::size_t column = std::find(names.begin(), names.end(), name) - names.begin();
    return column < std::min(names.size(), row.size()) ? row[column] : "";
  }
};

std::optional<Header> headerIn(std::string_view line) {
  for (const char separator : {',', ';', '\t', '|'}) {
    Header header{separator, cellsOf(line, separator)};
    if (header.names.size() > 1 && (header.has("tile") || header.has("direction"))) return header;
  }
  return std::nullopt;
}

using Rounds = std::map<int, std::map<int, WrittenMove>>;  // By round, then by move number.

// Gives what is wrong with the row, if anything is.
std::optional<std::string> addRow(const Header& header, const Cells& row, Rounds& rounds) {
  for (const std::string_view column : {"round", "move", "tile"}) {
    const std::string cell = header.cell(row, column);
    if (header.has(column) && !numberIn(cell))
      return fmt::format("its {} is {}, which is not a number", column, quote(cell));
  }
  const std::string direction = header.cell(row, "direction");
  const WrittenMove move{numberIn(header.cell(row, "tile")), fromSpelling<Direction>(direction)};
  if (!move.direction && (!direction.empty() || !move.tile))
    return fmt::format("{} is not a direction", quote(direction));
  auto& moves = rounds[numberIn(header.cell(row, "round")).value_or(1)];
  const int number = numberIn(header.cell(row, "move")).value_or(static_cast<int>(moves.size()) + 1);
  if (!moves.emplace(number, move).second) return fmt::format("move {} is there twice", number);
  return std::nullopt;
}

Result<WrittenMoves, std::string> movesOfRound(const Rounds& rounds, std::optional<int> round) {
  if (rounds.empty()) return WrittenMoves{};
  if (round ? !rounds.contains(*round) : rounds.size() > 1) {
    std::vector<int> numbers;
    for (const auto& [number, moves] : rounds) numbers.push_back(number);
    return fmt::format(
        "The log has moves for round{} {}{}", numbers.size() > 1 ? "s" : "", listInWords(numbers),
        round ? fmt::format(", and none for round {}.", *round) : ". Say which round to check.");
  }
  WrittenMoves moves;
  for (const auto& [number, move] : round ? rounds.at(*round) : rounds.begin()->second) moves.push_back(move);
  return moves;
}

}  // namespace

std::optional<Result<WrittenMoves, std::string>> readMoveTable(std::string_view text,
                                                               std::optional<int> round) {
  std::optional<Header> header;
  Rounds rounds;
  int number = 0;
  for (const auto line : split(text, "\n")) {
    ++number;
    if (!header) {
      header = headerIn(line);
      continue;
    }
    if (wordsIn(trim(line)).empty() || isRemark(plainSpelling(line))) continue;
    const Cells row = cellsOf(line, header->separator);
    if (row == header->names) continue;
    if (const auto fault = addRow(*header, row, rounds))
      return fmt::format("Line {} of the log: {}.", number, *fault);
  }
  if (!header) return std::nullopt;
  return movesOfRound(rounds, round);
}

}  // namespace tileturn::notation

#include "common/notation/move_table.hpp"

#include <algorithm>
#include <deque>

#include "common/base/text.hpp"
#include "common/notation/plain_spelling.hpp"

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

bool hasColumn(const TableHeader& header, std::string_view name) {
  return std::find(header.names.begin(), header.names.end(), name) != header.names.end();
}

// Empty when the table has no such column.
std::string_view cellIn(const TableHeader& header, const Cells& row, std::string_view name) {
  const std::size_t column = std::find(header.names.begin(), header.names.end(), name) - header.names.begin();
  return column < std::min(header.names.size(), row.size()) ? std::string_view(row[column]) : "";
}

// The moves of the round that was asked for, or else of the first one met. Rows may come in any order, so
// numbered ones wait for the end. numberIn's bound keeps that to a few megabytes.
class RoundOfTable {
 public:
  RoundOfTable(const TableHeader& header, std::optional<int> round, MoveChecker& checker)
      : header_(header), asked_(round), round_(round), checker_(checker) {}

  // Each gives what is wrong, if anything is.
  std::optional<Phrase> add(std::int64_t line, const Cells& row) {
    const auto cell = [&](std::string_view name) { return cellIn(header_, row, name); };
    for (const std::string_view column : {"round", "move", "tile"}) {
      if (hasColumn(header_, column) && !numberIn(cell(column)))
        return phrase("notation.log.notANumber",
                      {{"line", line}, {"column", column}, {"cell", quote(cell(column))}});
    }
    const std::string_view direction = cell("direction");
    const WrittenMove move{numberIn(cell("tile")), fromSpelling<Direction>(direction)};
    if (!move.direction && (!direction.empty() || !move.tile))
      return phrase("notation.log.notADirection", {{"line", line}, {"cell", quote(direction)}});
    const int round = numberIn(cell("round")).value_or(1);
    if (round >= std::ssize(hasRound_)) hasRound_.resize(round + 1);
    hasRound_[round] = true;
    round_ = round_.value_or(round);
    if (round != round_) return std::nullopt;
    if (const auto number = numberIn(cell("move"))) return keep(line, *number, move);
    checker_.play(move);
    return std::nullopt;
  }

  std::optional<Phrase> finish() {
    constexpr std::size_t mostListed = 1000;
    std::vector<int> rounds;
    for (int round = 0; round < std::ssize(hasRound_); ++round) {
      if (hasRound_[round]) rounds.push_back(round);
    }
    const Argument count{"count", rounds.size()};
    const bool isMany = rounds.size() > mostListed;
    if (!asked_ && rounds.size() > 1) {
      return isMany ? phrase("notation.log.whichOfMany", {count})
                    : phrase("notation.log.whichRound", {{"rounds", rounds}});
    }
    if (asked_ && !rounds.empty() && !std::ranges::binary_search(rounds, *asked_)) {
      return isMany ? phrase("notation.log.noSuchOfMany", {count, {"round", *asked_}})
                    : phrase("notation.log.noSuchRound", {count, {"rounds", rounds}, {"round", *asked_}});
    }
    for (const Kept& kept : numbered_) {
      if (!kept.hasTile && !kept.hasDirection) continue;
      checker_.play({kept.hasTile ? std::optional<Tile>(kept.tile) : std::nullopt,
                     kept.hasDirection ? std::optional(directions.at(kept.direction)) : std::nullopt});
    }
    return std::nullopt;
  }

 private:
  // A quarter of a WrittenMove's size.
  struct Kept {
    unsigned tile : 28, direction : 2;
    bool hasTile : 1, hasDirection : 1;
  };

  std::optional<Phrase> keep(std::int64_t line, int number, const WrittenMove& move) {
    if (number >= std::ssize(numbered_)) numbered_.resize(number + 1);
    Kept& kept = numbered_[number];
    if (kept.hasTile || kept.hasDirection)
      return phrase("notation.log.moveTwice", {{"line", line}, {"move", number}});
    kept = {static_cast<unsigned>(move.tile.value_or(0)),
            static_cast<unsigned>(move.direction.value_or(Direction::up)), move.tile.has_value(),
            move.direction.has_value()};
    return std::nullopt;
  }

  const TableHeader& header_;
  std::optional<int> asked_;
  std::optional<int> round_;
  MoveChecker& checker_;
  std::vector<bool> hasRound_;
  std::deque<Kept> numbered_;
};

}  // namespace

std::optional<TableHeader> tableHeaderIn(std::string_view line) {
  for (const char separator : {',', ';', '\t', '|'}) {
    TableHeader header{separator, cellsOf(line, separator)};
    // With several columns of tiles, its rows are turns.
    if (std::ranges::count(header.names, "tile") > 1) break;
    if (header.names.size() > 1 && (hasColumn(header, "tile") || hasColumn(header, "direction")))
      return header;
  }
  return std::nullopt;
}

std::optional<Phrase> readMoveTable(const TableHeader& header, TextLines& rows, std::optional<int> round,
                                    MoveChecker& checker) {
  RoundOfTable moves(header, round, checker);
  while (auto line = rows.next()) {
    if (!rows.completeLine(*line)) return phrase("notation.log.longRow", {{"line", line->line}});
    if (wordsIn(trim(line->text)).empty() || isRemark(plainSpelling(line->text))) continue;
    const Cells row = cellsOf(line->text, header.separator);
    if (row == header.names) continue;
    if (auto fault = moves.add(line->line, row)) return fault;
  }
  return moves.finish();
}

}  // namespace tileturn::notation

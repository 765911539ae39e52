#pragma once

#include <optional>
#include <string>
#include <vector>

#include "protocol/state.hpp"

// What a workshop tells of its tables. workshops.md describes each field.
namespace tileturn::protocol {

// For hosts, and for everyone once the host shows the tables.
struct TableProgress {
  std::optional<Board> board;
  std::optional<MemberId> mover;
  int moves = 0;
  int hints = 0;
  int home = 0;
  ClockReading clock;
  std::optional<Bounds> distance;
  bool ownPuzzle = false;
  bool operator==(const TableProgress&) const = default;
};

// For hosts alone: the code would let one table watch another.
struct TableCare {
  std::string code;
  bool help = false;
  Millis idle{};
  bool operator==(const TableCare&) const = default;
};

struct TableSummary {
  int table = 0;
  int round = 1;
  Phase phase = Phase::lobby;
  std::optional<Outcome> outcome;
  std::vector<Player> players;
  bool solved = false;  // The workshop's puzzle, whatever it has played since.
  std::optional<TableProgress> progress;
  std::optional<TableCare> care;
  bool operator==(const TableSummary&) const = default;
};

// Each summary replaces the last for its table.
struct Overview {
  std::vector<TableSummary> tables;
  bool operator==(const Overview&) const = default;
};

}  // namespace tileturn::protocol

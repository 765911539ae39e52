#pragma once

#include <optional>
#include <string>
#include <vector>

#include "protocol/command_set.hpp"

// What a workshop tells of its tables.
namespace tileturn::protocol {

struct TableProgress {
  std::optional<Board> board;
  std::optional<MemberId> mover;
  int moves = 0;
  int hints = 0;
  int home = 0;
  ClockReading clock;
  std::optional<Bounds> distance;
  bool ownPuzzle = false;
  std::optional<int> solvedMoves;
  std::optional<int> walkLength;
  bool operator==(const TableProgress&) const = default;

  static void describe(auto& form) {
    form.about("For hosts, and for everyone while the tables are shown.");
    form.required("board", &TableProgress::board);
    form.required("mover", &TableProgress::mover);
    form.required("moves", &TableProgress::moves);
    form.required("hints", &TableProgress::hints);
    form.required("home", &TableProgress::home);
    form.required("clock", &TableProgress::clock);
    form.required("distance", &TableProgress::distance,
                  "From the target. Null in the lobby, and until first measured.");
    form.optional("solvedMoves", &TableProgress::solvedMoves, "What solving the workshop's puzzle took.");
    form.optional("walkLength", &TableProgress::walkLength, "The steps of its open walk-through.");
    form.required("ownPuzzle", &TableProgress::ownPuzzle, "Dealt to this table alone.");
  }
};

struct TableCare {
  std::string code;
  bool help = false;
  Millis idle{};
  CommandSet can;
  bool operator==(const TableCare&) const = default;

  static void describe(auto& form) {
    form.about("For hosts alone: the code would let one table watch another.");
    form.required("code", &TableCare::code, As::roomCode);
    form.required("help", &TableCare::help);
    form.required("idleMs", &TableCare::idle, "Playing time since its last move, as of sending.");
    form.required("can", &TableCare::can, "What may be sent to this table.");
  }
};

struct TableSummary {
  int table = 0;
  int round = 1;
  Phase phase = Phase::lobby;
  std::optional<Outcome> outcome;
  std::vector<Player> players;
  bool solved = false;
  std::optional<Millis> solvedAfter;
  std::optional<TableProgress> progress;
  std::optional<TableCare> care;
  bool operator==(const TableSummary&) const = default;

  static void describe(auto& form) {
    form.required("table", &TableSummary::table, As::tableNumber);
    form.required("round", &TableSummary::round);
    form.required("phase", &TableSummary::phase);
    form.required("outcome", &TableSummary::outcome);
    form.required("players", &TableSummary::players,
                  "Empty, except to hosts, while the table is locked and its workshop is not.");
    form.required("solved", &TableSummary::solved, "The workshop's puzzle, whatever it has played since.");
    form.optional("solvedMs", &TableSummary::solvedAfter, "How long that took.");
    form.merged(&TableSummary::progress);
    form.merged(&TableSummary::care);
  }
};

struct Overview {
  static constexpr std::string_view type = "tables";
  std::vector<TableSummary> tables;
  bool operator==(const Overview&) const = default;

  static void describe(auto& form) {
    form.about("Follows a workshop's welcome, and then comes at most five times a second.");
    form.required("tables", &Overview::tables, "Each replaces the last for its table.");
  }
};

}  // namespace tileturn::protocol

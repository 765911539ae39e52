#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "common/notation/moves.hpp"
#include "protocol/client_messages.hpp"

// What someone can ask for, by a key, a click or a line.
namespace tileturn::client {

// A slide on your turn, and a suggestion on another's.
struct Push {
  std::variant<Tile, Direction> what;
};

// An action whose `player` is still to be found, from a name or a seat's number.
struct ForSeat {
  std::string who;
  protocol::Action action;
};

// Seats with no device.
struct Newcomers {
  std::vector<std::string> names;
};

// The players to put first, as they were listed.
struct Reordering {
  std::string list;
};

enum class Level { gentle, steady, tough, fiendish };
constexpr auto spellings(Level) {
  return spelled("gentle", "steady", "tough", "fiendish");
}

// A puzzle that depends on the size, which is the room's unless named.
struct SizedPuzzle {
  std::optional<int> size;
  std::variant<Level, WrittenMoves> what;
};

struct NextRound {};

// Steps of the walk-through, back if negative. It stops at either end.
struct Stride {
  static constexpr int toTheEnd = 1'000'000;

  int steps = 1;
};

// For the server. A `Sit` with no name uses the one given at the start.
struct Order {
  std::variant<Push, ForSeat, Newcomers, Reordering, SizedPuzzle, NextRound, Stride, protocol::Action> wish;
  std::optional<int> table;
  bool forMover = false;  // The host moves, even for a player who has a device.
};

// What the client can tell without asking the server.
enum class Subject { board, status, invite, help, hostLink, tables };
constexpr auto spellings(Subject) {
  return spelled("board", "status", "invite", "help", "hostlink", "tables");
}

struct Enquiry {
  Subject subject = Subject::status;
  std::optional<int> table;
};

// A puzzle to make by sliding tiles on the screen.
struct Building {
  std::optional<int> size;
  std::optional<int> table;
};

// A look back at a round: its summary, unless one move or all of them are asked for.
struct Reviewing {
  std::optional<int> round;
  std::optional<int> move;
  bool allMoves = false;
};

enum class Errand { watch, quit };
constexpr auto spellings(Errand) {
  return spelled("watch", "quit");
}

using Request = std::variant<Order, Enquiry, Building, Reviewing, Errand>;

}  // namespace tileturn::client

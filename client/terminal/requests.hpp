#pragma once

#include <string>
#include <variant>

#include "protocol/client_messages.hpp"

// What someone can ask for, by a key, a click or a line.
namespace tileturn::client {

// A slide on your turn, and a suggestion on another's.
struct Push {
  std::variant<Tile, Direction> what;
};

// A player to remove, by name or as "#2" for the second seat.
struct Removal {
  std::string who;
};

// For the server. A `Sit` with no name uses the one given at the start.
using Order = std::variant<Push, Removal, protocol::Action>;

// For the client itself.
enum class Errand { board, status, invite, help, watch, quit };
constexpr auto spellings(Errand) {
  return spelled("board", "status", "invite", "help", "watch", "quit");
}

using Request = std::variant<Order, Errand>;

inline protocol::NewPuzzle newPuzzleOfSize(int size) {
  return {.settings = {.size = size}};
}

}  // namespace tileturn::client

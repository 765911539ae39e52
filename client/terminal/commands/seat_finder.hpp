#pragma once

#include "client/core/mirror.hpp"

// From a name or a seat's number to a player.
namespace tileturn::client {

struct Seat {
  std::optional<int> table;  // Only when seen from a workshop's own room.
  int number = 1;
  protocol::Player player;
};

// The room's own seats, or in a workshop those at `table`, or at all of them.
std::vector<Seat> seatsAt(const Mirror& room, std::optional<int> table);

// Those that "Ana", "#2" or "2" could mean.
std::vector<Seat> matching(const std::vector<Seat>& seats, std::string_view who);

// Anything that could mean two is an error that lists them.
Result<Seat, std::string> findSeat(const std::vector<Seat>& seats, std::string_view who);

}  // namespace tileturn::client

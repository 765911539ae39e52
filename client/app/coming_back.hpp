#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/app/command_line.hpp"
#include "client/core/seat_memory.hpp"
#include "protocol/client_messages.hpp"

// How a later visit finds the seat of an earlier one.
namespace tileturn::client {

// What a room is remembered by. `invitation` is the link that its server gave, if any.
std::string memoryKey(RoomAddress room, const std::optional<std::string>& invitation);

// First with all that is remembered, and last with none of it.
std::vector<protocol::Join> joinsToTry(const Presence& presence, SeatMemory& memory);

// One line, with a command to paste into a shell.
std::string wayBack(const JoinCommand& command);

}  // namespace tileturn::client

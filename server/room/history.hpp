#pragma once

#include <vector>

#include "server/room/room.hpp"

// What a room's records add up to. Both give an error, with the cause, for records that do not replay.
namespace tileturn::room {

Result<Room, std::string> replay(const std::vector<Record>& records);

// The moves of every round that has started.
Result<protocol::RoomLog, std::string> moveLog(const std::string& code, const std::vector<Record>& records);

}  // namespace tileturn::room

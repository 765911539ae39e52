#pragma once

#include "server/engine/ports.hpp"

namespace tileturn::engine {

// Tells the operator of stored events: in the metrics, and in the server's log, where moves are at debug
// level. People go by their ids there, since the log outlives the room.
void reportActivity(const RoomCode& code, const protocol::Events& events, Metrics& metrics);

}  // namespace tileturn::engine

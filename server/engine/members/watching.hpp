#pragma once

#include <functional>

#include "server/engine/ports.hpp"

// Watch codes. The database knows which group each leads to, and the group which of its rooms.
namespace tileturn::engine {

// The code by which to find the engine that runs a room: its own, or for a watch code that of its group.
// Answers on `loop`, unless it can at once. A watch code that leads nowhere is given back.
void findGroup(EventLog& log, Loop& loop, const RoomCode& code,
               std::function<void(Result<RoomCode, Refusal>)> done);

}  // namespace tileturn::engine

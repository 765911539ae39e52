#pragma once

#include <functional>

#include "server/engine/ports.hpp"

// What is done to a room's log without the room in memory. Each answers on `ports.loop`.
namespace tileturn::engine {

using RoomMade = std::function<void(Result<protocol::CreatedRoom, Refusal>)>;
void makeRoom(Ports ports, const protocol::SettingsChange& settings, RoomMade done);

using MoveLogRead = std::function<void(Result<protocol::RoomLog, Refusal>)>;
void readMoveLog(Ports ports, const RoomCode& code, MoveLogRead done);

}  // namespace tileturn::engine

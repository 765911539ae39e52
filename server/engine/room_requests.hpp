#pragma once

#include <functional>

#include "protocol/codec.hpp"
#include "server/engine/ports.hpp"

// What is done without a room in memory. Each answers on `ports.loop`.
namespace tileturn::engine {

using RoomMade = std::function<void(Result<protocol::CreatedRoom, Refusal>)>;
void makeRoom(Ports ports, const protocol::SettingsChange& settings, const RoomMade& done);
void makeWorkshop(Ports ports, const protocol::WorkshopRequest& request, const RoomMade& done);

using PuzzleMade = std::function<void(Result<protocol::AnswerKey, Refusal>)>;
void makePuzzle(Ports ports, const protocol::SettingsChange& settings, const PuzzleMade& done);

using MoveLogRead = std::function<void(Result<protocol::RoomLog, Refusal>)>;
void readMoveLog(Ports ports, const RoomCode& code, MoveLogRead done);

}  // namespace tileturn::engine

#pragma once

#include <functional>
#include <stop_token>

#include "protocol/codec.hpp"
#include "server/engine/ports.hpp"

// What is done without a room in memory. Each answers on `ports.loop`.
namespace tileturn::engine {

struct Asker {
  std::string name;        // Under which their searches take turns with others'.
  std::stop_token hungUp;  // If that comes during the search, there is no answer.
};

using RoomMade = std::function<void(Result<protocol::CreatedRoom, Refusal>)>;
void makeRoom(Ports ports, const protocol::SettingsChange& settings, const RoomMade& done,
              const Asker& asker = {});
void makeWorkshop(Ports ports, const protocol::WorkshopRequest& request, const RoomMade& done,
                  const Asker& asker = {});

using PuzzleMade = std::function<void(Result<protocol::AnswerKey, Refusal>)>;
void makePuzzle(Ports ports, const protocol::SettingsChange& settings, const PuzzleMade& done,
                const Asker& asker = {});

// These two answer on a thread that gives way to all others, where the answer can be put to use as well.
using MoveLogRead = std::function<void(Result<protocol::RoomLog, Refusal>)>;
void readMoveLog(EventLog& log, const RoomCode& code, MoveLogRead done);
using PeopleRead = std::function<void(Result<protocol::PeopleResults, Refusal>)>;
void readPeople(EventLog& log, const RoomCode& code, PeopleRead done);

}  // namespace tileturn::engine

#pragma once

#include "server/room/decide.hpp"

// Who may send which command, and when. The same checks refuse a command and leave it out of `can`.
namespace tileturn::room {

// Whatever else may be wrong with its fields.
std::optional<Refusal> objectionTo(const Request& request, const protocol::Action& action);

// The commands that meet no such objection.
CommandSet permitted(const Request& request);

// Says what the phase is.
Refusal wrongPhase(const Round& round);

}  // namespace tileturn::room

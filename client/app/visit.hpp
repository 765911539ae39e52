#pragma once

#include "client/app/command_line.hpp"
#include "client/terminal/mode.hpp"

// A visit to a room, from the first request to the exit.
namespace tileturn::client {

Exit play(const PlayCommand& command);
Exit join(const JoinCommand& command);
Exit erase(const DeleteCommand& command);

}  // namespace tileturn::client

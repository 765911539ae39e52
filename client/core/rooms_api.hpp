#pragma once

#include <string>

#include "client/core/address.hpp"
#include "protocol/server_messages.hpp"

// The server's HTTP routes. Each call blocks, and its error is a sentence for the user.
namespace tileturn::client {

Result<protocol::CreatedRoom, std::string> createRoom(const ServerAddress& server,
                                                      const protocol::SettingsChange& settings);

Result<protocol::CreatedRoom, std::string> createWorkshop(const ServerAddress& server,
                                                          const protocol::SettingsChange& settings,
                                                          int tables);

Result<protocol::RoomInfo, std::string> lookUpRoom(const RoomAddress& room);

}  // namespace tileturn::client

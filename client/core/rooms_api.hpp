#pragma once

#include <optional>
#include <string>

#include "client/core/address.hpp"
#include "protocol/http_bodies.hpp"

// The server's HTTP routes. Each call blocks, and its error is a sentence for the user.
namespace tileturn::client {

// The same site by https, if its plain address redirects there. Asked first, so that no secret goes in the
// clear.
Result<ServerAddress, std::string> locate(const ServerAddress& server);

// With `tables`, a workshop.
Result<protocol::CreatedRoom, std::string> createRoom(const ServerAddress& server,
                                                      const protocol::SettingsChange& settings,
                                                      std::optional<int> tables, const std::string& password);

// A token gets an answer even when its address has made too many wrong guesses.
Result<protocol::RoomInfo, std::string> lookUpRoom(const RoomAddress& room, const std::string& token = "");

// Gives the reason if it was not deleted.
std::optional<std::string> deleteRoom(const RoomAddress& room, const std::string& hostToken);

}  // namespace tileturn::client

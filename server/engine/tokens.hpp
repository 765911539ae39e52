#pragma once

#include <string>
#include <string_view>

#include "server/engine/ports.hpp"

namespace tileturn::engine {

room::TokenHash hashToken(std::string_view token);

std::string newHostToken(Entropy& entropy);
RoomCode newRoomCode(Entropy& entropy);

struct Identity {
  room::Actor actor;
  std::string token;
};

// Who is joining: the owner of the token, or else a newcomer with a fresh one.
Result<Identity, Refusal> identify(const room::Room& room, const protocol::Join& join, Entropy& entropy);

}  // namespace tileturn::engine

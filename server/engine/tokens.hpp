#pragma once

#include <string>
#include <string_view>

#include "server/engine/ports.hpp"

namespace tileturn::engine {

room::TokenHash hashToken(std::string_view token);

// In a time that says nothing of either.
bool isSameSecret(std::string_view one, std::string_view other);

room::Token newToken(Entropy& entropy);

// `family` is how it must start.
RoomCode newRoomCode(Entropy& entropy, std::string_view family = "");

enum class Access { none, member, host };
Access accessOf(const RoomCode& code, const room::Secrets& secrets, std::string_view token);

struct Identity {
  room::Actor actor;
  std::string token;
};

// Who is joining: the owner of the token, or else a newcomer with a fresh one.
Result<Identity, Refusal> identify(const RoomCode& code, const room::Room& room, const protocol::Join& join,
                                   Entropy& entropy);

}  // namespace tileturn::engine

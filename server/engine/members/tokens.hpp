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
room::Codes newTableCodes(Entropy& entropy, const RoomCode& workshop, int count);

// The same for each attempt, so that asking again reserves no further code.
RoomCode watchCodeFor(const RoomCode& code, const room::Room& room, int attempt);

// What a token shows its holder to be. A player is anyone who has ever sat there. A watch code has tokens of
// its own, since one that the room's code knew would let its holder guess at that without limit.
enum class Access { none, spectator, player, host };
Access accessOf(const RoomCode& code, const room::Room& room, std::string_view token);

// A further host token, from an operator. Its signature spares the database a question about every wrong
// token, but a backup is enough to forge that. So the access that one gives must wait for
// EventLog::hasHostLink.
room::Token newHostLink(const room::Room& room, Entropy& entropy);
bool isHostLink(const room::Room& room, std::string_view token);

// For someone who joins without one. The same key gives the same token.
std::string newMemberToken(const RoomCode& code, const room::Room& room,
                           const std::optional<std::string>& joinKey, Entropy& entropy);

}  // namespace tileturn::engine

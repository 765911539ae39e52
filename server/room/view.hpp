#pragma once

#include "server/room/seats/presence.hpp"

namespace tileturn::room {

// What everyone sees. It takes the Game and not the Room, so no secret is within its reach.
protocol::State view(const Game& game, const Presence& presence, Instant now);

// Most records are only moves and turns. They change no player, name or list of rounds, which are the dear
// parts of a view, so theirs can leave those empty.
bool isMerePlay(const Record& record);
protocol::State viewOfPlay(const Game& game, const Presence& presence, Instant now);

}  // namespace tileturn::room

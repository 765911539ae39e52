#pragma once

#include <optional>

#include "server/room/decide.hpp"

// Who gets into a room, under which id, and at which seat.
namespace tileturn::room {

// The id for someone who is to be named. Once there are many, it is that of someone who came and went without
// playing, so that coming and going cannot fill a room.
MemberId idForNewcomer(const Game& game, const Presence& presence);

// The same for a spectator, who keeps their id until then.
MemberId idOnBeingNamed(const Game& game, const Presence& presence, const MemberId& spectator);

// The free seats, and in the lobby those whose holders have been away past the grace and have never moved.
int seatsToBeHad(const Game& game, const Presence& presence, Instant now);

// What must happen before a newcomer can sit: nothing, or the freeing of one of those seats.
Result<Events, Refusal> makeSpace(const Game& game, const Presence& presence, Instant now);

// A locked room is open only to those with a token.
std::optional<Refusal> objectionToNewcomer(const Game& game, const Actor& actor, const protocol::Join& join);

// A returning member or a plain spectator causes no events. The host, and whoever has a name, always get in.
Result<Events, Refusal> decideJoin(const Request& request, const protocol::Join& join);

}  // namespace tileturn::room

#pragma once

#include <optional>

#include "server/room/room.hpp"

namespace tileturn::room {

// The limits on one room. What a player can use up lasts a round at most, and the host has more in reserve.
std::optional<Refusal> objectionToGrowth(const Game& game, const Actor& actor, const Events& events);

}  // namespace tileturn::room

#pragma once

#include "server/room/presence.hpp"

namespace tileturn::room {

// What everyone sees. It takes the Table and not the Room, so no secret is within its reach.
protocol::State view(const Table& table, const Presence& presence, Instant now);

}  // namespace tileturn::room

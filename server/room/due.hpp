#pragma once

#include <optional>

#include "server/room/seats/presence.hpp"

// What follows by itself, with no command: the clock waiting for absent players, the end of a round, the
// grace running out, the turn passing, a walk-through playing.
namespace tileturn::room {

// A clock that waits for its players is noted this often while it runs. So after a crash the log says, to
// within this, when they were last there.
constexpr Millis betweenClockNotes = std::chrono::minutes(1);

bool isAnythingDue(const Game& game, const Presence& presence, Instant now);

// Applies the record, then all that falls due, which it adds to the record. Gives what the room is to be
// told.
protocol::Events enact(Room& room, Record& record, const Presence& presence);

// When time alone will next change the room or its view.
std::optional<Instant> nextDeadline(const Game& game, const Presence& presence, Instant now);

}  // namespace tileturn::room

#pragma once

#include <optional>
#include <vector>

#include "server/room/room.hpp"

namespace tileturn::room {

// The one count of a round's moves and hints: for its result, its review and the host's table of results.
protocol::RoundResult resultSoFar(const Game& game, Instant now);

// The present round, unless it has not started or nobody has played in it. Its players are ids.
std::optional<protocol::RoundSummary> summarizeRound(const Game& game, Instant now);

// At a workshop's table: every such round, the present one last, with the names that its players have now.
std::vector<protocol::RoundSummary> summarizeRounds(const Game& game, Instant now);

}  // namespace tileturn::room

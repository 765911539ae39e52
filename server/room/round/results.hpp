#pragma once

#include <optional>
#include <vector>

#include "server/room/room.hpp"

namespace tileturn::room {

// The one count of a round's moves and hints: for its result, its review and the host's table of results.
protocol::RoundResult resultSoFar(const Game& game, Instant now);

// Of a round that has just ended. It says what kind of puzzle it was, but not how a host's own was made.
protocol::PastRound entryFor(const Round& round, const Secrets& secrets, Instant now);

// Unless it has not ended, or no tile was moved in it. The oldest gives way in a list that is full.
void addRound(const Round& round, std::vector<protocol::PastRound>& list, protocol::Totals& totals);

// The present round, unless it has not started or nobody has sat in it. Its players are ids.
std::optional<protocol::RoundSummary> summarizeRound(const Game& game, Instant now);

// Those that the game lists and then the present one, with the names that their players have now.
std::vector<protocol::RoundSummary> summarizeRounds(const Game& game, Instant now);

}  // namespace tileturn::room

#pragma once

#include <optional>
#include <vector>

#include "server/room/room.hpp"

namespace tileturn::room {

protocol::RoundResult resultSoFar(const Table& table, Instant now);

// The present round, unless it has not started or nobody has played in it.
std::optional<protocol::RoundSummary> summarizeRound(const Table& table, Instant now);

// At a workshop's table: every such round, the present one last.
std::vector<protocol::RoundSummary> summarizeRounds(const Table& table, Instant now);

}  // namespace tileturn::room

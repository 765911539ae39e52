#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/room/workshop/tables.hpp"

// Who sits at which of a workshop's tables.
namespace tileturn::room {

// The table that a token's owner last sat at.
const WorkshopTable* tableOf(const Tables& tables, const TokenHash& token);

Result<Accepted, Refusal> seatNewcomer(const Tables& tables, const std::string& name, const TokenHash& token,
                                       Instant now);

struct Journey {
  int from = 0;
  MemberId player;
  int to = 0;
};

// All get up before any sits down, so their tables may be full until then. `byInvitation` lets the workshop
// move them again by itself.
std::optional<Refusal> reseat(Draft& draft, const std::vector<Journey>& journeys, bool byInvitation);

// One move that gives company to someone whom the invitation left alone. It never leaves another alone, and
// disturbs no table that has begun to move tiles.
std::optional<Journey> nextPairing(const Tables& tables);

// What gives a member their new name at the other tables that know them.
std::map<int, Events> renameElsewhere(const Tables& tables, const Room& table, const MemberRenamed& renamed);

// Gives each name among a table's events the number that sets it apart in the whole workshop.
void numberNamesakes(const Tables& tables, const Game& table, Events& events);

}  // namespace tileturn::room

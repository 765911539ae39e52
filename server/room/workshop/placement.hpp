#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/room/decide.hpp"

// Who sits at which of a workshop's tables. Tables go by their numbers, from 1.
namespace tileturn::room {

struct WorkshopTable {
  int number = 0;
  std::string code;
  const Room* room = nullptr;  // Null if its log is damaged.
  const Presence* presence = nullptr;
};
using Tables = std::vector<WorkshopTable>;

// The table that a token's owner last sat at.
const WorkshopTable* tableOf(const Tables& tables, const TokenHash& token);

Result<Accepted, Refusal> seatNewcomer(const Tables& tables, const std::string& name, const TokenHash& token,
                                       Instant now);

struct Transfer {
  const WorkshopTable& from;
  MemberId player;
  const WorkshopTable& to;
  std::optional<MemberId> swap;  // Who comes the other way.
  bool byInvitation = false;
};

Result<Accepted, Refusal> decideTransfer(const Transfer& transfer);

// One move that gives company to someone whom the invitation left alone. It never leaves another alone, and
// disturbs no table that has begun to move tiles.
std::optional<Transfer> nextPairing(const Tables& tables);

// What gives a member their new name at the other tables that know them.
std::map<int, Events> renameElsewhere(const Tables& tables, const Room& table, const MemberRenamed& renamed);

}  // namespace tileturn::room

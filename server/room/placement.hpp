#pragma once

#include <optional>
#include <vector>

#include "server/room/room.hpp"

// Who sits at which of a workshop's tables.
namespace tileturn::room {

// In order, with null for one that cannot be reached. The functions here give places in this list.
using Tables = std::vector<const Room*>;

// The table that a token's owner last sat at.
std::optional<std::size_t> tableOf(const Tables& tables, const TokenHash& token);

Result<std::size_t, Refusal> tableForNewcomer(const Tables& tables);

struct Transfer {
  std::size_t from = 0;
  MemberId player;
  std::size_t to = 0;
  bool byInvitation = false;
  bool operator==(const Transfer&) const = default;
};

// One move that gives company to someone whom the invitation left alone. It never leaves another alone, and
// disturbs no table that has begun to move tiles.
std::optional<Transfer> nextPairing(const Tables& tables);

// Someone's coming to a table: their id there, and what it records.
struct Arrival {
  MemberId player;
  Events events;
  CommandId lastId = 0;
};

Arrival arrivalOfNewcomer(const Room& table, const std::string& name, const TokenHash& token);

// They bring their name, tokens and last command id.
Result<Arrival, Refusal> arrivalFrom(const Room& from, const Room& to, const Transfer& transfer);

}  // namespace tileturn::room

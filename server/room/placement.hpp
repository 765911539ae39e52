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
  std::optional<MemberId> swap;  // Who comes the other way.
};

// One move that gives company to someone whom the invitation left alone. It never leaves another alone, and
// disturbs no table that has begun to move tiles.
std::optional<Transfer> nextPairing(const Tables& tables);

// Why it cannot be made, if it cannot.
std::optional<Refusal> objectionToTransfer(const Room& from, const Room& to, const Transfer& transfer);

// What a player takes from one table to another.
struct Traveller {
  std::string name;
  std::vector<TokenHash> tokens;
  CommandId lastId = 0;
  bool device = true;
  bool byInvitation = false;
};

// They must have a seat there.
Traveller travellerFrom(const Room& table, const MemberId& player, bool byInvitation);

// One record at one table: someone comes, someone goes, or one takes the other's place.
struct Reseating {
  std::optional<SeatFreed> leaver;
  std::optional<protocol::Cause> comer;  // Their id here, and the last command id that they have used.
  Events welcome;
};

// The table comes to know them, by their old id if they have been here before.
Reseating introduce(const Room& table, const Traveller& traveller);

// The same, with a seat: the leaver's, or a free one. If there is neither, they can only watch.
Reseating seatAt(const Room& table, const Traveller& traveller,
                 std::optional<SeatFreed> leaver = std::nullopt);

}  // namespace tileturn::room

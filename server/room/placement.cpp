#include "server/room/placement.hpp"

#include <algorithm>
#include <fmt/core.h>
#include <tuple>

#include "server/room/commands.hpp"

namespace tileturn::room {
namespace {

const std::vector<Seat>& seatsAt(const Room& room) {
  return room.table.seating.seats();
}

bool isOpen(const Room* room) {
  return room != nullptr && !room->table.locked;
}

// Locking keeps newcomers out, and does not stop those inside from being paired.
bool isUndisturbed(const Room* room) {
  return room != nullptr && room->table.round.tilesMoved == 0 && room->table.round.phase != Phase::ended;
}

// The first of the tables that rank lowest, among those that suit and have a free seat.
template <typename Test, typename Rank>
std::optional<std::size_t> bestOf(const Tables& tables, Test suits, Rank rank) {
  std::optional<std::size_t> best;
  for (std::size_t index = 0; index < tables.size(); ++index) {
    if (!suits(tables[index]) || tables[index]->table.seating.isFull()) continue;
    if (!best || rank(*tables[index]) < rank(*tables[*best])) best = index;
  }
  return best;
}

std::optional<Transfer> companyFor(const Tables& tables, std::size_t alone) {
  const auto smallest = bestOf(
      tables,
      [&](const Room* room) {
        return room != tables[alone] && isUndisturbed(room) && !seatsAt(*room).empty();
      },
      [](const Room& room) { return seatsAt(room).size(); });
  if (smallest) return Transfer{alone, seatsAt(*tables[alone]).front().player, *smallest, true};

  // Tables fill in order, so the latest arrivals are at the last.
  for (std::size_t index = tables.size(); index-- > 0;) {
    if (!isUndisturbed(tables[index]) || !tables[index]->table.seating.isFull()) continue;
    const auto& seats = seatsAt(*tables[index]);
    const auto latest =
        std::find_if(seats.rbegin(), seats.rend(), [](const Seat& seat) { return seat.byInvitation; });
    if (latest != seats.rend()) return Transfer{index, latest->player, alone, true};
  }
  return std::nullopt;
}

std::optional<MemberId> formerIdAt(const Room& table, const Traveller& traveller) {
  for (const TokenHash& token : traveller.tokens) {
    if (const auto known = table.secrets.members.find(token); known != table.secrets.members.end())
      return known->second;
  }
  return std::nullopt;
}

// A move that a crash cut short leaves someone seated at both tables, and making it again completes it.
bool isSeatedAt(const Room& table, const Traveller& traveller) {
  const auto id = formerIdAt(table, traveller);
  return id && table.table.seating.find(*id) != nullptr;
}

}  // namespace

std::optional<std::size_t> tableOf(const Tables& tables, const TokenHash& token) {
  std::optional<std::size_t> watched;
  for (std::size_t index = 0; index < tables.size(); ++index) {
    if (tables[index] == nullptr) continue;
    const auto& [table, secrets] = *tables[index];
    const auto member = secrets.members.find(token);
    if (member == secrets.members.end() || secrets.movedTo.contains(member->second)) continue;
    if (table.seating.find(member->second) != nullptr) return index;
    watched = index;
  }
  return watched;
}

Result<std::size_t, Refusal> tableForNewcomer(const Tables& tables) {
  const auto best = bestOf(tables, isOpen, [](const Room& room) {
    const std::size_t seated = seatsAt(room).size();
    return std::tuple{room.table.round.phase == Phase::ended, seated == 0, seated > 1};
  });
  if (best) return *best;
  return Refusal{ErrorCode::roomFull, "No table has a free seat. You can watch instead."};
}

std::optional<Transfer> nextPairing(const Tables& tables) {
  for (std::size_t index = 0; index < tables.size(); ++index) {
    const Room* room = tables[index];
    if (!isUndisturbed(room) || seatsAt(*room).size() != 1 || !seatsAt(*room).front().byInvitation) continue;
    if (auto transfer = companyFor(tables, index)) return transfer;
  }
  return std::nullopt;
}

std::optional<Refusal> objectionToTransfer(const Room& from, const Room& to, const Transfer& transfer) {
  if (from.table.seating.find(transfer.player) == nullptr) return noSuchSeat(transfer.player);
  const Traveller traveller = travellerFrom(from, transfer.player, false);
  if (&from == &to || (transfer.swap && isSeatedAt(to, traveller)))
    return Refusal{ErrorCode::badMessage, fmt::format("{} is already at that table.", traveller.name)};
  if (transfer.swap && to.table.seating.find(*transfer.swap) == nullptr) return noSuchSeat(*transfer.swap);
  if (transfer.swap || !to.table.seating.isFull() || isSeatedAt(to, traveller)) return std::nullopt;
  return Refusal{ErrorCode::roomFull,
                 fmt::format("Table {} is full. Swap with someone there instead.", transfer.to + 1)};
}

Traveller travellerFrom(const Room& table, const MemberId& player, bool byInvitation) {
  Traveller traveller{.name = table.table.names.at(player),
                      .lastId = table.lastIdOf(player),
                      .device = table.table.seating.find(player)->device,
                      .byInvitation = byInvitation};
  for (const auto& [token, member] : table.secrets.members) {
    if (member == player) traveller.tokens.push_back(token);
  }
  return traveller;
}

Reseating introduce(const Room& table, const Traveller& traveller) {
  const auto formerId = formerIdAt(table, traveller);
  const MemberId id = formerId.value_or(nextPlayerId(table.table));
  Reseating change{.comer = protocol::Cause{id, std::max(traveller.lastId, table.lastIdOf(id))}};
  change.welcome.push_back(formerId ? Event(MemberRenamed{id, traveller.name})
                                    : MemberAdded{id, traveller.name});
  for (const TokenHash& token : traveller.tokens) change.welcome.emplace_back(TokenIssued{id, token});
  return change;
}

Reseating seatAt(const Room& table, const Traveller& traveller, std::optional<SeatFreed> leaver) {
  Reseating change = introduce(table, traveller);
  change.leaver = std::move(leaver);
  if (!isSeatedAt(table, traveller) && (change.leaver || !table.table.seating.isFull()))
    change.welcome.emplace_back(SeatTaken{change.comer.value().by, traveller.device, traveller.byInvitation});
  return change;
}

}  // namespace tileturn::room

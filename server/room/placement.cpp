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

}  // namespace

std::optional<std::size_t> tableOf(const Tables& tables, const TokenHash& token) {
  const auto table = std::find_if(tables.begin(), tables.end(), [&](const Room* room) {
    if (room == nullptr) return false;
    const auto member = room->secrets.members.find(token);
    return member != room->secrets.members.end() && !room->secrets.movedTo.contains(member->second);
  });
  return table == tables.end() ? std::nullopt : std::optional<std::size_t>(table - tables.begin());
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

Arrival arrivalOfNewcomer(const Room& table, const std::string& name, const TokenHash& token) {
  const MemberId player = nextPlayerId(table.table);
  return {player, {MemberAdded{player, name, token}, SeatTaken{.player = player, .byInvitation = true}}};
}

Result<Arrival, Refusal> arrivalFrom(const Room& from, const Room& to, const Transfer& transfer) {
  const Seat* seat = from.table.seating.find(transfer.player);
  if (seat == nullptr) return noSuchSeat(transfer.player);
  const std::string& name = from.table.names.at(transfer.player);
  if (&from == &to) return Refusal{ErrorCode::badMessage, fmt::format("{} is already at that table.", name)};

  std::vector<TokenHash> newTokens;
  std::optional<MemberId> formerId;
  for (const auto& [token, member] : from.secrets.members) {
    if (member != transfer.player) continue;
    const auto known = to.secrets.members.find(token);
    if (known == to.secrets.members.end()) {
      newTokens.push_back(token);
    } else {
      formerId = known->second;
    }
  }

  Arrival arrival{.player = formerId.value_or(nextPlayerId(to.table))};
  arrival.lastId = std::max(from.lastIdOf(transfer.player), to.lastIdOf(arrival.player));
  arrival.events.push_back(formerId ? Event(MemberRenamed{arrival.player, name})
                                    : MemberAdded{arrival.player, name});
  for (const TokenHash& token : newTokens) arrival.events.emplace_back(TokenIssued{arrival.player, token});
  // A move that a crash cut short has left them seated at both tables, and this one completes it.
  if (to.table.seating.find(arrival.player) != nullptr) return arrival;
  if (to.table.seating.isFull())
    return Refusal{ErrorCode::roomFull, fmt::format("Table {} is full.", transfer.to + 1)};
  arrival.events.emplace_back(SeatTaken{arrival.player, seat->device, transfer.byInvitation});
  return arrival;
}

}  // namespace tileturn::room

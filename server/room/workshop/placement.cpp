#include "server/room/workshop/placement.hpp"

#include <algorithm>
#include <tuple>

#include "server/room/capacity.hpp"
#include "server/room/rules.hpp"
#include "server/room/seats/arrivals.hpp"

namespace tileturn::room {
namespace {

// What a player takes from one table to another.
struct Traveller {
  std::string name;
  std::vector<TokenHash> tokens;
  CommandId lastId = 0;
  Member member;
  bool device = true;
  std::optional<std::string> person;  // Empty for a newcomer.
};

const Seating& seatingAt(const WorkshopTable& table) {
  return table.room->game.seating;
}

// Locking keeps newcomers out, and does not stop those inside from being paired.
bool isUndisturbed(const WorkshopTable& table) {
  return table.room != nullptr && table.room->game.round.played.empty() &&
         table.room->game.round.phase != Phase::ended;
}

// The first of the tables that rank lowest, among those that suit.
template <typename Test, typename Rank>
const WorkshopTable* bestOf(const Tables& tables, Test suits, Rank rank) {
  const WorkshopTable* best = nullptr;
  for (const WorkshopTable& table : tables) {
    if (table.room != nullptr && suits(table) && (best == nullptr || rank(table) < rank(*best)))
      best = &table;
  }
  return best;
}

std::optional<Transfer> companyFor(const Tables& tables, const WorkshopTable& alone) {
  const WorkshopTable* smallest = bestOf(
      tables,
      [&](const WorkshopTable& table) {
        return &table != &alone && isUndisturbed(table) && !seatingAt(table).seats().empty() &&
               !seatingAt(table).isFull();
      },
      [](const WorkshopTable& table) { return seatingAt(table).seats().size(); });
  if (smallest != nullptr)
    return Transfer{alone, seatingAt(alone).seats().front().player, *smallest, {}, true};

  // Tables fill in order, so the latest arrivals are at the last.
  for (std::size_t index = tables.size(); index-- > 0;) {
    const WorkshopTable& table = tables[index];
    if (!isUndisturbed(table) || !seatingAt(table).isFull()) continue;
    const auto& seats = seatingAt(table).seats();
    const auto latest =
        std::find_if(seats.rbegin(), seats.rend(), [](const Seat& seat) { return seat.byInvitation; });
    if (latest != seats.rend()) return Transfer{table, latest->player, alone, {}, true};
  }
  return std::nullopt;
}

Traveller travellerFrom(const Room& room, const MemberId& player) {
  const Seat* seat = room.game.seating.find(player);
  Traveller traveller{.name = room.game.names.at(player),
                      .lastId = room.lastIdOf(player),
                      .member = room.game.members.at(player),
                      .device = seat == nullptr || seat->device};
  traveller.person = traveller.member.person.value_or(room.game.personAt(player));
  for (const auto& [token, member] : room.secrets.members) {
    if (member == player) traveller.tokens.push_back(token);
  }
  return traveller;
}

std::optional<MemberId> holderOfTokens(const Room& room, const Traveller& traveller) {
  for (const TokenHash& token : traveller.tokens) {
    if (const auto known = room.secrets.members.find(token); known != room.secrets.members.end())
      return known->second;
  }
  return std::nullopt;
}

std::optional<MemberId> formerIdAt(const Room& room, const Traveller& traveller) {
  if (!traveller.person) return std::nullopt;
  for (const auto& [id, member] : room.game.members) {
    if (member.person.value_or(room.game.personAt(id)) == traveller.person) return id;
  }
  // Earlier releases stored no `person`, and in them a token never changed hands.
  const auto holder = holderOfTokens(room, traveller);
  return holder && !traveller.member.person && !room.game.members.at(*holder).person ? holder : std::nullopt;
}

void addArrival(Events& events, const WorkshopTable& table, const Traveller& traveller, bool byInvitation) {
  const auto formerId = formerIdAt(*table.room, traveller);
  const MemberId id = formerId ? *formerId : idForNewcomer(table.room->game, *table.presence);
  if (!formerId) events.emplace_back(MemberAdded{id, traveller.name, "", traveller.person});
  if (formerId || traveller.member.namedByHost)
    events.emplace_back(MemberRenamed{id, traveller.name, traveller.member.namedByHost});
  for (const TokenHash& token : traveller.tokens) events.emplace_back(TokenIssued{id, token});
  if (traveller.lastId > 0) events.emplace_back(LastIdBrought{id, traveller.lastId});
  events.emplace_back(SeatTaken{id, traveller.device, byInvitation, traveller.member.hasMoved});
}

// Adds one direction of a transfer: the leaving first, so that in a swap the seat is free.
std::optional<Refusal> addJourney(Accepted& change, const WorkshopTable& from, const MemberId& player,
                                  const WorkshopTable& to, bool byInvitation) {
  if (seatingAt(from).find(player) == nullptr) return noSuchSeat(player);
  const Traveller traveller = travellerFrom(*from.room, player);
  const auto sitsThere = [&](const std::optional<MemberId>& id) {
    return id && seatingAt(to).find(*id) != nullptr;
  };
  if (sitsThere(formerIdAt(*to.room, traveller)) || sitsThere(holderOfTokens(*to.room, traveller)))
    return refuse(ErrorCode::badMessage, "refusal.workshop.alreadyThere", {{"name", traveller.name}});

  Events& leaving = change.atTables[from.number];
  leaving.insert(leaving.begin(), SeatFreed{player, !byInvitation, to.code});
  Events& coming = change.atTables[to.number];
  addArrival(coming, to, traveller, byInvitation);
  return objectionToGrowth(to.room->game, {.isHost = !byInvitation}, coming);
}

}  // namespace

const WorkshopTable* tableOf(const Tables& tables, const TokenHash& token) {
  const WorkshopTable* watched = nullptr;
  for (const WorkshopTable& table : tables) {
    if (table.room == nullptr) continue;
    const Secrets& secrets = table.room->secrets;
    const auto member = secrets.members.find(token);
    if (member == secrets.members.end() || secrets.movedTo.contains(member->second)) continue;
    if (seatingAt(table).find(member->second) != nullptr) return &table;
    watched = &table;
  }
  return watched;
}

Result<Accepted, Refusal> seatNewcomer(const Tables& tables, const std::string& name, const TokenHash& token,
                                       Instant now) {
  const auto seatAt = [&](const WorkshopTable& table) -> std::optional<Events> {
    auto events = makeSpace(table.room->game, *table.presence, now);
    if (!events || table.room->game.locked) return std::nullopt;
    addArrival(*events, table, {.name = name, .tokens = {token}}, true);
    return objectionToGrowth(table.room->game, {}, *events) ? std::nullopt : std::optional(*events);
  };
  const WorkshopTable* best = bestOf(tables, seatAt, [](const WorkshopTable& table) {
    const std::size_t seated = seatingAt(table).seats().size();
    return std::tuple{seatingAt(table).isFull(), table.room->game.round.phase == Phase::ended, seated == 0,
                      seated > 1};
  });
  if (best == nullptr) return refuse(ErrorCode::roomFull, "refusal.workshop.full");
  return Accepted{.atTables = {{best->number, seatAt(*best).value()}}};
}

Result<Accepted, Refusal> decideTransfer(const Transfer& transfer) {
  const auto& [from, player, to, swap, byInvitation] = transfer;
  Accepted change;
  if (auto refusal = addJourney(change, from, player, to, byInvitation)) return *refusal;
  if (auto refusal = swap ? addJourney(change, to, *swap, from, false) : std::nullopt) return *refusal;
  if (swap || !seatingAt(to).isFull()) return change;
  return refuse(ErrorCode::roomFull, "refusal.workshop.tableFull", {{"table", to.number}});
}

std::optional<Transfer> nextPairing(const Tables& tables) {
  for (const WorkshopTable& table : tables) {
    if (!isUndisturbed(table)) continue;
    const auto& seats = seatingAt(table).seats();
    if (seats.size() != 1 || !seats.front().byInvitation) continue;
    if (auto transfer = companyFor(tables, table)) return transfer;
  }
  return std::nullopt;
}

std::map<int, Events> renameElsewhere(const Tables& tables, const Room& table, const MemberRenamed& renamed) {
  const Traveller person = travellerFrom(table, renamed.member);
  std::map<int, Events> events;
  for (const WorkshopTable& other : tables) {
    if (other.room == nullptr || other.room == &table) continue;
    if (const auto id = formerIdAt(*other.room, person))
      events[other.number] = {MemberRenamed{*id, renamed.name, renamed.byHost}};
  }
  return events;
}

}  // namespace tileturn::room

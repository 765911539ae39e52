#include "server/room/workshop/placement.hpp"

#include <algorithm>
#include <tuple>

#include "server/room/capacity.hpp"
#include "server/room/rules.hpp"
#include "server/room/seats/arrivals.hpp"
#include "server/room/seats/labels.hpp"

namespace tileturn::room {
namespace {

// What a player takes from one table to another.
struct Traveller {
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

std::optional<Journey> companyFor(const Tables& tables, const WorkshopTable& alone) {
  const WorkshopTable* smallest = bestOf(
      tables,
      [&](const WorkshopTable& table) {
        return &table != &alone && isUndisturbed(table) && !seatingAt(table).seats().empty() &&
               !table.room->game.isFull();
      },
      [](const WorkshopTable& table) { return seatingAt(table).seats().size(); });
  if (smallest != nullptr)
    return Journey{alone.number, seatingAt(alone).seats().front().player, smallest->number};

  // Tables fill in order, so the latest arrivals are at the last.
  for (std::size_t index = tables.size(); index-- > 0;) {
    const WorkshopTable& table = tables[index];
    if (!isUndisturbed(table) || !table.room->game.isFull() || seatingAt(table).seats().size() < 3) continue;
    const auto& seats = seatingAt(table).seats();
    const auto latest =
        std::find_if(seats.rbegin(), seats.rend(), [](const Seat& seat) { return seat.byInvitation; });
    if (latest != seats.rend()) return Journey{table.number, latest->player, alone.number};
  }
  return std::nullopt;
}

Traveller travellerFrom(const Room& room, const MemberId& player) {
  const Seat* seat = room.game.seating.find(player);
  Traveller traveller{.lastId = room.lastIdOf(player),
                      .member = room.game.members.at(player),
                      .device = seat == nullptr || seat->device,
                      .person = room.game.personOf(player)};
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
    if (room.game.personOf(id) == traveller.person) return id;
  }
  // Earlier releases stored no `person`, and in them a token never changed hands.
  const auto holder = holderOfTokens(room, traveller);
  return holder && !traveller.member.person && !room.game.members.at(*holder).person ? holder : std::nullopt;
}

void addArrival(Events& events, const WorkshopTable& table, const Traveller& traveller, bool byInvitation) {
  const auto formerId = formerIdAt(*table.room, traveller);
  const MemberId id = formerId ? *formerId : idForNewcomer(table.room->game, *table.presence);
  const Member& member = traveller.member;
  if (!formerId) events.emplace_back(MemberAdded{id, member.name, "", traveller.person, member.namesake});
  if (formerId || member.namedByHost)
    events.emplace_back(MemberRenamed{id, member.name, member.namedByHost, member.namesake});
  for (const TokenHash& token : traveller.tokens) events.emplace_back(TokenIssued{id, token});
  if (traveller.lastId > 0) events.emplace_back(LastIdBrought{id, traveller.lastId});
  events.emplace_back(SeatTaken{id, traveller.device, byInvitation, member.hasMoved});
}

bool isSeatedAt(const Room& room, const Traveller& traveller) {
  const auto sitsThere = [&](const std::optional<MemberId>& id) {
    return id && room.game.seating.find(*id) != nullptr;
  };
  return sitsThere(formerIdAt(room, traveller)) || sitsThere(holderOfTokens(room, traveller));
}

int namesakeInWorkshop(const Tables& tables, const std::string& name, const std::string& person) {
  return firstFreeNamesake(name, 1, [&](const std::string& label) {
    return std::ranges::any_of(tables, [&](const WorkshopTable& table) {
      const MemberId* holder = table.room != nullptr ? holderOfLabel(table.room->game, label) : nullptr;
      return holder != nullptr && table.room->game.personOf(*holder) != person;
    });
  });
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
    addArrival(*events, table, {.tokens = {token}, .member = {.name = name}}, true);
    return objectionToGrowth(table.room->game, {}, *events) ? std::nullopt : std::optional(*events);
  };
  const WorkshopTable* best = bestOf(tables, seatAt, [](const WorkshopTable& table) {
    const std::size_t seated = seatingAt(table).seats().size();
    return std::tuple{table.room->game.isFull(), table.room->game.round.phase == Phase::ended, seated == 0,
                      seated > 1};
  });
  if (best == nullptr) return refuse(ErrorCode::roomFull, "refusal.workshop.full");
  return Accepted{.atTables = {{best->number, seatAt(*best).value()}}};
}

std::optional<Refusal> reseat(Draft& draft, const std::vector<Journey>& journeys, bool byInvitation) {
  std::vector<Traveller> travellers;
  for (const auto& [from, player, to] : journeys) {
    const Room& room = draft.roomAt(from);
    if (room.game.seating.find(player) == nullptr) return noSuchSeat(player);
    if (isSeatedAt(draft.roomAt(to), travellers.emplace_back(travellerFrom(room, player))))
      return refuse(ErrorCode::badMessage, "refusal.workshop.alreadyThere",
                    {{"name", room.game.nameOf(player)}});
  }
  for (const auto& [from, player, to] : journeys)
    draft.add(from, {SeatFreed{player, !byInvitation, draft.tables().at(to - 1).code}});
  for (auto traveller = travellers.begin(); const Journey& journey : journeys) {
    const WorkshopTable& table = draft.tables().at(journey.to - 1);
    if (table.room->game.isFull())
      return refuse(ErrorCode::roomFull, "refusal.workshop.tableFull", {{"table", table.number}});
    Events arrival;
    addArrival(arrival, table, *traveller++, byInvitation);
    if (auto refusal = objectionToGrowth(table.room->game, {.isHost = !byInvitation}, arrival))
      return refusal;
    draft.add(table.number, arrival);
  }
  return std::nullopt;
}

std::optional<Journey> nextPairing(const Tables& tables) {
  for (const WorkshopTable& table : tables) {
    if (!isUndisturbed(table) || table.room->game.isFull()) continue;
    const auto& seats = seatingAt(table).seats();
    if (seats.size() != 1 || !seats.front().byInvitation) continue;
    if (auto journey = companyFor(tables, table)) return journey;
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

// Whoever comes from another table has brought theirs.
void numberNamesakes(const Tables& tables, const Game& table, Events& events) {
  for (Event& event : events) {
    if (auto* added = std::get_if<MemberAdded>(&event); added != nullptr && added->namesake == 0)
      added->namesake =
          namesakeInWorkshop(tables, added->name, added->person.value_or(table.personAt(added->member)));
    if (auto* renamed = std::get_if<MemberRenamed>(&event); renamed != nullptr && renamed->namesake == 0)
      renamed->namesake = namesakeInWorkshop(tables, renamed->name, table.personOf(renamed->member));
  }
}

}  // namespace tileturn::room

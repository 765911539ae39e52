#include "server/engine/requests/inspection.hpp"

#include <algorithm>

#include "server/engine/rooms/room_group.hpp"
#include "server/room/review/people.hpp"
#include "server/room/round/results.hpp"
#include "server/room/seats/arrivals.hpp"

namespace tileturn::engine {
namespace {

template <typename Value>
void tellOnceStored(RoomGroup& group, Value value, Told<Value> done) {
  group.afterCommit([value = std::move(value), done = std::move(done)](const Refusal* lost) {
    lost == nullptr ? done(value) : done(*lost);
  });
}

protocol::Hosting hostingOf(LiveRoom& room) {
  const auto& [game, secrets] = room.room();
  const room::Tables tables =
      game.isWorkshop() ? room.group().workshop()->rules().tables() : room::Tables{{.room = &room.room()}};
  return {.createdAt = room.group().createdAt(),
          .keptUntil = room.group().keptUntil(),
          .round = game.round.number,
          .series = game.series,
          .people = room::countPeople(tables),
          .setup = room::changeGiving(secrets.prepared)};
}

template <typename Value>
Told<Value> onceHostLinkIsConfirmed(RoomGroup& group, const std::string& token, const Told<Value>& done) {
  return [&log = group.ports().log, code = group.code(), token, done](const Result<Value, Refusal>& value) {
    log.hasHostLink(code, hashToken(token), [=](const Result<bool, LogError>& isGood) {
      if (!isGood) return done(refusalFor(isGood.error()));
      *isGood ? done(value) : done(refuse(ErrorCode::badToken, "refusal.token.host"));
    });
  };
}

// Null, once `done` has been told why, if any of its tables is damaged.
template <typename Value>
const room::Tables* settledTables(LiveRoom& workshop, const Told<Value>& done) {
  RoomGroup& group = workshop.group();
  const room::Workshop& rules = group.workshop()->rules();
  if (const auto damage = rules.damage()) {
    done(*damage);
    return nullptr;
  }
  group.settleDue(workshop, group.now());
  return &rules.tables();
}

}  // namespace

void inspect(LiveRoom& room, const RoomCode& askedBy, const std::string& token, Told<Inspection> done) {
  RoomGroup& group = room.group();
  group.catchUp(room);
  const room::Game& game = room.game();
  Inspection inspection{.group = group.code(),
                        .room = room.code(),
                        .state = room.publisher().shown(),
                        .names = game.names(),
                        .access = accessOf(askedBy, room.room(), token),
                        .seatsFree = game.isWorkshop()
                                         ? group.workshop()->rules().seatsToBeHad(group.now())
                                         : room::seatsToBeHad(game, room.presence(), group.now()),
                        .lastRoundPlayed = game.lastRoundPlayed};
  if (inspection.access == Access::host) {
    inspection.start = room.room().secrets.puzzle.start;
    inspection.hosting = hostingOf(room);
    if (isHostLink(room.room(), token)) done = onceHostLinkIsConfirmed(group, token, done);
  }
  if (askedBy.isForWatching()) {
    inspection.group = askedBy;
    inspection.seatsFree = 0;
    if (inspection.state.workshop) inspection.state.workshop->code = askedBy.text();
  }
  tellOnceStored(group, std::move(inspection), std::move(done));
}

void gatherResults(LiveRoom& workshop, Told<std::vector<protocol::TableResults>> done) {
  const room::Tables* tables = settledTables(workshop, done);
  if (tables == nullptr) return;
  std::vector<protocol::TableResults> results;
  for (const room::WorkshopTable& table : *tables)
    results.push_back({table.code, room::summarizeRounds(table.room->game, workshop.group().now())});
  tellOnceStored(workshop.group(), std::move(results), std::move(done));
}

void gatherPeople(LiveRoom& workshop, Told<protocol::PeopleResults> done) {
  if (const room::Tables* tables = settledTables(workshop, done))
    tellOnceStored(workshop.group(), room::resultsByPerson(*tables, workshop.group().now()), std::move(done));
}

// As the seated host, if one is here, so that the room is told of a look at the key.
void commandAsHost(LiveRoom& room, const protocol::Action& action, Told<protocol::Reply> done) {
  const auto caller = std::make_shared<Client>(nullptr, room.code(), nullptr);
  caller->room = &room;
  caller->caller = std::move(done);
  caller->actor = {.isHost = true};
  for (const room::Seat& seat : room.game().seating.seats()) {
    const ClientPtr client = room.audience().find(seat.player);
    if (client && client->actor->isHost) caller->actor = client->actor;
  }
  caller->inbox.emplace_back(protocol::Command{protocol::limits::exactInteger + 1, action});
  room.group().inboxes().serve(caller);
}

void weigh(LiveRoom& room, const Told<Worth>& done) {
  RoomGroup& group = room.group();
  const room::Game& game = room.game();
  const bool wasJoined = std::any_of(group.rooms().begin(), group.rooms().end(),
                                     [](const LiveRoom& each) { return !each.game().members.empty(); });
  const bool isSolo = game.settings.startOn == protocol::StartOn::firstMove && game.members.size() == 1;
  if (wasJoined && !isSolo) return done(Worth::keeping);
  const auto since = group.leftAloneSince();
  done(since && (!wasJoined || group.now() >= *since + game.settings.grace) ? Worth::makingWay
                                                                            : Worth::inUse);
}

}  // namespace tileturn::engine

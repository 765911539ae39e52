#include "server/engine/requests/inspection.hpp"

#include <algorithm>

#include "server/engine/rooms/room_group.hpp"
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

}  // namespace

void inspect(LiveRoom& room, const RoomCode& askedBy, const std::string& token, Told<Inspection> done) {
  RoomGroup& group = room.group();
  group.catchUp(room);
  const room::Game& game = room.game();
  Inspection inspection{.group = group.code(),
                        .room = room.code(),
                        .state = room.publisher().shown(),
                        .names = game.names,
                        .access = accessOf(askedBy, room.room(), token),
                        .seatsFree = game.isWorkshop()
                                         ? group.workshop()->rules().seatsToBeHad(group.now())
                                         : room::seatsToBeHad(game, room.presence(), group.now()),
                        .lastRoundPlayed = game.lastRoundPlayed};
  if (inspection.access == Access::host) inspection.start = room.room().secrets.puzzle.start;
  if (askedBy.isForWatching()) {
    inspection.group = askedBy;
    inspection.seatsFree = 0;
    if (inspection.state.workshop) inspection.state.workshop->code = askedBy.text();
  }
  tellOnceStored(group, std::move(inspection), std::move(done));
}

void gatherResults(LiveRoom& workshop, Told<std::vector<protocol::TableResults>> done) {
  RoomGroup& group = workshop.group();
  const room::Workshop& rules = group.workshop()->rules();
  if (const auto damage = rules.damage()) return done(*damage);
  const Instant now = group.now();
  group.settleDue(workshop, now);
  std::vector<protocol::TableResults> results;
  for (const room::WorkshopTable& table : rules.tables())
    results.push_back({table.code, room::summarizeRounds(table.room->game, now)});
  tellOnceStored(group, std::move(results), std::move(done));
}

// As the seated host, if one is here, so that the room is told.
void showKey(LiveRoom& room, Told<protocol::Reply> done) {
  const auto caller = std::make_shared<Client>(nullptr, room.code(), nullptr);
  caller->room = &room;
  caller->caller = std::move(done);
  caller->actor = {.isHost = true};
  for (const room::Seat& seat : room.game().seating.seats()) {
    const ClientPtr client = room.audience().find(seat.player);
    if (client && client->actor->isHost) caller->actor = client->actor;
  }
  caller->inbox.emplace_back(protocol::Command{protocol::limits::exactInteger + 1, protocol::Key{}});
  room.group().inboxes().serve(caller);
}

void weigh(LiveRoom& room, const Told<Worth>& done) {
  RoomGroup& group = room.group();
  const room::Game& game = room.game();
  const bool wasJoined = std::any_of(group.rooms().begin(), group.rooms().end(),
                                     [](const LiveRoom& each) { return !each.game().names.empty(); });
  const bool isSolo = game.settings.startOn == protocol::StartOn::firstMove && game.names.size() == 1;
  if (wasJoined && !isSolo) return done(Worth::keeping);
  const auto since = group.leftAloneSince();
  done(since && (!wasJoined || group.now() >= *since + game.settings.grace) ? Worth::makingWay
                                                                            : Worth::inUse);
}

}  // namespace tileturn::engine

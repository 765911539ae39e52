#include "server/engine/members/joining.hpp"

#include "server/engine/members/tokens.hpp"
#include "server/engine/rooms/room_group.hpp"
#include "server/room/seats/arrivals.hpp"

namespace tileturn::engine {
namespace {

using protocol::CloseCode;

void turnAway(const ClientPtr& client, const Refusal& refusal, CloseCode code) {
  if (LiveRoom* room = client->room) room->audience().dismiss(*client, room->game(), room->group().now());
  client->turnAway(refusal, code);
}

// What its address is counted as knowing. Someone with a watch code must learn nothing of the room's own.
const RoomCode& knownAs(const Client& client) {
  return client.watchesOnly() ? client.code.value() : client.room->group().code();
}

// The table that a token's owner has gone on to, or else the room that they knocked at.
Result<LiveRoom*, Refusal> destinationOf(LiveRoom& door, const room::TokenHash& token) {
  RoomGroup& group = door.group();
  if (door.game().isWorkshop()) {
    const room::WorkshopTable* table = room::tableOf(group.workshop()->rules().tables(), token);
    return table != nullptr ? group.find(table->code) : &door;
  }
  Result<LiveRoom*, Refusal> room = &door;
  for (std::size_t steps = 0; room && steps < group.rooms().size(); ++steps) {
    const room::Secrets& secrets = (*room)->room().secrets;
    const auto member = secrets.members.find(token);
    if (member == secrets.members.end() || !secrets.movedTo.contains(member->second)) break;
    room = group.find(secrets.movedTo.at(member->second));
  }
  return room;
}

Result<room::Actor, Refusal> identify(const LiveRoom& room, const protocol::Join& request,
                                      const room::TokenHash& token) {
  if (request.hostToken && accessOf(room.code(), room.room(), *request.hostToken) != Access::host)
    return refuse(ErrorCode::badToken, "refusal.token.host");
  const Access access =
      request.token ? accessOf(room.code(), room.room(), *request.token) : Access::spectator;
  if (access == Access::none || access == Access::host)
    return refuse(ErrorCode::badToken, "refusal.token.member");

  room::Actor actor{room::spectatorIdFor(token), token, request.hostToken.has_value()};
  const auto& members = room.room().secrets.members;
  if (const auto member = members.find(token); member != members.end()) {
    actor.id = member->second;
    actor.isKnown = true;
  } else if (!request.token && request.role == protocol::Role::player) {
    actor.id = room::idForNewcomer(room.game(), room.presence());
  } else if (actor.isHost) {
    actor.id = room::idOnBeingNamed(room.game(), room.presence(), actor.id);
  }
  return actor;
}

void admit(const ClientPtr& client, LiveRoom& room, const room::Actor& actor, room::Events events) {
  RoomGroup& group = room.group();
  client->room->audience().depart(*client, client->room->game(), group.now());
  group.attach(client, room);
  const Instant now = group.now();
  if (const ClientPtr older = room.audience().find(actor.id)) {
    room.audience().dismiss(*older, room.game(), now);
    group.afterCommit([older](const Refusal* /*lost*/) {
      older->turnAway(refuse(ErrorCode::replaced, "refusal.seat.replaced"), CloseCode::replaced);
    });
  }
  room.audience().admit(client, actor);
  if (client->guesses) client->guesses->noteUse(knownAs(*client), now);
  const auto keptUntil = actor.isHost ? group.renew(events) : std::nullopt;
  group.commit(room, {std::move(events)}, now);

  const protocol::CommandSet can = room.publisher().permitted(*client);
  protocol::Welcome opening{.you = actor.id,
                            .token = client->token,
                            .host = actor.isHost,
                            .lastId = room.room().lastIdOf(actor.id),
                            .state = room.publisher().shown(),
                            .room = (actor.watchesOnly ? client->code.value() : room.code()).text(),
                            .keptUntil = keptUntil,
                            .can = can,
                            .watchOnly = actor.watchesOnly};
  if (actor.watchesOnly && opening.state.workshop) opening.state.workshop->code = opening.room;
  Peer::Parts welcome = room.publisher().welcome(opening, room.game().round.log);
  const std::string overview =
      room.game().isWorkshop() ? protocol::encode(group.workshop()->overview().whole(actor.isHost)) : "";
  group.afterCommit([client, &room, welcome = std::move(welcome), overview, can](const Refusal* lost) {
    if (lost != nullptr) return turnAway(client, *lost, CloseCode::tryAgain);
    if (client->room == nullptr || client->peer == nullptr) return;
    client->catchUp();
    client->can = can;
    client->peer->sendInParts(welcome);
    if (!overview.empty()) client->peer->send(overview);
    room.audience().subscribe(*client);
  });
}

std::optional<Refusal> seatAtSomeTable(const ClientPtr& client, LiveWorkshop& workshop,
                                       const room::Actor& actor, const protocol::Join& request, Instant now) {
  LiveRoom& own = workshop.own();
  if (auto refusal = room::objectionToNewcomer(own.game(), actor, request)) return refusal;
  auto change = room::seatNewcomer(workshop.rules().tables(), request.name.value(), actor.tokenHash, now);
  if (!change) {
    own.audience().turnedAway().add(request.name.value(), now);
    own.group().catchUp(own);
    return change.error();
  }
  own.audience().turnedAway().remove(request.name.value());
  own.group().commit(own, std::move(*change), now);
  workshop.pairUpSoon();
  join(client, {.token = client->token, .hostToken = request.hostToken}, own.group().now());
  return std::nullopt;
}

std::optional<Refusal> admitWatcher(const ClientPtr& client, const protocol::Join& request,
                                    const room::TokenHash& token, Instant now) {
  if (request.hostToken || (!request.token && request.role == protocol::Role::player))
    return refuse(ErrorCode::notAllowed, "refusal.seat.watchOnly");
  LiveRoom& room = *client->room;
  if (accessOf(client->code.value(), room.room(), client->token) == Access::none)
    return refuse(ErrorCode::badToken, "refusal.token.member");
  const room::Actor actor{.id = room::spectatorIdFor(token), .tokenHash = token, .watchesOnly = true};
  const auto events = room::decideJoin({room.room(), room.presence(), actor, now}, request);
  if (!events) return events.error();
  admit(client, room, actor, {});
  return std::nullopt;
}

std::optional<Refusal> tryToJoin(const ClientPtr& client, protocol::Join request, Instant now) {
  if (client->actor) return refuse(ErrorCode::badMessage, "refusal.message.joined");
  LiveRoom& door = *client->room;
  RoomGroup& group = door.group();
  const RoomCode& signer = client->watchesOnly() ? client->code.value() : door.code();
  client->token = request.token ? *request.token
                                : newMemberToken(signer, door.room(), request.joinKey, group.ports().entropy);
  const room::TokenHash token = hashToken(client->token);
  if (client->watchesOnly()) return admitWatcher(client, request, token, now);
  const auto destination = destinationOf(door, token);
  if (!destination) return destination.error();
  LiveRoom& room = **destination;
  if (&room != &door) request.token = client->token;

  const auto actor = identify(room, request, token);
  if (room.game().isWorkshop()) {
    // The token may belong to the very table that cannot say so.
    if (!actor && !request.hostToken) return group.workshop()->rules().damage().value_or(actor.error());
    if (actor && !request.token && request.role == protocol::Role::player)
      return seatAtSomeTable(client, *group.workshop(), *actor, request, now);
  }
  if (!actor) return actor.error();

  auto events = room::decideJoin({room.room(), room.presence(), *actor, now}, request);
  if (!events) return events.error();
  if (auto refusal =
          actor->isKnown ? room.allowances().spendOnReturn(room.game(), *actor, now) : std::nullopt)
    return refusal;
  admit(client, room, *actor, std::move(*events));
  return std::nullopt;
}

}  // namespace

// With the very words that a wrong code would get.
bool turnsAwayGuesser(const ClientPtr& client, Instant now) {
  LiveRoom& door = *client->room;
  if (!client->guesses || client->guesses->mayLearnOf(knownAs(*client), now)) return false;
  const auto isKnown = [&](const std::optional<std::string>& token) {
    if (!token) return false;
    if (client->watchesOnly()) return accessOf(client->code.value(), door.room(), *token) != Access::none;
    const auto room = destinationOf(door, hashToken(*token));
    return room && accessOf((*room)->code(), (*room)->room(), *token) != Access::none;
  };
  const Client::Inbound& message = client->inbox.front();
  const auto* request = message ? std::get_if<protocol::Join>(&*message) : nullptr;
  if (request != nullptr && (isKnown(request->token) || isKnown(request->hostToken))) return false;
  turnAway(client, Guesses::tooMany(), CloseCode::refused);
  return true;
}

void join(const ClientPtr& client, const protocol::Join& request, Instant now) {
  if (const auto refusal = tryToJoin(client, request, now))
    client->room->publisher().answer(client, std::nullopt, *refusal);
}

void followToken(const ClientPtr& client) {
  room::Actor actor = client->actor.value();
  LiveRoom& room = **destinationOf(*client->room, actor.tokenHash);
  actor.id = room.room().secrets.members.at(actor.tokenHash);
  admit(client, room, actor, {});
}

}  // namespace tileturn::engine

#include "server/engine/live_room.hpp"
#include "server/engine/live_workshop.hpp"
#include "server/room/capacity.hpp"

namespace tileturn::engine {

// With the very words that a wrong code would get.
bool LiveRoom::turnsAwayGuesser(const ClientPtr& client, Instant now) {
  if (!client->guesses || !client->guesses->areUsedUp(now)) return false;
  const auto isKnown = [&](const std::optional<std::string>& token) {
    return token && (accessOf(code_, room_.secrets, *token) != Access::none ||
                     (workshop_ && workshop_->usher().tableOf(hashToken(*token))));
  };
  const Client::Inbound& message = client->inbox.front();
  const auto* request = message ? std::get_if<protocol::Join>(&*message) : nullptr;
  if (request != nullptr && (isKnown(request->token) || isKnown(request->hostToken))) return false;
  turnAway(client, Guesses::tooMany(), protocol::CloseCode::refused);
  return true;
}

void LiveRoom::turnAway(const ClientPtr& client, const Refusal& refusal, protocol::CloseCode code) {
  audience_.dismiss(*client, room_.table, ports_.loop.now());
  client->turnAway(refusal, code);
}

void LiveRoom::join(const ClientPtr& client, const protocol::Join& request, Instant now) {
  const auto refuse = [&](const Refusal& refusal) { publisher_.refuse(client, {std::nullopt, refusal}); };
  if (client->actor) return refuse({ErrorCode::badMessage, "This connection has already joined."});
  const auto identity = identify(code_, room_, request, ports_.entropy);
  if (workshop_ && leadsToTable(client, request, identity)) return;
  if (!identity && client->handedOver &&
      accessOf(code_, room_.secrets, request.token.value_or("")) == Access::none)
    return turnAway(client, databaseFailed("it lost the seat that was meant for you"),
                    protocol::CloseCode::tryAgain);
  if (!identity) return refuse(identity.error());

  const protocol::Join rejoin{.token = identity->token, .hostToken = request.hostToken};
  const auto& movedTo = room_.secrets.movedTo;
  if (const auto table = movedTo.find(identity->actor.id); table != movedTo.end())
    return handOver(client, RoomCode::parse(table->second).value(), rejoin);

  auto events = room::decideJoin(room_, identity->actor, request);
  if (!events) return refuse(events.error());
  if (const auto refusal = room::objectionToArrival(room_.table, audience_.presence(), journal_.allRecords(),
                                                    identity->actor, *events))
    return refuse(*refusal);
  if (room_.table.workshop) client->rejoin = std::make_unique<protocol::Join>(rejoin);
  admit(client, *identity, std::move(*events), now);
}

void LiveRoom::admit(const ClientPtr& client, const Identity& identity, room::Events events, Instant now) {
  const room::Actor& actor = identity.actor;
  if (const ClientPtr older = audience_.find(actor.id)) {
    audience_.dismiss(*older, room_.table, now);
    journal_.then([older](const Refusal* /*lost*/) {
      older->turnAway({ErrorCode::replaced, "This seat has been opened somewhere else."},
                      protocol::CloseCode::replaced);
    });
  }
  audience_.admit(client, actor);
  client->guesses.reset();
  commit({now, std::nullopt, std::move(events)});

  std::vector greeting{
      protocol::encode(protocol::Welcome{actor.id, identity.token, actor.isHost, room_.lastIdOf(actor.id),
                                         publisher_.shown(), room_.table.round.log, code_.text()})};
  if (workshop_) greeting.push_back(protocol::encode(workshop_->overview().whole(actor.isHost)));
  journal_.then([this, client, greeting = std::move(greeting)](const Refusal* lost) {
    if (lost != nullptr) return turnAway(client, *lost, protocol::CloseCode::tryAgain);
    for (const std::string& message : greeting) client->send(message);
    if (client->room == this) audience_.subscribe(*client);
  });
}

// At a workshop, takes care of whoever has a table or wants one. A table's token means nothing to `identify`
// here.
bool LiveRoom::leadsToTable(const ClientPtr& client, const protocol::Join& request,
                            const Result<Identity, Refusal>& identity) {
  if (!identity && !request.token) return false;
  const std::string& token = identity ? identity->token : *request.token;
  const protocol::Join rejoin{.token = token, .hostToken = request.hostToken};
  if (const auto table = workshop_->usher().tableOf(hashToken(token))) {
    handOver(client, *table, rejoin);
    return true;
  }
  // The token may belong to the very table that cannot say so.
  if (const auto trouble =
          request.token && !request.hostToken ? workshop_->usher().tableOutOfReach() : std::nullopt) {
    turnAway(client, *trouble, protocol::CloseCode::tryAgain);
    return true;
  }
  if (request.token || request.role != protocol::Role::player) return false;

  const auto objection = room::objectionToNewcomer(room_.table, identity->actor, request);
  const auto table = objection
                         ? *objection
                         : workshop_->usher().seatNewcomer(request.name.value(), identity->actor.tokenHash);
  if (table) {
    handOver(client, *table, rejoin);
  } else {
    publisher_.refuse(client, {std::nullopt, table.error()});
  }
  return true;
}

// The connection first gets all that this room has to say to it.
void LiveRoom::handOver(const ClientPtr& client, const RoomCode& table, const protocol::Join& rejoin) {
  client->held = true;
  afterCommit([this, client, table, rejoin](const std::optional<Refusal>& /*lost*/) {
    // A room that closes lets go of its clients, so this one is still there if it has this client.
    if (client->room != this || client->dismissed || stage_ == Stage::closed) return;
    emptySince_ = ports_.loop.now();
    audience_.release(client, room_.table, emptySince_);
    if (isOpen()) catchUp();

    client->held = false;
    client->handedOver = true;
    client->code = table;
    client->inbox.emplace_front(protocol::ClientMessage(rejoin));
    LiveRoom& next = directory_.roomAt(table);
    next.attach(client);
    next.serve(client);
  });
}

void LiveRoom::reseat(room::Reseating change, Stored stored) {
  const Instant now = ports_.loop.now();
  settleDue(now);
  if (change.comer) audience_.expect(change.comer->by, now);
  if (change.leaver) change.welcome.emplace(change.welcome.begin(), *change.leaver);
  commit({now, change.comer, std::move(change.welcome)});
  // Before the leaver is handed over, so that in a swap their new seat is there when they come.
  afterCommit(std::move(stored));
  if (const ClientPtr client = change.leaver ? audience_.find(change.leaver->player) : nullptr)
    handOver(client, RoomCode::parse(change.leaver->movedTo.value()).value(), *client->rejoin);
  reconsiderWaiting();
}

}  // namespace tileturn::engine

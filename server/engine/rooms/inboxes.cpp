#include "server/engine/rooms/inboxes.hpp"

#include <algorithm>

#include "server/engine/members/joining.hpp"
#include "server/engine/members/tokens.hpp"
#include "server/engine/rooms/database_questions.hpp"
#include "server/engine/rooms/room_group.hpp"

namespace tileturn::engine {
namespace {

// A join waits only if it comes by an operator's host link.
room::Decision vetJoin(const Client& client, const protocol::Join& join) {
  if (!join.hostToken || !isHostLink(client.room->room(), *join.hostToken)) return {};
  if (!client.enquiry || client.enquiry->awaited)
    return room::Question(room::HostLinkQuestion{hashToken(*join.hostToken)});
  return client.enquiry->refusal ? room::Decision(*client.enquiry->refusal) : room::Decision();
}

}  // namespace

void Inboxes::serve(const ClientPtr& client) {
  while (group_.isOpen() && client->room != nullptr && !client->inbox.empty()) {
    const Instant now = group_.now();
    group_.settleDue(*client->room, now);
    if (!client->actor && turnsAwayGuesser(client, now)) return;

    const Client::Inbound& next = client->inbox.front();
    const auto* asked = next ? std::get_if<protocol::Command>(&*next) : nullptr;
    room::Decision decision;
    if (next)
      decision =
          asked != nullptr ? decide(*client, *asked, now) : vetJoin(*client, std::get<protocol::Join>(*next));
    if (const auto* question = std::get_if<room::Question>(&decision)) return consult(client, *question);

    const Client::Inbound message = std::move(client->inbox.front());
    client->inbox.pop_front();
    if (std::exchange(client->enquiry, nullptr)) std::erase(waiting_, client);
    if (!message) {
      client->room->publisher().answer(client, message.error().id, message.error().refusal);
    } else if (const auto* command = std::get_if<protocol::Command>(&*message)) {
      carryOut(client, *command, std::move(decision), now);
    } else if (const auto* refusal = std::get_if<Refusal>(&decision)) {
      client->room->publisher().answer(client, std::nullopt, *refusal);
    } else {
      join(client, std::get<protocol::Join>(*message), now);
    }
  }
}

void Inboxes::reconsiderSoon() {
  if (waiting_.empty() || std::exchange(willReconsider_, true)) return;
  group_.ports().loop.post(guard_.wrap([this] {
    willReconsider_ = false;
    if (!group_.isOpen()) return;
    for (const ClientPtr& client : std::exchange(waiting_, {})) serve(client);
  }));
}

void Inboxes::refuseCallers(const Refusal& reason) {
  for (const ClientPtr& client : std::exchange(waiting_, {})) {
    client->enquiry.reset();
    if (client->caller) client->caller(reason);
  }
}

room::Decision Inboxes::decide(const Client& client, const protocol::Command& command, Instant now) const {
  if (!client.actor) return refuse(ErrorCode::badMessage, "refusal.message.joinFirst");
  if (client.enquiry && client.enquiry->refusal) return *client.enquiry->refusal;

  const auto token = room::isAmong<protocol::SeatLink>(command.action)
                         ? std::optional(newToken(group_.ports().entropy))
                         : std::nullopt;
  room::Request request{.room = client.room->room(),
                        .presence = client.room->presence(),
                        .actor = *client.actor,
                        .now = now,
                        .spareToken = token ? &*token : nullptr};
  if (client.enquiry) request.consultations = client.enquiry->consultations;
  LiveWorkshop* workshop = group_.workshop();
  return workshop != nullptr ? workshop->rules().decide(request, command)
                             : room::decideCommand(request, command);
}

void Inboxes::consult(const ClientPtr& client, const room::Question& question) {
  if (std::count(waiting_.begin(), waiting_.end(), client) == 0) waiting_.push_back(client);
  if (!client->enquiry) client->enquiry = std::make_unique<Enquiry>();
  Enquiry& enquiry = *client->enquiry;
  if (enquiry.awaited && enquiry.consultations.back().question == question) return;

  if (enquiry.awaited) enquiry.consultations.pop_back();
  enquiry.consultations.push_back({question});
  const CallbackGuard& guard = enquiry.awaited.emplace();
  const auto take = [this, &enquiry](const Result<room::Answer, Refusal>& answer) {
    enquiry.awaited.reset();
    answer ? void(enquiry.consultations.back().answer = *answer) : void(enquiry.refusal = answer.error());
    reconsiderSoon();
  };
  if (const auto* stored = std::get_if<room::DatabaseQuestion>(&question))
    return askDatabase(*client, *stored, guard, take);
  const Ports ports = group_.ports();
  ports.solver.submit({client->room->code(), question, guard.token(), ports.loop.bind(guard.wrap(take))});
}

void Inboxes::carryOut(const ClientPtr& client, const protocol::Command& command, room::Decision decision,
                       Instant now) {
  LiveRoom& room = *client->room;
  auto* change = std::get_if<room::Accepted>(&decision);
  const auto refusal =
      change != nullptr ? room.allowances().spend(room.game(), *client->actor, client->guesses, *change, now)
                        : std::get<Refusal>(decision);
  if (refusal) return room.publisher().answer(client, command.id, *refusal);

  if (change->signal) room.publisher().signal(*change->signal, client);
  if (change->vote) return group_.countVote(client, command.id, *change->vote);
  if (room::isAmong<protocol::Sit>(command.action)) room.audience().ballot().withdraw(client->actor->id);
  if (client->caller && !change->reply) change->reply.emplace();
  const auto reply = change->reply;
  const auto* added = room::firstOf<room::MemberAdded>(change->events);
  const bool becomesAnother =
      added != nullptr && !added->tokenHash.empty() && added->member != client->actor->id;
  if (!change->events.empty() || !change->atTables.empty()) {
    const auto cause =
        client->caller ? std::nullopt : std::optional(protocol::Cause{client->actor->id, command.id});
    group_.commit(room, std::move(*change), now, cause, client);
  }
  if (becomesAnother) followToken(client);
  if (LiveWorkshop* workshop =
          room.game().isWorkshop() && client->actor->isHost ? group_.workshop() : nullptr) {
    if (!command.table && room::isAmong<protocol::Start>(command.action)) workshop->pairUp();
    // So that the host has heard what a command did by the time of its answer.
    if (command.table || (reply && (reply->unapplied || reply->rooms))) workshop->overview().flush();
  }
  if (reply) room.publisher().answer(client, command.id, *reply);
}

}  // namespace tileturn::engine

#include <algorithm>

#include "server/engine/live_room.hpp"
#include "server/engine/live_workshop.hpp"
#include "server/room/capacity.hpp"

namespace tileturn::engine {

void LiveRoom::serve(const ClientPtr& client) {
  drainInbox(client);
  reconsiderWaiting();
}

void LiveRoom::drainInbox(const ClientPtr& client) {
  while (isServing() && client->room == this && !client->held && !client->inbox.empty()) {
    const Instant now = ports_.loop.now();
    settleDue(now);
    if (turnsAwayGuesser(client, now)) return;
    const Client::Inbound& message = client->inbox.front();
    if (!message) {
      publisher_.refuse(client, message.error());
    } else if (const auto* request = std::get_if<protocol::Join>(&*message)) {
      join(client, *request, now);
    } else if (!obey(client, std::get<protocol::Command>(*message), now)) {
      return;
    }
    if (client->dismissed) return;
    client->job.reset();
    client->inbox.pop_front();
  }
}

// A change may have overtaken a hint, which is then refused at once and its search stopped.
void LiveRoom::reconsiderWaiting() {
  for (const ClientPtr& client : std::exchange(waitingOnSolver_, {})) drainInbox(client);
}

// False while the command waits for the solver.
bool LiveRoom::obey(const ClientPtr& client, const protocol::Command& command, Instant now) {
  const auto refuse = [&](const Refusal& refusal) {
    publisher_.refuse(client, {command.id, refusal});
    return true;
  };
  if (!client->actor) return refuse({ErrorCode::badMessage, R"(The first message must be a "join".)"});
  if (workshop_) {
    const auto reach = room::reachOf(room_, *client->actor, command);
    if (!reach) return refuse(reach.error());
    if (*reach != room::Reach::workshop) return relay(client, command, *reach, now);
  } else if (const auto refusal = room::objectionToCommand(room_, *client->actor, command)) {
    return refuse(*refusal);
  }

  room::Decision decision = weigh(*client->actor, command.action, client->job.get(), nullptr, now);
  if (const auto* refusal = std::get_if<Refusal>(&decision)) return refuse(*refusal);
  if (const auto* question = std::get_if<room::Question>(&decision)) {
    consult(client, *question);
    return false;
  }

  auto& [events, reply] = std::get<room::Accepted>(decision);
  if (!events.empty())
    commit({now, protocol::Cause{client->actor->id, command.id}, std::move(events)},
           reply ? nullptr : client);
  if (reply) {
    reply->id = command.id;
    publisher_.reply(client, *reply);
  }
  return true;
}

// A workshop's command to its tables. It is recorded here even if only they can take it, so that its id has
// passed.
bool LiveRoom::relay(const ClientPtr& client, const protocol::Command& command, room::Reach reach,
                     Instant now) {
  if (const auto refusal = room::objectionToAnotherRecord(journal_.allRecords())) {
    publisher_.refuse(client, {command.id, *refusal});
    return true;
  }
  room::Decision own = room::Accepted{};
  if (reach == room::Reach::allTables)
    own = weigh(*client->actor, command.action, client->job.get(), nullptr, now);
  if (const auto* question = std::get_if<room::Question>(&own)) {
    consult(client, *question);
    return false;
  }
  if (const auto refusal =
          workshop_->objectionTo(command, std::get_if<Refusal>(&own), room::relayFrom(room_, reach, now))) {
    publisher_.refuse(client, {command.id, *refusal});
    return true;
  }

  auto* accepted = std::get_if<room::Accepted>(&own);
  commit({now, protocol::Cause{client->actor->id, command.id},
          accepted != nullptr ? std::move(accepted->events) : room::Events{}});
  const auto ownLoss = std::make_shared<std::optional<Refusal>>();
  journal_.then([ownLoss](const Refusal* lost) {
    if (lost != nullptr) *ownLoss = *lost;
  });

  client->held = true;
  const auto answer = [this, client, ownLoss, id = command.id](Result<protocol::Reply, Refusal> reply) {
    if (reply && !*ownLoss) {
      reply->id = id;
      publisher_.reply(client, *reply);
    } else {
      publisher_.refuse(client, {id, reply ? **ownLoss : reply.error()});
    }
    client->held = false;
    serve(client);
  };
  protocol::Command passed = command;
  if (accepted != nullptr && !command.table)
    passed.action = room::actionForTables(room_.table, command.action);
  workshop_->pass(passed, room::relayFrom(room_, reach, now), answer);
  return true;
}

void LiveRoom::consult(const ClientPtr& client, const room::Question& question) {
  if (std::count(waitingOnSolver_.begin(), waitingOnSolver_.end(), client) == 0)
    waitingOnSolver_.push_back(client);
  if (client->job && client->job->asks(question)) return;
  client->job = std::make_unique<SolverJob>(ports_, code_, question, SolverJob::Urgency::awaited,
                                            [this, client] { serve(client); });
}

room::Decision LiveRoom::weigh(const room::Actor& actor, const protocol::Action& action, const SolverJob* job,
                               const room::Relay* relay, Instant now) const {
  if (job != nullptr && job->refusal()) return *job->refusal();
  const auto token = std::holds_alternative<protocol::SeatLink>(action)
                         ? std::optional(newToken(ports_.entropy))
                         : std::nullopt;
  const bool walks =
      std::holds_alternative<protocol::Walk>(action) || std::holds_alternative<protocol::Reveal>(action);
  room::Decision decision =
      room::decideAction({.room = room_,
                          .presence = audience_.presence(),
                          .actor = actor,
                          .now = now,
                          .consultation = job != nullptr ? &job->consultation() : nullptr,
                          .relay = relay,
                          .spareToken = token ? &*token : nullptr,
                          .tablesStillPlay = walks && workshop_ && workshop_->isPuzzleInPlay(now)},
                         action);
  const auto* accepted = std::get_if<room::Accepted>(&decision);
  if (auto refusal = accepted != nullptr
                         ? room::objectionToGrowth(room_.table, journal_.allRecords(), accepted->events)
                         : std::nullopt)
    return *refusal;
  return decision;
}

}  // namespace tileturn::engine

#include <algorithm>

#include "server/engine/live_room.hpp"
#include "server/engine/tokens.hpp"
#include "server/room/due.hpp"
#include "server/room/view.hpp"

namespace tileturn::engine {

void LiveRoom::serve(const ClientPtr& client) {
  drainInbox(client);
  reconsiderWaiting();
}

void LiveRoom::drainInbox(const ClientPtr& client) {
  while (stage_ == Stage::open && !client->inbox.empty()) {
    // A deadline that has passed goes before any later message.
    const Instant now = ports_.loop.now();
    if (room::isAnythingDue(room_.table, audience_.presence(), now)) commit({now});
    const Client::Inbound& message = client->inbox.front();
    if (!message) {
      publisher_.refuse(client, message.error());
    } else if (const auto* request = std::get_if<protocol::Join>(&*message)) {
      join(client, *request, now);
    } else if (!obey(client, std::get<protocol::Command>(*message), now)) {
      if (std::count(waitingOnSolver_.begin(), waitingOnSolver_.end(), client) == 0)
        waitingOnSolver_.push_back(client);
      return;
    }
    client->job.reset();
    client->inbox.pop_front();
  }
}

// A change may have overtaken a hint, which is then refused at once and its search stopped.
void LiveRoom::reconsiderWaiting() {
  for (const ClientPtr& client : std::exchange(waitingOnSolver_, {})) drainInbox(client);
}

void LiveRoom::join(const ClientPtr& client, const protocol::Join& request, Instant now) {
  const auto refuse = [&](const Refusal& refusal) { publisher_.refuse(client, {std::nullopt, refusal}); };
  if (client->actor) return refuse({ErrorCode::badMessage, "This connection has already joined."});
  const auto identity = identify(room_, request, ports_.entropy);
  if (!identity) return refuse(identity.error());
  const room::Actor& actor = identity->actor;
  auto events = room::decideJoin(room_, actor, request);
  if (!events) return refuse(events.error());

  if (const ClientPtr older = audience_.find(actor.id)) {
    audience_.dismiss(*older, room_.table, now);
    journal_.then([older](const Refusal* /*lost*/) {
      older->turnAway({ErrorCode::replaced, "This seat has been opened somewhere else."},
                      protocol::CloseCode::replaced);
    });
  }
  audience_.admit(client, actor);
  commit({now, std::nullopt, std::move(*events)});

  const protocol::Welcome welcome{actor.id,           identity->token,
                                  actor.isHost,       room_.lastIdOf(actor.id),
                                  publisher_.shown(), room_.table.round.log};
  journal_.then([this, client, message = protocol::encode(welcome)](const Refusal* lost) {
    if (lost != nullptr) {
      audience_.dismiss(*client, room_.table, ports_.loop.now());
      return client->turnAway(*lost, protocol::CloseCode::tryAgain);
    }
    client->send(message);
    client->welcomed = true;
  });
}

// False while the command waits for the solver.
bool LiveRoom::obey(const ClientPtr& client, const protocol::Command& command, Instant now) {
  const auto refuse = [&](const Refusal& refusal) {
    publisher_.refuse(client, {command.id, refusal});
    return true;
  };
  if (!client->actor) return refuse({ErrorCode::badMessage, R"(The first message must be a "join".)"});
  const SolverJob* job = client->job.get();
  if (job != nullptr && job->refusal) return refuse(*job->refusal);

  room::Decision decision = room::decide(
      {room_, audience_.presence(), *client->actor, now, job != nullptr ? &job->consultation : nullptr},
      command);
  if (const auto* refusal = std::get_if<Refusal>(&decision)) return refuse(*refusal);
  if (const auto* question = std::get_if<room::Question>(&decision)) {
    if (job == nullptr || job->consultation.question != *question) askSolver(client, *question);
    return false;
  }

  auto& accepted = std::get<room::Accepted>(decision);
  if (!accepted.events.empty()) {
    commit({now, protocol::Cause{client->actor->id, command.id}, std::move(accepted.events)},
           accepted.answeredByReply ? nullptr : client);
  }
  if (accepted.answeredByReply) publisher_.reply(client, {command.id, std::move(accepted.key)});
  return true;
}

void LiveRoom::askSolver(const ClientPtr& client, const room::Question& question) {
  client->job = std::make_unique<SolverJob>(question);
  const std::stop_token stop = client->job->stop.get_token();
  const auto onAnswer = [client, stop](Result<room::Answer, Refusal> answer) {
    if (stop.stop_requested()) return;
    if (answer) {
      client->job->consultation.answer = std::move(*answer);
    } else {
      client->job->refusal = answer.error();
    }
    client->room->serve(client);
  };
  ports_.solver.submit({code_, question, stop, ports_.loop.bind(onAnswer)});
}

// If the solver is too busy, the next change asks again.
void LiveRoom::seekKey() {
  const auto wanted = room::keyWanted(room_);
  if (!wanted) return keyJob_.reset();
  if (keyJob_ && keyJob_->consultation.question == room::Question(*wanted)) return;
  keyJob_ = std::make_unique<SolverJob>(*wanted);
  const std::stop_token stop = keyJob_->stop.get_token();
  const auto onAnswer = [this, stop](const Result<room::Answer, Refusal>& answer) {
    if (stop.stop_requested()) return;
    keyJob_.reset();
    if (!answer || stage_ != Stage::open) return;
    commit({ports_.loop.now(), std::nullopt, {room::KeyFound{std::get<Route>(*answer)}}});
    reconsiderWaiting();
  };
  ports_.solver.submit({code_, *wanted, stop, ports_.loop.bind(onAnswer), false});
}

// Commits whatever time or a change of presence has brought about.
void LiveRoom::catchUp() {
  commit({ports_.loop.now()});
}

// Applies the record and all that follows from it, stores them as one, and tells the room. The update is the
// answer to `asker`, if there is one.
void LiveRoom::commit(room::Record record, const ClientPtr& asker) {
  protocol::Update update{.events = room::enact(room_, record, audience_.presence()),
                          .cause = asker ? record.cause : std::nullopt};
  update.state = room::view(room_.table, audience_.presence(), record.at);
  const Instant at = record.at;
  if (!record.events.empty()) journal_.add(std::move(record));
  publisher_.update(std::move(update), asker);
  setAlarm(at);
  seekKey();
}

}  // namespace tileturn::engine

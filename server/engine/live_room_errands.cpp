#include <algorithm>

#include "server/engine/live_room.hpp"

namespace tileturn::engine {

void LiveRoom::run(Errand errand) {
  if (stage_ == Stage::closed) return ports_.loop.bind(std::move(errand.done))(shuttingDown());
  errands_.push_back(std::move(errand));
  runErrands();
}

// As the seated host, if one is here, so that the room is told.
void LiveRoom::showKey(Answered done) {
  Errand errand{.action = protocol::Key{}, .done = std::move(done)};
  for (const room::Seat& seat : room_.table.seating.seats()) {
    const ClientPtr client = audience_.find(seat.player);
    if (client && client->actor->isHost) errand.actor = *client->actor;
  }
  run(std::move(errand));
}

void LiveRoom::runErrands() {
  while (isOpen() && !errands_.empty() && attempt(errands_.front())) errands_.pop_front();
  reconsiderWaiting();
}

// False while the errand waits for the solver.
bool LiveRoom::attempt(Errand& errand) {
  // At the workshop's own moment, so that all its clocks agree to the millisecond.
  const Instant now =
      errand.relay && !errand.job ? std::max(errand.relay->at, caughtUpTo_) : ports_.loop.now();
  settleDue(now);
  room::Decision decision =
      weigh(errand.actor, errand.action, errand.job.get(), errand.relay ? &*errand.relay : nullptr, now);
  if (const auto* question = std::get_if<room::Question>(&decision)) {
    if (!errand.job || !errand.job->asks(*question))
      errand.job = std::make_unique<SolverJob>(ports_, code_, *question, SolverJob::Urgency::awaited,
                                               [this] { runErrands(); });
    return false;
  }

  Result<protocol::Reply, Refusal> answer = protocol::Reply{};
  if (auto* accepted = std::get_if<room::Accepted>(&decision)) {
    commit({now, std::nullopt, std::move(accepted->events)});
    answer = accepted->reply.value_or(protocol::Reply{});
  } else {
    answer = std::get<Refusal>(decision);
  }
  afterCommit([done = std::move(errand.done), answer](const std::optional<Refusal>& lost) {
    lost ? done(*lost) : done(answer);
  });
  return true;
}

std::optional<Refusal> LiveRoom::objectionTo(const protocol::Action& action, const room::Relay& relay) const {
  if (!isOpen()) return std::nullopt;  // The errand will find out.
  const room::Decision decision = weigh({.isHost = true}, action, nullptr, &relay, relay.at);
  const auto* refusal = std::get_if<Refusal>(&decision);
  return refusal != nullptr ? std::optional(*refusal) : std::nullopt;
}

}  // namespace tileturn::engine

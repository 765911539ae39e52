#include "server/engine/publisher.hpp"

#include "server/engine/activity.hpp"

namespace tileturn::engine {
namespace {

// Clients count on from their last reading, so time merely passing is no news.
bool clockChanged(const protocol::State& before, const protocol::State& after) {
  const auto& [elapsed, limit, running] = after.clock;
  return running != before.clock.running || limit != before.clock.limit || after.round != before.round ||
         (!running && elapsed != before.clock.elapsed);
}

}  // namespace

void Publisher::update(protocol::Update&& update, const ClientPtr& asker) {
  update.hasClock = clockChanged(shown_, update.state);
  countPending_ = countPending_ || update.state.spectators != shown_.spectators;
  shown_.clock = update.state.clock;
  shown_.spectators = update.state.spectators;
  if (shown_.turn && shown_.turn->graceLeft && update.state.turn && update.state.turn->graceLeft) {
    // The same goes for a countdown, unless it has started afresh.
    if (update.state.turn->graceLeft <= shown_.turn->graceLeft)
      shown_.turn->graceLeft = update.state.turn->graceLeft;
  }
  const bool news = update.cause || !update.events.empty() || update.hasClock || update.state != shown_;
  if (!news && !countDue_ && !wholeStateDue_) return;

  // Welcomes since the last update each had a count of their own, so it is sent even if it is back where it
  // was.
  if (countPending_) shown_.spectators = -1;
  std::string message =
      wholeStateDue_ ? protocol::encodeWithWholeState(update) : protocol::encode(update, shown_);
  wholeStateDue_ = countPending_ = countDue_ = false;
  shown_ = std::move(update.state);

  const auto id = update.cause ? std::optional(update.cause->id) : std::nullopt;
  journal_.then([this, message = std::move(message), events = std::move(update.events), asker,
                 id](const Refusal* lost) mutable {
    if (lost == nullptr) {
      audience_.broadcast(std::move(message), shown_.players, asker);
      reportActivity(code_, shown_.names, events, metrics_);
    } else if (id) {
      asker->send(protocol::encode(protocol::Error{id, *lost}));
    }
  });
}

// A move is always stored first, so nothing is sent while the players and names are set aside.
void Publisher::updatePlay(protocol::Update&& update, const ClientPtr& asker) {
  auto players = std::exchange(shown_.players, {});
  auto names = std::exchange(shown_.names, {});
  this->update(std::move(update), asker);
  shown_.players = std::move(players);
  shown_.names = std::move(names);
}

void Publisher::overview(const protocol::Overview& forHosts, const protocol::Overview& forOthers) {
  const auto textOf = [](const protocol::Overview& news) {
    return news.tables.empty() ? "" : protocol::encode(news);
  };
  journal_.then([this, forHosts = textOf(forHosts), forOthers = textOf(forOthers)](const Refusal* lost) {
    if (lost != nullptr) return;
    for (const ClientPtr& client : audience_.clients()) {
      const std::string& message = client->actor && client->actor->isHost ? forHosts : forOthers;
      if (client->heard && !message.empty()) client->send(message);
    }
  });
}

void Publisher::reply(const ClientPtr& client, const protocol::Reply& reply) {
  answer(client, reply.id, protocol::encode(reply));
}

void Publisher::refuse(const ClientPtr& client, const protocol::Error& error) {
  ++metrics_.refusals;
  answer(client, error.id, protocol::encode(error));
}

// Even a refusal waits: its reason may be a move that is not stored yet.
void Publisher::answer(const ClientPtr& client, std::optional<protocol::CommandId> id, std::string message) {
  journal_.then([client, id, message = std::move(message)](const Refusal* lost) {
    client->send(lost == nullptr ? message : protocol::encode(protocol::Error{id, *lost}));
  });
}

}  // namespace tileturn::engine

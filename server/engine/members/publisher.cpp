#include "server/engine/members/publisher.hpp"

#include "server/engine/activity_log.hpp"

namespace tileturn::engine {
namespace {

// Clients count on from their last reading, so time merely passing is no news.
bool clockChanged(const protocol::State& before, const protocol::State& after) {
  const auto& [elapsed, limit, running] = after.clock;
  return running != before.clock.running || limit != before.clock.limit || after.round != before.round ||
         (!running && elapsed != before.clock.elapsed);
}

}  // namespace

void Publisher::update(protocol::Update&& update, const Permissions& permissions, const ClientPtr& asker) {
  if (std::any_of(update.events.begin(), update.events.end(),
                  [](const auto& event) { return room::isAmong<protocol::NewPuzzleEvent>(event); }))
    logParts_.clear();
  update.hasClock = update.hasClock || clockChanged(shown_, update.state);
  crowdUntold_ = crowdUntold_ || update.state.spectators != shown_.spectators;
  // Votes wait in the same way, but not their clearing.
  if (update.state.settings.votes && update.state.version == shown_.version &&
      update.state.votes != shown_.votes) {
    shown_.votes = update.state.votes;
    crowdUntold_ = true;
  }
  shown_.clock = update.state.clock;
  shown_.spectators = update.state.spectators;
  if (shown_.turn && shown_.turn->graceLeft && update.state.turn && update.state.turn->graceLeft) {
    // The same goes for a countdown, unless it has started afresh.
    if (update.state.turn->graceLeft <= shown_.turn->graceLeft)
      shown_.turn->graceLeft = update.state.turn->graceLeft;
  }
  const bool news = update.cause || !update.events.empty() || update.hasClock || update.state != shown_;
  UpdateLink link;
  if (!permissions_ || *permissions_ != permissions)
    link.permissions = permissions_ = std::make_shared<Permissions>(permissions);
  if (news || wholeStateDue_ || (std::exchange(countDue_, false) && isCountPending())) {
    // Welcomes since the last update each had counts of their own, so these are sent even if they are back
    // where they were.
    if (crowdUntold_) shown_.spectators = -1;
    if (crowdUntold_ && shown_.settings.votes) shown_.votes = {{gapTile, -1}};
    link.hasWorkshopCode =
        update.state.workshop && (wholeStateDue_ || update.state.workshop != shown_.workshop);
    link.nextMessage = wholeStateDue_ ? protocol::encode(update) : protocol::encode(update, shown_);
    wholeStateDue_ = crowdUntold_ = countDue_ = false;
    shown_ = std::move(update.state);
  } else if (!link.permissions) {
    return;
  }

  const auto id = update.cause ? std::optional(update.cause->id) : std::nullopt;
  journal_.then([this, link = std::move(link), events = std::move(update.events), asker,
                 id](const Refusal* lost) mutable {
    if (lost == nullptr) {
      audience_.broadcast(std::move(link), shown_.players, asker);
      reportActivity(code_, events, metrics_);
    } else if (id) {
      asker->send(protocol::encode(protocol::Error{id, *lost}));
    }
  });
}

// A move is always stored first, so nothing is sent while the parts that it cannot change are set aside.
void Publisher::updatePlay(protocol::Update&& update, const Permissions& permissions,
                           const ClientPtr& asker) {
  auto players = std::exchange(shown_.players, {});
  auto names = std::exchange(shown_.names, {});
  auto rounds = std::exchange(shown_.rounds, {});
  update.state.totals = shown_.totals;
  this->update(std::move(update), permissions, asker);
  shown_.rounds = std::move(rounds);
  shown_.players = std::move(players);
  shown_.names = std::move(names);
}

// The log's text is made once for all who come, which matters when it is megabytes long.
Peer::Parts Publisher::welcome(const protocol::Welcome& welcome, const protocol::Events& log) {
  const auto textFrom = [&](std::size_t first) {
    std::string text;
    for (std::size_t index = first; index < std::min(log.size(), first + eventsInPart); ++index)
      text.append(index == 0 ? "" : ",").append(protocol::encode(log[index]));
    return text;
  };
  while ((logParts_.size() + 1) * eventsInPart <= log.size())
    logParts_.push_back(std::make_shared<const std::string>(textFrom(logParts_.size() * eventsInPart)));

  Peer::Parts parts{std::make_shared<const std::string>(protocol::encodeUpToEndOfLog(welcome))};
  parts.insert(parts.end(), logParts_.begin(), logParts_.end());
  parts.push_back(std::make_shared<const std::string>(
      textFrom(logParts_.size() * eventsInPart).append(protocol::afterWelcomesLog)));
  return parts;
}

void Publisher::signal(const protocol::Signal& signal, const ClientPtr& sender) {
  journal_.then([this, message = protocol::encode(signal), sender](const Refusal* lost) {
    if (lost == nullptr) audience_.broadcast({message}, shown_.players, sender);
  });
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

// Even a refusal waits: its reason may be a move that is not stored yet.
void Publisher::answer(const ClientPtr& client, std::optional<protocol::CommandId> id,
                       Result<protocol::Reply, Refusal> answer) {
  if (!answer) ++metrics_.refusals;
  journal_.then([client, id, answer = std::move(answer)](const Refusal* lost) mutable {
    if (lost != nullptr) answer = *lost;
    if (client->caller) return client->caller(std::move(answer));
    if (answer) answer->id = id.value();
    client->send(answer ? protocol::encode(*answer) : protocol::encode(protocol::Error{id, answer.error()}));
  });
}

}  // namespace tileturn::engine

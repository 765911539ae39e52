#pragma once

#include <optional>

#include "server/engine/members/audience.hpp"
#include "server/engine/rooms/journal.hpp"

namespace tileturn::engine {

// Everything that a room says: in order, and only once what it reports is stored.
class Publisher {
 public:
  Publisher(const RoomCode& code, Journal& journal, Audience& audience, Metrics& metrics)
      : code_(code), journal_(journal), audience_(audience), metrics_(metrics) {}

  // What the audience has been told, or will have been when the journal catches up.
  const protocol::State& shown() const { return shown_; }
  protocol::CommandSet permitted(const Client& client) const { return permissions_->of(client); }
  void startFrom(protocol::State state) { shown_ = std::move(state); }

  // After a lost commit, the next update has the whole state.
  void forgetShown() {
    wholeStateDue_ = true;
    logParts_.clear();
    permissions_.reset();
  }

  // Encodes one update for all, unless there is nothing to tell. `asker` sent the command that caused it.
  void update(protocol::Update&& update, const Permissions& permissions, const ClientPtr& asker);

  // The same for a `viewOfPlay`, which will do unless the whole state is due.
  bool knowsWhoIsWho() const { return !wholeStateDue_; }
  void updatePlay(protocol::Update&& update, const Permissions& permissions, const ClientPtr& asker);

  // A changed count of spectators or votes waits for the next update or for this call, so that a crowd does
  // not cost a message from each to each.
  bool isCountPending() const { return crowdUntold_; }
  void flushCount() { countDue_ = true; }

  void signal(const protocol::Signal& signal, const ClientPtr& sender);

  // A workshop's news of its tables. Either may have none in it.
  void overview(const protocol::Overview& forHosts, const protocol::Overview& forOthers);

  void answer(const ClientPtr& client, std::optional<protocol::CommandId> id,
              Result<protocol::Reply, Refusal> answer);

  // Its text, with `log` in place of its own.
  Peer::Parts welcome(const protocol::Welcome& welcome, const protocol::Events& log);

 private:
  static constexpr std::size_t eventsInPart = 500;

  const RoomCode& code_;
  Journal& journal_;
  Audience& audience_;
  Metrics& metrics_;
  protocol::State shown_;
  std::shared_ptr<const Permissions> permissions_;
  Peer::Parts logParts_;  // Of the round so far.
  bool wholeStateDue_ = false;
  bool crowdUntold_ = false;
  bool countDue_ = false;
};

}  // namespace tileturn::engine

#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "protocol/client_messages.hpp"

namespace tileturn::client {

// Null unless it is a slide or the like.
const protocol::TurnAction* moveIn(const protocol::Action& action);

// Numbers commands, and keeps each until it is answered.
class Outbox {
 public:
  void add(protocol::Action action, std::optional<int> table = std::nullopt) {
    unsent_.push_back({++lastId_, std::move(action), table});
  }

  bool hasUnsent() const { return !unsent_.empty(); }
  const protocol::Command& sendNext();

  // Gives the command, unless it has been dropped.
  std::optional<protocol::Command> answered(protocol::CommandId id);
  void dropAll();

  // Drops the commands that are meant for one position, and says how many. Each builds on the one before, so
  // once one has failed a later one could fit only by chance.
  int dropMoves();

  // All that waits to be answered or sent, in order, but for pings.
  std::vector<const protocol::Command*> pending() const;

  // For a new connection. Commands above `lastStored` go out again under the same ids, which is what keeps
  // them from being applied twice. Returns those whose fate cannot be told.
  std::vector<protocol::Command> restart(protocol::CommandId lastStored);

 private:
  std::deque<protocol::Command> unanswered_;
  std::deque<protocol::Command> unsent_;
  protocol::CommandId lastId_ = 0;
};

}  // namespace tileturn::client

#pragma once

#include <vector>

#include "server/engine/callback_guard.hpp"
#include "server/engine/members/client.hpp"

namespace tileturn::engine {

class RoomGroup;

// Takes the messages of a group's clients, each client's in order: has the rules decide, and commits what
// they accept. A question to the solver or the database holds up only its own client.
class Inboxes {
 public:
  explicit Inboxes(RoomGroup& group) : group_(group) {}

  // Works through the client's inbox, as far as it can without waiting.
  void serve(const ClientPtr& client);

  // A change may have overtaken a hint, which is then refused at once and its search stopped.
  void reconsiderSoon();

  bool isIdle() const { return waiting_.empty(); }

  // Those with no connection to be closed.
  void refuseCallers(const Refusal& reason);

 private:
  room::Decision decide(const Client& client, const protocol::Command& command, Instant now) const;
  void consult(const ClientPtr& client, const room::Question& question);
  void carryOut(const ClientPtr& client, const protocol::Command& command, room::Decision decision,
                Instant now);

  RoomGroup& group_;
  std::vector<ClientPtr> waiting_;  // On an answer.
  bool willReconsider_ = false;
  CallbackGuard guard_;
};

}  // namespace tileturn::engine

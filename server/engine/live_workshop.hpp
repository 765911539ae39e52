#pragma once

#include "server/engine/overview.hpp"
#include "server/engine/usher.hpp"

namespace tileturn::engine {

// What a room has besides when it leads a workshop. Its tables run on the same loop, each with its own log.
class LiveWorkshop {
 public:
  // `onReady` is called when the tables have loaded. Nothing else may be asked before then.
  LiveWorkshop(Ports ports, RoomDirectory& directory, const LiveRoom& own, Publisher& publisher,
               Task onReady);

  bool isReady() const { return tables_.isReady(); }
  Overview& overview() { return overview_; }
  Usher& usher() { return usher_; }

  int seatsFree() const;
  bool isPuzzleInPlay(Instant now) const;

  // Why a command for one table or for all would change nothing, given what the workshop's own room made of
  // it.
  std::optional<Refusal> objectionTo(const protocol::Command& command, const Refusal* own,
                                     const room::Relay& relay) const;

  // `done` is called in a later task, once the tables have stored it and the overview has told of it.
  void pass(const protocol::Command& command, const room::Relay& relay, Answered done);

 private:
  void passToTable(std::size_t table, const protocol::Action& action, const room::Relay& relay,
                   Answered done);
  void passToAll(const protocol::Action& action, const room::Relay& relay, const Answered& done);

  Ports ports_;
  const room::Room& own_;
  Overview overview_;
  WorkshopTables tables_;
  Usher usher_;
  Lifeline lifeline_;
};

}  // namespace tileturn::engine

#pragma once

#include <map>
#include <optional>
#include <vector>

#include "client/core/pacing.hpp"
#include "protocol/client_messages.hpp"
#include "protocol/overview.hpp"

namespace tileturn::client {

struct WatchedTable : protocol::TableSummary {
  Instant readAt;

  bool asksForHelp() const { return care && care->help; }

  bool hasMover(const protocol::Player& player) const {
    return phase == protocol::Phase::playing && progress && progress->mover == player.id;
  }

  // Playing time since its last move. Zero unless it is playing, and known only to hosts.
  Millis idle(Instant now) const;
};

// Where a walk-through stands. The step is unknown once it has been left to play by itself.
struct WalkPlace {
  protocol::WalkRoute route = protocol::WalkRoute::key;
  std::optional<int> step;
  bool operator==(const WalkPlace&) const = default;
};

// A workshop's tables, from the workshop's own room. Empty anywhere else.
class WorkshopMirror {
 public:
  void apply(const protocol::Overview& overview, Instant now);

  // The overview leaves out the tables' walk-throughs, so they are followed by the commands that steer them.
  void noteAccepted(const protocol::Command& command);
  void forgetWalks() { setWalk(std::nullopt, std::nullopt); }

  const std::map<int, WatchedTable>& tables() const { return tables_; }

  const WatchedTable* find(std::optional<int> table) const;

  // Where this member last took that table's walk-through, or every table's.
  std::optional<WalkPlace> walkAt(std::optional<int> table) const;

  // The steps of that table's open walk-through, or of the longest. Empty until the overview has any.
  std::optional<int> longestWalk(std::optional<int> table) const;

  bool isPlayingExtra() const;
  // At every table with players. The workshop's own round goes on, for latecomers.
  bool isAllSolved() const;

  // Those that have solved the workshop's puzzle, quickest first.
  std::vector<const WatchedTable*> finishers() const;

 private:
  void setWalk(std::optional<int> table, std::optional<WalkPlace> place);

  std::map<int, WatchedTable> tables_;
  std::optional<WalkPlace> commonWalk_;
  std::map<int, std::optional<WalkPlace>> ownWalks_;
};

}  // namespace tileturn::client

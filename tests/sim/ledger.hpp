#pragma once

#include <map>
#include <set>

#include "server/engine/ports.hpp"
#include "tests/sim/world.hpp"

namespace tileturn::sim {

// One room's log as it stands on the disk, and what that adds up to. Each record is held to the rules as it
// comes.
class Ledger {
 public:
  void store(const room::Record& record);
  room::History read() const;

  std::int64_t size() const { return std::ssize(texts_); }
  const room::Room& room() const { return room_; }

  // All that the room has had to tell, in every round.
  const protocol::Events& history() const { return history_; }

  struct Moment {
    std::size_t roundStart = 0;  // In the history.
    std::optional<Board> board;
  };

  // Null for a version that is not stored.
  const Moment* at(protocol::Version version) const;
  bool hasAccepted(const protocol::Cause& cause) const { return accepted_.contains({cause.by, cause.id}); }

  // When play last began or reopened, and when it last ended.
  room::Instant openedAt;
  room::Instant endedAt;

 private:
  void judge(const room::TilesMoved& move, const room::Record& record);
  void apply(const room::Event& event, room::Instant at);
  int playersAbleToMove() const;

  std::vector<std::string> texts_;
  room::Room room_;
  room::Instant lastAt_;
  protocol::Events history_;
  std::size_t roundStart_ = 0;
  std::map<protocol::Version, Moment> moments_;
  std::set<std::pair<protocol::MemberId, protocol::CommandId>> accepted_;
  int movesThisTurn_ = 0;  // Counted apart from the room's own count, as is the time.
  Millis played_{};
};

}  // namespace tileturn::sim

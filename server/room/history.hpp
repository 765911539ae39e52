#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/room/room.hpp"

namespace tileturn::room {

// A room as its records add up.
struct History {
  Room room;
  std::int64_t records = 0;
  Instant lastChange;
  std::int64_t firstStoredUnixMs = 0;
  std::int64_t lastStoredUnixMs = 0;
  std::vector<protocol::RoundLog> rounds;  // Those that have started, if their moves were asked for.
};

// Takes a room's records one at a time, so that they need never all be in memory.
class Replay {
 public:
  enum class Moves { dropped, kept };
  explicit Replay(Moves moves = Moves::dropped) : moves_(moves) {}

  // Goes on from what the first records were once found to add up to. False if that cannot be right.
  bool resume(History history);

  std::int64_t records() const { return history_.records; }

  // Of the record just added.
  void noteStored(std::int64_t unixMs) {
    if (records() == 1) history_.firstStoredUnixMs = unixMs;
    history_.lastStoredUnixMs = unixMs;
  }

  // Each gives the cause if the log is damaged, after which this is of no more use.
  std::optional<std::string> add(const Record& record);
  Result<History, std::string> finish();

 private:
  void follow(const Event& event, Instant at);

  Moves moves_;
  History history_;
  protocol::Events told_;
};

Result<History, std::string> replay(const std::vector<Record>& records,
                                    Replay::Moves moves = Replay::Moves::dropped);

}  // namespace tileturn::room

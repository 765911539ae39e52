#pragma once

#include <atomic>
#include <optional>

#include "server/engine/rate_limit.hpp"

namespace tileturn::net {

// What one address has used of its limits. The rates belong to the thread that serves HTTP.
class Visitor {
 public:
  // An exempt one has no limit but that on guesses.
  explicit Visitor(bool isExempt) : isExempt_(isExempt) {}

  // Each counts it, or says why not.
  std::optional<protocol::Refusal> openSocket(engine::Instant now);
  std::optional<protocol::Refusal> makeRooms(int count, engine::Instant now);
  std::optional<protocol::Refusal> readLog(engine::Instant now);

  bool isExempt() const { return isExempt_; }
  bool hasUsedNothing(engine::Instant now) const;

  std::atomic<int> connections = 0;
  engine::Guesses guesses;

 private:
  std::optional<protocol::Refusal> spend(engine::RateLimit& limit, int count, engine::Instant now,
                                         std::string_view what) const;

  bool isExempt_;
  engine::RateLimit sockets_{protocol::limits::newSockets};
  engine::RateLimit rooms_{protocol::limits::newRooms};
  engine::RateLimit logReadings_{protocol::limits::logReadings};
};

}  // namespace tileturn::net

#pragma once

#include <algorithm>

#include "protocol/limits.hpp"
#include "server/engine/ports.hpp"

namespace tileturn::engine {

// Allows a steady rate, and a burst after a quiet spell.
class RateLimit {
 public:
  explicit RateLimit(protocol::limits::Rate rate) : rate_(rate) {}

  bool hasLeft(Instant now, int cost = 1) const {
    return bookedAfter(now, cost) <= now + rate_.interval * rate_.burst;
  }
  bool isUnused(Instant now) const { return bookedUntil_ <= now; }

  // What is refused costs nothing.
  bool allows(Instant now, int cost = 1) {
    if (!hasLeft(now, cost)) return false;
    bookedUntil_ = bookedAfter(now, cost);
    return true;
  }

 private:
  Instant bookedAfter(Instant now, int cost) const {
    return std::max(bookedUntil_, now) + rate_.interval * cost;
  }

  protocol::limits::Rate rate_;
  Instant bookedUntil_;
};

}  // namespace tileturn::engine

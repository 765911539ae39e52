#pragma once

#include <algorithm>

#include "server/engine/ports.hpp"

namespace tileturn::engine {

// Allows a steady rate, and a burst after a quiet spell.
class RateLimit {
 public:
  RateLimit(int perSecond, int burst) : interval_(Millis(1000) / perSecond), headroom_(interval_ * burst) {}

  bool allows(Instant now) {
    const Instant next = std::max(bookedUntil_, now) + interval_;
    if (next > now + headroom_) return false;
    bookedUntil_ = next;
    return true;
  }

 private:
  Millis interval_;
  Millis headroom_;
  Instant bookedUntil_;
};

}  // namespace tileturn::engine

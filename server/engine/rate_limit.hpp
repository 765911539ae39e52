#pragma once

#include <algorithm>
#include <mutex>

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

// The wrong guesses of one address, which any thread may meet. Once they are used up, it learns nothing of
// any code, right or wrong, without a token.
class Guesses {
 public:
  static Refusal tooMany() {
    return {ErrorCode::rateLimited,
            "Too many wrong codes or passwords have come from your network. Try again in a minute."};
  }

  // Counts one, and gives what the guesser is told.
  Refusal miss(Refusal refusal, Instant now) {
    const std::lock_guard lock(mutex_);
    return limit_.allows(now) ? std::move(refusal) : tooMany();
  }

  bool areUsedUp(Instant now) const {
    const std::lock_guard lock(mutex_);
    return !limit_.hasLeft(now);
  }

  bool areUnused(Instant now) const {
    const std::lock_guard lock(mutex_);
    return limit_.isUnused(now);
  }

 private:
  mutable std::mutex mutex_;
  RateLimit limit_{protocol::limits::wrongGuesses};
};

}  // namespace tileturn::engine

#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <functional>

#include "common/base/random.hpp"
#include "protocol/limits.hpp"
#include "protocol/settings.hpp"

namespace tileturn::client {

using Instant = std::chrono::steady_clock::time_point;
using Clock = std::function<Instant()>;
using protocol::Millis;

// The waits between attempts to reconnect. They are uneven, so that a room does not return all at once.
class Backoff {
 public:
  static constexpr Millis first{250};
  static constexpr Millis longest{5000};

  explicit Backoff(std::uint64_t seed) : random_(seed) {}

  Millis next() {
    const Millis half = ceiling_ / 2;
    ceiling_ = std::min(ceiling_ * 2, longest);
    return half + Millis(random_.below(static_cast<int>(half.count())));
  }

  void reset() { ceiling_ = first; }

 private:
  Random random_;
  Millis ceiling_ = first;
};

// Keeps under the server's rate limit. Half its burst is left spare for messages that the network bunches.
class Throttle {
 public:
  bool admits(Instant now) {
    if (paidUntil_ >= now + burst) return false;
    paidUntil_ = std::max(paidUntil_, now) + cost;
    return true;
  }

 private:
  static constexpr Millis cost = protocol::limits::messages.interval;
  static constexpr Millis burst = cost * protocol::limits::messages.burst / 2;

  Instant paidUntil_;
};

}  // namespace tileturn::client

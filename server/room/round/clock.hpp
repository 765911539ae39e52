#pragma once

#include <algorithm>
#include <optional>

#include "server/room/vocabulary.hpp"

namespace tileturn::room {

class RoundClock {
 public:
  explicit RoundClock(std::optional<Millis> limit = std::nullopt) : limit_(limit) {}

  void run(Instant now) { runningSince_ = runningSince_.value_or(now); }

  void halt(Instant now) {
    banked_ = elapsed(now);
    runningSince_.reset();
  }

  void set(Millis elapsed) {
    banked_ = elapsed;
    runningSince_.reset();
  }

  void extend(Millis more) { limit_ = limit_.value() + more; }
  std::optional<Millis> limit() const { return limit_; }
  std::optional<Instant> runningSince() const { return runningSince_; }

  // Never past the limit, however late the deadline is noticed.
  Millis elapsed(Instant now) const {
    const Millis total = banked_ + (now - runningSince_.value_or(now));
    return std::min(total, limit_.value_or(total));
  }

  std::optional<Instant> deadline() const {
    if (!limit_ || !runningSince_) return std::nullopt;
    return *runningSince_ + *limit_ - banked_;
  }

  protocol::ClockReading read(Instant now) const { return {elapsed(now), limit_, runningSince_.has_value()}; }

  bool operator==(const RoundClock&) const = default;

  static void describe(auto& form) {
    form.required("limit", &RoundClock::limit_);
    form.required("banked", &RoundClock::banked_);
    form.required("runningSince", &RoundClock::runningSince_);
  }

 private:
  std::optional<Millis> limit_;
  Millis banked_{};
  std::optional<Instant> runningSince_;
};

}  // namespace tileturn::room

#pragma once

#include "client/core/mirror.hpp"

namespace tileturn::client {

// A key on its way down when the turn arrives was meant as a suggestion. So the turn is held back for a
// moment, in what is shown too: a key is a real move only once that says so.
class TurnGuard {
 public:
  static constexpr Millis delay{500};

  // To be called before any key is read. A number or a line begun out of turn is out of turn to its end.
  void watch(const Mirror& room, bool isTyping, Instant now) {
    const bool waits = room.can<protocol::Suggest>() && !room.hasTurn();
    isTypingEarly_ = isTyping && (isTypingEarly_ || !room.hasTurn() || holds(now));
    if (waits || (isTypingEarly_ && room.hasTurn())) hold(now);
  }

  void hold(Instant now) { until_ = now + delay; }
  bool holds(Instant now) const { return now < until_; }

 private:
  Instant until_;
  bool isTypingEarly_ = false;
};

}  // namespace tileturn::client

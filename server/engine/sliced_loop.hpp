#pragma once

#include <algorithm>
#include <functional>
#include <vector>

#include "server/engine/callback_guard.hpp"
#include "server/engine/ports.hpp"

namespace tileturn::engine {

// Visits a long list a few items to a task, so that a move never waits for all of it. It goes from the end,
// and so misses nobody when a leaver's place is filled from there. It may visit someone twice.
template <typename Item>
class SlicedLoop {
 public:
  SlicedLoop(Loop& loop, const std::vector<Item>& items, std::size_t atOnce,
             std::function<void(const Item&)> visit, Task onEnd)
      : loop_(loop), items_(items), atOnce_(atOnce), visit_(std::move(visit)), onEnd_(std::move(onEnd)) {}

  void begin() { goOn(items_.size()); }

 private:
  void goOn(std::size_t left) {
    left = std::min(left, items_.size());
    for (std::size_t count = 0; count < atOnce_ && left > 0; ++count) visit_(items_[--left]);
    left == 0 ? onEnd_() : loop_.post(guard_.wrap([this, left] { goOn(left); }));
  }

  Loop& loop_;
  const std::vector<Item>& items_;
  std::size_t atOnce_;
  std::function<void(const Item&)> visit_;
  Task onEnd_;
  CallbackGuard guard_;
};

}  // namespace tileturn::engine

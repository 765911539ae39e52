#pragma once

#include <algorithm>
#include <chrono>
#include <cmath>
#include <utility>

namespace tileturn::store {

// A commit takes the processor as long as several moves. So the busier the server, the longer it leaves
// between commits, for more moves to share each; a quiet one leaves no time that anyone could notice.
class CommitPace {
 public:
  static constexpr std::chrono::microseconds longest{8000};

  std::chrono::microseconds intervalAfter(std::size_t writes, std::chrono::steady_clock::time_point began) {
    const std::chrono::duration<double> sinceLast = began - std::exchange(lastBegan_, began);
    recentWrites_ = recentWrites_ * std::exp(-sinceLast / memory) + static_cast<double>(writes);
    return std::min(longest, forEachRecentWrite * static_cast<std::int64_t>(recentWrites_));
  }

 private:
  static constexpr std::chrono::milliseconds memory{100};
  static constexpr std::chrono::microseconds forEachRecentWrite{60};

  std::chrono::steady_clock::time_point lastBegan_;
  double recentWrites_ = 0;
};

}  // namespace tileturn::store

#pragma once

#include "server/engine/members/client.hpp"
#include "server/engine/sliced_loop.hpp"

namespace tileturn::engine {

// Brings a crowd up to date in passes, between other work. A write costs about the same with one update in it
// as with ten, so the larger the crowd, the more each pass merges.
class CrowdFeed {
 public:
  static constexpr std::size_t smallestCrowd = 16;
  static constexpr Millis betweenPasses{20};

  CrowdFeed(Loop& loop, const std::vector<ClientPtr>& clients);

  void noteNews();

 private:
  static constexpr std::size_t clientsAtOnce = 8;

  void beginPass();
  void endPass();

  Loop& loop_;
  SlicedLoop<ClientPtr> pass_;
  std::unique_ptr<Alarm> alarm_;
  Instant nextPass_;
  bool hasNews_ = false;
  bool isBusy_ = false;  // A pass is under way, or the alarm is set for one.
};

}  // namespace tileturn::engine

#include "server/store/commit_pace.hpp"

#include <gtest/gtest.h>

namespace tileturn::store {
namespace {

TEST(CommitPace, SlowsOnlyWhileTheServerIsBusy) {
  using namespace std::chrono_literals;
  CommitPace pace;
  std::chrono::steady_clock::time_point now;
  const auto settledAt = [&](std::size_t writes, std::chrono::milliseconds apart) {
    for (int count = 0; count < 100; ++count) pace.intervalAfter(writes, now += apart);
    return pace.intervalAfter(writes, now += apart);
  };
  EXPECT_LT(settledAt(1, 50ms), 200us);
  EXPECT_EQ(settledAt(16, 8ms), CommitPace::longest);
  EXPECT_LT(pace.intervalAfter(1, now + 1s), 200us);
}

}  // namespace
}  // namespace tileturn::store

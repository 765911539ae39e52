#include "server/hints/solver_pool.hpp"

#include <future>
#include <gtest/gtest.h>

#include "common/puzzle/starts.hpp"
#include "server/hints/dealer.hpp"
#include "tests/unit/boards.hpp"

namespace tileturn::hints {
namespace {

using Outcome = Result<room::Answer, protocol::Refusal>;

struct Zeros : engine::Entropy {
  std::string bytes(std::size_t count) override { return std::string().append(count, '\0'); }
};

struct Pool : testing::Test {
  static std::future<Outcome> ask(SolverPool& pool, room::Question question, std::stop_token stop = {}) {
    auto done = std::make_shared<std::promise<Outcome>>();
    pool.ask(std::move(question), std::move(stop),
             [done](Outcome answer) { done->set_value(std::move(answer)); });
    return done->get_future();
  }

  Zeros entropy;
  engine::Metrics metrics;
  room::Question route = room::RouteQuestion{longerLayout()};
};

TEST_F(Pool, SearchesOffTheCallersThread) {
  std::promise<std::thread::id> where;
  SolverPool pool(1, entropy, metrics);
  pool.ask(route, {}, [&](const Outcome& /*answer*/) { where.set_value(std::this_thread::get_id()); });
  EXPECT_NE(where.get_future().get(), std::this_thread::get_id());
  EXPECT_EQ(std::get<Route>(*ask(pool, route).get()).length(), 8);
}

TEST_F(Pool, AFullQueueIsBusyButStillDeals) {
  SolverPool pool(0, entropy, metrics, 1);
  std::stop_source first;
  ask(pool, route, first.get_token());
  EXPECT_EQ(ask(pool, route).get().error().code, protocol::ErrorCode::busy);
  EXPECT_EQ(std::get<room::Puzzle>(*ask(pool, room::Setup{}).get()).start.size(), 4);

  first.request_stop();
  EXPECT_EQ(ask(pool, route).wait_for(std::chrono::seconds(0)), std::future_status::timeout);
}

TEST(Deal, A3x3ComesWithItsShortestKey) {
  Random random(1);
  const room::Puzzle puzzle = deal({.settings = {.size = 3}}, random).value();
  EXPECT_TRUE(puzzle.key.value().isShortest() && solves(puzzle.start, puzzle.key->tiles));
}

TEST(Deal, SlidesAreTheirOwnKeyUnlessTheSolverDoesBetter) {
  Random random(1);
  const auto keyOf = [&](const Tiles& slides) {
    return deal({.puzzle = protocol::SlidesFromTarget{slides}}, random).value().key.value().tiles;
  };
  EXPECT_EQ(keyOf({15, 11, 12, 15, 11, 12}), (Tiles{12, 11, 15, 12, 11, 15}));
  EXPECT_EQ(keyOf({15, 14, 14, 11}), (Tiles{11, 15}));
}

}  // namespace
}  // namespace tileturn::hints

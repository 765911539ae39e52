#include "server/solving/solver_pool.hpp"

#include <future>
#include <gtest/gtest.h>
#include <latch>

#include "common/puzzle/starts.hpp"
#include "server/solving/answers.hpp"
#include "tests/unit/boards.hpp"

namespace tileturn::solving {
namespace {

using Job = engine::Solver::Job;
using Outcome = Result<room::Answer, protocol::Refusal>;

Job hintFor(const char* code, const Board& board = longerLayout()) {
  return {engine::RoomCode::parse(code), room::HintQuestion{board}};
}

bool hasCome(const std::future<Outcome>& outcome) {
  return outcome.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

struct Zeros : engine::Entropy {
  std::string bytes(std::size_t count) override { return std::string().append(count, '\0'); }
};

struct Pool : testing::Test {
  static std::future<Outcome> submit(SolverPool& pool, Job job) {
    auto done = std::make_shared<std::promise<Outcome>>();
    job.done = [done](Outcome outcome) { done->set_value(std::move(outcome)); };
    pool.submit(std::move(job));
    return done->get_future();
  }

  static PoolOptions withoutTables(int threads, std::size_t queueLimit = 256) {
    return {threads, queueLimit, [](const std::stop_token& /*stop*/) { return std::nullopt; }};
  }

  Zeros entropy;
  engine::Metrics metrics;
};

TEST_F(Pool, AHintIsAnsweredWhileBackgroundWorkHoldsItsThread) {
  std::promise<void> running;
  std::promise<void> release;
  SolverPool pool(withoutTables(1), entropy, metrics);
  Job background = hintFor("AAAAAA");
  background.awaited = false;
  Job holding = background;
  holding.done = [&](const Outcome& /*outcome*/) {
    running.set_value();
    release.get_future().wait();
  };
  pool.submit(holding);
  running.get_future().wait();
  auto queued = submit(pool, background);

  EXPECT_EQ(std::get<Route>(*submit(pool, hintFor("AAAAAA")).get()).length(), 8);
  EXPECT_FALSE(hasCome(queued));
  release.set_value();
  EXPECT_EQ(std::get<Route>(*queued.get()).length(), 8);
}

TEST_F(Pool, SlowSearchesHoldUpNeitherOtherRoomsHintsNorOtherAskersDeals) {
  std::latch running(3);
  std::latch release(1);
  SolverPool pool(withoutTables(1), entropy, metrics);
  const auto dealFor = [](const char* asker) {
    return Job{.question = room::DealQuestion{{{.size = 5}, protocol::AtDistance{4}}}, .asker = asker};
  };
  const auto hold = [&](Job job) {
    job.done = [&](const Outcome& /*outcome*/) {
      running.count_down();
      release.wait();
    };
    pool.submit(std::move(job));
  };
  hold(dealFor("flood"));
  auto secondDeal = submit(pool, dealFor("flood"));
  EXPECT_TRUE(submit(pool, dealFor("teacher")).get());
  hold(dealFor("another flood"));
  hold(hintFor("AAAAAA"));
  auto secondHint = submit(pool, hintFor("AAAAAA"));
  running.wait();

  EXPECT_TRUE(submit(pool, hintFor("BBBBBB")).get());
  EXPECT_FALSE(hasCome(secondDeal) || hasCome(secondHint));
  release.count_down();
  EXPECT_TRUE(secondDeal.get() && secondHint.get());
}

TEST_F(Pool, HintsWorkWhileTheTablesAreBuiltAndKeysWaitForThem) {
  std::promise<void> mayBuild;
  PoolOptions options;
  options.loadTables = [&, build = options.loadTables](const std::stop_token& stop) {
    mayBuild.get_future().wait();
    return build(stop);
  };
  SolverPool pool(options, entropy, metrics);
  const Board start = [] {
    Random random(1);
    return uniformBoard(4, random);
  }();
  auto key = submit(pool, {{}, room::RouteQuestion{start}});
  const Route early = std::get<Route>(*submit(pool, hintFor("AAAAAA", start)).get());
  EXPECT_TRUE(solves(start, early.tiles) && !early.isShortest());
  EXPECT_FALSE(hasCome(key));

  mayBuild.set_value();
  EXPECT_TRUE(std::get<Route>(*key.get()).isShortest());
  EXPECT_EQ(metrics.solverTablesReady, 1);
}

TEST_F(Pool, AFullQueueIsBusyButStillDeals) {
  SolverPool pool(withoutTables(0, 1), entropy, metrics);
  std::stop_source stop;
  Job first = hintFor("AAAAAA");
  first.stop = stop.get_token();
  submit(pool, first);
  EXPECT_EQ(submit(pool, hintFor("BBBBBB")).get().error().code, protocol::ErrorCode::busy);
  EXPECT_EQ(std::get<room::Puzzle>(*submit(pool, {{}, room::DealQuestion{}}).get()).start.size(), 4);

  stop.request_stop();
  EXPECT_FALSE(hasCome(submit(pool, hintFor("BBBBBB"))));
}

TEST(FairQueue, RoomsTakeTurnsAndNoneFillsIt) {
  FairQueue queue(96, 3);
  std::string accepted;
  for (const char* code : {"AAAAAA", "AAAAAA", "AAAAAA", "AAAAAA", "BBBBBB", "CCCCCC", "BBBBBB"}) {
    accepted += queue.push(hintFor(code)) ? '-' : code[0];
  }
  EXPECT_EQ(accepted, "AAA-BCB");
  std::string served;
  while (const auto job = queue.pop([](const Job& /*job*/) { return true; })) {
    served += job->room->text()[0];
    queue.finish(*job);
  }
  EXPECT_EQ(served, "ABCABA");
}

TEST(FairQueue, ARoomRunsOneAwaitedJobAtATimeAndAFewOthers) {
  for (const bool awaited : {true, false}) {
    FairQueue queue(96);
    for (int count = 0; count < 6; ++count)
      queue.push({.room = engine::RoomCode::parse("AAAAAA"), .awaited = awaited});
    const auto isReady = [](const Job& /*job*/) { return true; };
    std::vector<Job> running;
    while (auto job = queue.pop(isReady)) running.push_back(std::move(*job));
    EXPECT_EQ(running.size(), awaited ? 1 : 4);
    queue.finish(running.at(0));
    EXPECT_TRUE(queue.pop(isReady));
    EXPECT_FALSE(queue.pop(isReady));
  }
}

TEST(FairQueue, WhenFullRefusesWhoeverHasMost) {
  FairQueue queue(4);
  for (const char* asker : {"one", "one", "two", "two"}) EXPECT_FALSE(queue.push({.asker = asker}));
  EXPECT_EQ(queue.push({.asker = "three"}).value().asker, "one");
  EXPECT_EQ(queue.push({.asker = "three"}).value().asker, "three");
  EXPECT_EQ(queue.size(), 4);
}

room::Puzzle deal(const room::Setup& setup) {
  Random random(1);
  return std::get<room::Puzzle>(answer(room::DealQuestion{setup}, random, {}, {}).value());
}

TEST(Deal, A3x3OrADistanceComesWithItsShortestKey) {
  for (const room::Setup& setup :
       {room::Setup{{.size = 3}}, room::Setup{{.size = 5}, protocol::AtDistance{20}}}) {
    const room::Puzzle puzzle = deal(setup);
    EXPECT_TRUE(puzzle.key.value().isShortest() && solves(puzzle.start, puzzle.key->tiles));
  }
}

TEST(Deal, SlidesAreTheirOwnKeyUnlessTheSolverDoesBetter) {
  const auto keyOf = [](const Tiles& slides) {
    const room::Setup setup{.puzzle = protocol::SlidesFromTarget{slides}};
    const Board start = deal(setup).start;
    return room::answerKey(setup.puzzle, start, solver::solve(start).value()).tiles;
  };
  EXPECT_EQ(keyOf({15, 11, 12, 15, 11, 12}), (Tiles{12, 11, 15, 12, 11, 15}));
  EXPECT_EQ(keyOf({15, 11, 12, 15, 11, 12, 15, 11, 12, 15, 11}), Tiles{12});
}

}  // namespace
}  // namespace tileturn::solving

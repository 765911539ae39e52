#include <numeric>

#include "tests/unit/server/engine/world.hpp"

namespace tileturn::engine {
namespace {

struct Crowd : World {
  Crowd() {
    for (int count = 0; count < 40; ++count) crowd.push_back(&join({.role = protocol::Role::spectator}));
    loop.wait(std::chrono::seconds(1));
    for (TestPeer& peer : peers) peer.heard();
  }

  std::vector<TestPeer*> crowd;
};

TEST_F(Crowd, HearsEveryUpdateAfterThePlayersAndWithinTheDelay) {
  send(ana, 2, slide(5));
  EXPECT_EQ(ben.heard(), "update:2 ");
  for (TestPeer* watcher : crowd) EXPECT_EQ(watcher->heard(), "");
  loop.wait(Millis::zero());
  for (TestPeer* watcher : crowd) EXPECT_EQ(watcher->heard(), "update:2 ");

  send(ana, 3, slide(6));
  send(ana, 4, slide(3));
  EXPECT_EQ(ana.heard(), "update:2 update:3 update:4 ");
  loop.wait(CrowdFeed::betweenPasses);
  for (TestPeer* watcher : crowd) EXPECT_EQ(watcher->heard(), "update:3 update:4 ");
}

TEST_F(Crowd, AnAnswerOrAClosingComesAtOnceAndBehindWhatWasWaiting) {
  TestPeer& host = join({.role = protocol::Role::spectator, .hostToken = room.hostToken});
  loop.wait(std::chrono::seconds(1));
  for (TestPeer& peer : peers) peer.heard();
  send(ana, 2, slide(5));
  send(*crowd[0], 1, protocol::Ping{});
  EXPECT_EQ(crowd[0]->heard(), "update:2 reply:1 ");
  send(host, 7, protocol::Pause{});
  EXPECT_EQ(host.heard(), "update:2 update:7 ");
  engine.shutDown();
  EXPECT_EQ(crowd[1]->heard(), "update:2 update:7 close:1001 ");
}

TEST_F(Crowd, AVoteIsAnsweredWithTheTallyEvenIfThatIsUnchanged) {
  send(ana, 2, protocol::Adjust{.votes = true});
  loop.wait(std::chrono::seconds(1));
  crowd[0]->heard();
  for (TestPeer* voter : crowd) send(*voter, 1, protocol::Vote{5});
  EXPECT_EQ(crowd[0]->heard(), "");
  loop.wait(LiveRoom::spectatorCountDelay);
  EXPECT_EQ(crowd[0]->heard(), "reply:1 update ");
  EXPECT_EQ(crowd[0]->state.votes.at(0).count, 40);
  send(*crowd[0], 2, protocol::Vote{5});
  loop.wait(LiveRoom::spectatorCountDelay);
  EXPECT_EQ(crowd[0]->heard(), "reply:2 ");
}

TEST_F(Crowd, ANewcomerIsNotToldAgainWhatItsWelcomeHeld) {
  send(ana, 2, slide(5));
  TestPeer& late = join({.role = protocol::Role::spectator});
  loop.wait(CrowdFeed::betweenPasses);
  EXPECT_EQ(late.heard(), "welcome ");
  EXPECT_EQ(late.state.board, ana.state.board);
}

TEST(SlicedLoop, MissesNobodyWhileOthersLeave) {
  for (int seed = 0; seed < 200; ++seed) {
    ManualLoop loop;
    Random random(seed);
    std::vector<int> items(30);
    std::iota(items.begin(), items.end(), 0);
    std::set<int> visited;
    int ends = 0;
    const auto someoneLeaves = [&] {
      std::swap(items[random.below(static_cast<int>(items.size()))], items.back());
      items.pop_back();
    };
    const auto visit = [&](int item) {
      if (visited.insert(item).second && item % 2 == 0) loop.post(someoneLeaves);
    };
    SlicedLoop<int> walk(loop, items, 3, visit, [&] { ++ends; });
    walk.begin();
    EXPECT_EQ(visited.size(), 3);
    loop.runTasks();
    EXPECT_EQ(ends, 1);
    for (const int item : items) EXPECT_TRUE(visited.contains(item)) << "seed " << seed;
  }
}

}  // namespace
}  // namespace tileturn::engine

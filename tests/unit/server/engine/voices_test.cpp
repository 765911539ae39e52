#include "server/engine/members/tokens.hpp"
#include "tests/unit/server/engine/world.hpp"

namespace tileturn::engine {
namespace {

using Votes = std::vector<protocol::VoteCount>;

struct Voices : World {
  TestPeer& watcher() { return join({.role = protocol::Role::spectator}); }

  void settle() {
    loop.wait(std::chrono::seconds(1));
    for (TestPeer& peer : peers) peer.heard();
  }
};

TEST_F(Voices, ASignalReachesAllBehindTheMovesBeforeItAndIsNotStored) {
  TestPeer& eve = watcher();
  settle();
  log.holding = true;
  send(ana, 2, slide(5));
  send(ben, 1, protocol::Point{7});
  EXPECT_EQ(eve.heard(), "");
  finishCommit();
  EXPECT_EQ(eve.heard(), "update:2 signal ");
  EXPECT_EQ(ben.heard(), "update:2 signal reply:1 ");
  EXPECT_TRUE(eve.transcript.ends_with(R"({"type":"signal","from":"p2","tile":7})"
                                       "\n"));
  EXPECT_TRUE(log.pending.empty());
}

TEST_F(Voices, SignalsAreLimitedBySeatAndCanBeTurnedOff) {
  for (int id = 1; id <= 10; ++id) send(ben, id, protocol::React{});
  ben.heard();
  TestPeer& again = join({.token = ben.welcome.token});
  send(again, 11, protocol::React{});
  EXPECT_TRUE(again.heard().ends_with("rate_limited:11 "));
  settle();
  send(again, 12, protocol::React{});
  send(again, 13, protocol::Point{9});
  send(ana, 2, protocol::Adjust{.signals = false});
  send(again, 14, protocol::Point{1});
  EXPECT_EQ(again.heard(), "signal reply:12 bad_message:13 update:2 not_allowed:14 ");
}

TEST_F(Voices, VotesAreOneEachMergedAndClearedByAMove) {
  const std::array voters{&watcher(), &watcher(), &watcher()};
  send(*voters[0], 1, protocol::Vote{5});
  EXPECT_TRUE(voters[0]->heard().ends_with("not_allowed:1 "));
  send(ana, 2, protocol::Adjust{.votes = true});
  settle();
  const int appends = log.appends;
  for (TestPeer* voter : voters) send(*voter, 2, protocol::Vote{1});
  for (TestPeer* voter : {voters[1], voters[2]}) send(*voter, 3, protocol::Vote{7});
  send(*voters[0], 3, protocol::Vote{2});
  send(ben, 1, protocol::Vote{5});
  EXPECT_EQ(voters[0]->heard(), "reply:2 illegal_move:3 ");
  loop.wait(LiveRoom::spectatorCountDelay);
  EXPECT_EQ(ben.heard(), "not_allowed:1 update ");
  EXPECT_TRUE(ben.state.votes == (Votes{{7, 2}, {1, 1}}));
  EXPECT_EQ(log.appends, appends);

  engine.disconnect(voters[2]->client);
  send(*voters[0], 4, protocol::Sit{"Cy"});
  EXPECT_TRUE(ben.state.votes == (Votes{{7, 1}}));
  send(ana, 3, slide(5));
  EXPECT_TRUE(ben.state.votes.empty());
  send(*voters[1], 4, protocol::Vote{5});
  settle();
  EXPECT_TRUE(ben.state.votes == (Votes{{5, 1}}));
}

TEST_F(Voices, AWatchCodeThatIsTakenGivesWayToTheNext) {
  const RoomCode code = RoomCode::parse(room.code).value();
  const room::Room& stored = engine.find(code)->room();
  log.groups.emplace(watchCodeFor(code, stored, 0).text(), RoomCode::parse("BBBBBB").value());
  send(ana, 2, protocol::WatchLink{});
  EXPECT_EQ(ana.reply.code, watchCodeFor(code, stored, 1).text());
}

}  // namespace
}  // namespace tileturn::engine

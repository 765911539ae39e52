#include "tests/unit/server/engine/world.hpp"

namespace tileturn::engine {
namespace {

using namespace std::chrono_literals;
using Commit = World;
using Hints = World;

TEST_F(Commit, NothingIsToldBeforeItIsStored) {
  log.holding = true;
  send(ana, 2, slide(5));
  send(ben, 1, protocol::Suggest{7});  // Illegal only because of the unstored move.
  TestPeer& eve = join({.role = protocol::Role::spectator});
  EXPECT_EQ(ana.heard() + ben.heard() + eve.heard(), "");

  finishCommit();
  EXPECT_EQ(ana.heard(), "update:2 ");
  EXPECT_EQ(ben.heard(), "update:2 illegal_move:1 ");
  EXPECT_EQ(eve.heard(), "welcome ");
  EXPECT_EQ(eve.state.moves, 1);
  EXPECT_EQ(metrics.moves, 1);
}

TEST_F(Commit, CommandsSentWithoutWaitingShareOneAndKeepTheirOrder) {
  log.holding = true;
  log.appends = 0;
  send(ana, 2, slide(5));
  send(ana, 3, slide(6));
  say(ana, R"({"type":"dance","id":4})");
  send(ana, 5, slide(3));
  send(ana, 6, protocol::Ping{});
  finishCommit();
  EXPECT_EQ(ana.heard(), "update:2 ");
  finishCommit();
  EXPECT_EQ(ana.heard(), "update:3 bad_message:4 update:5 reply:6 ");
  EXPECT_EQ(log.appends, 2);
}

TEST_F(Commit, AFailedOneIsRefusedAndTheRoomGoesOnUnchanged) {
  log.holding = true;
  send(ana, 2, slide(5));
  send(ana, 3, slide(6));
  TestPeer& cy = join({.name = "Cy"});
  finishCommit(MemoryLog::Fate::failed);
  EXPECT_EQ(ana.heard(), "unavailable:2 unavailable:3 ");
  EXPECT_EQ(cy.heard(), "unavailable close:1013 ");
  EXPECT_EQ(ben.heard(), "");

  log.holding = false;
  send(ana, 4, slide(1));
  loop.wait(RoomGroup::reloadDelay);
  EXPECT_EQ(ana.heard(), "update update:4 ");
  EXPECT_EQ(ben.state.board, afterSlides(longerLayout(), {1}));
  EXPECT_EQ(ben.state.players.size(), 2);
  EXPECT_EQ(ben.state.spectators, 0);
}

TEST_F(Commit, OneStoredAfterAllSendsEveryoneBackForASnapshot) {
  log.holding = true;
  send(ana, 2, slide(5));
  finishCommit(MemoryLog::Fate::storedButReportedFailed);
  loop.wait(RoomGroup::reloadDelay);
  EXPECT_EQ(ben.heard(), "unavailable close:1013 ");
  const TestPeer& again = join({.token = ana.welcome.token});
  EXPECT_EQ(again.welcome.lastId, 2);
  EXPECT_EQ(again.state.moves, 1);
}

TEST_F(Commit, OneOfUnknownFateIsNeverSaidToBeRefused) {
  log.holding = true;
  send(ana, 2, slide(5));
  send(ana, 3, slide(6));
  finishCommit(MemoryLog::Fate::unknown);
  EXPECT_EQ(ana.heard(), "unavailable close:1013 ");
  EXPECT_EQ(ben.heard(), "unavailable close:1013 ");
  EXPECT_EQ(join({.token = ana.welcome.token}).welcome.lastId, 2);
}

TEST_F(Commit, AHostsVisitRenewsTheRoomButEachReturnDoesNot) {
  const auto visit = [&] {
    return join({.token = ana.welcome.token, .hostToken = room.hostToken}).welcome.keptUntil;
  };
  constexpr std::int64_t dayMs = Millis(24h).count();
  log.appends = 0;
  log.expiry = dayMs;
  EXPECT_FALSE(join({.token = ben.welcome.token}).welcome.keptUntil);
  EXPECT_EQ(log.appends, 0);
  EXPECT_EQ(visit(), dayMs);
  log.expiry = dayMs + 1000;
  EXPECT_EQ(visit(), dayMs);
  log.expiry = 2 * dayMs;
  EXPECT_EQ(visit(), 2 * dayMs);
  EXPECT_EQ(log.appends, 2);
}

TEST_F(Commit, ShutdownAnswersWhatWasTakenAndTakesNoMore) {
  log.holding = true;
  send(ana, 2, slide(5));
  engine.shutDown();
  send(ana, 3, slide(6));
  finishCommit();
  EXPECT_EQ(ana.heard(), "update:2 close:1001 ");
}

TEST_F(Commit, ATakenCodeIsDrawnAgain) {
  entropy.random = Random(1);
  EXPECT_NE(make().code, room.code);
}

TEST_F(Commit, TheLimitEndsTheRoundByItself) {
  loop.wait(900s);
  EXPECT_EQ(ben.state.outcome, protocol::Outcome::timeUp);
}

TEST_F(Commit, APassedDeadlineGoesBeforeALaterCommand) {
  loop.skip(901s);
  send(ana, 2, slide(5));
  EXPECT_EQ(ana.heard(), "update wrong_phase:2 ");
  EXPECT_EQ(ana.state.clock.elapsed, 900s);
}

TEST_F(Hints, HoldUpTheirAskerAndNobodyElse) {
  send(ana, 2, protocol::Hint{});
  send(ana, 3, slide(6));
  send(ben, 1, protocol::Suggest{5});
  EXPECT_EQ(ana.heard(), "update:1 ");
  ASSERT_EQ(solver.searches.size(), 1);
  solver.searches[0].done(room::Answer(Route{{5, 6, 3, 2, 1, 4, 7, 8}, 8}));
  loop.runTasks();
  EXPECT_EQ(ana.heard(), "update:2 update:3 ");
}

TEST_F(Hints, OvertakenAreStaleAtOnceAndUncharged) {
  TestPeer& host = join({.role = protocol::Role::spectator, .hostToken = room.hostToken});
  ana.heard();
  send(ana, 2, protocol::Hint{});
  send(host, 1, protocol::Slide{{.helper = true}, 1});
  EXPECT_EQ(ana.heard(), "update:1 stale:2 ");
  EXPECT_TRUE(solver.searches.at(0).stop.stop_requested());
  solver.searches[0].done(room::Answer(Route{{5}, 1}));
  loop.runTasks();
  EXPECT_EQ(ana.heard(), "");
  EXPECT_EQ(ana.state.hints, 0);
}

TEST_F(Hints, AskedOfALostBoardAreStaleThoughItsVersionComesAgain) {
  TestPeer& host = join({.role = protocol::Role::spectator, .hostToken = room.hostToken});
  log.holding = true;
  send(host, 1, protocol::Slide{{.helper = true}, 5});
  send(host, 2, protocol::Hint{{.helper = true}});
  finishCommit(MemoryLog::Fate::failed);
  log.holding = false;
  solver.searches.at(0).done(room::Answer(Route{{6, 3, 2, 1, 4, 7, 8}, 7}));
  send(ana, 2, slide(1));
  loop.wait(RoomGroup::reloadDelay);
  EXPECT_TRUE(host.heard().ends_with("update:2 stale:2 "));
  EXPECT_EQ(ana.state.moves, 1);
}

TEST_F(Hints, TheKeyIsSoughtOnceInSilenceAndReachesTheResult) {
  send(ana, 2, slide(5));
  send(ana, 3, protocol::Stop{});
  ASSERT_EQ(solver.keySearches.size(), 1);
  EXPECT_FALSE(ben.state.result->bounds);
  solver.keySearches[0].done(room::Answer(Route{{5, 6, 3, 2, 1, 4, 7, 8}, 8}));
  loop.runTasks();
  EXPECT_EQ(ben.state.result->shortest(), 8);

  send(ana, 4, protocol::NewPuzzle{});
  send(ana, 5, protocol::Start{});
  ben.heard();
  solver.keySearches.at(1).done(room::Answer(Route{{5, 6, 3, 2, 1, 4, 7, 8}, 8}));
  loop.runTasks();
  EXPECT_EQ(ben.heard(), "");
}

TEST_F(Hints, AKeySearchEndsWithItsRound) {
  send(ana, 2, protocol::NewPuzzle{});
  EXPECT_TRUE(solver.keySearches.at(0).stop.stop_requested());
}

TEST_F(Hints, StopWhenTheirAskerGoes) {
  send(ana, 2, protocol::Hint{});
  engine.disconnect(ana.client);
  EXPECT_TRUE(solver.searches.at(0).stop.stop_requested());
}

TEST_F(Hints, AreRefusedWhenTheSolverIsBusy) {
  send(ana, 2, protocol::Hint{});
  solver.searches.at(0).done(Refusal{ErrorCode::busy, {}});
  send(ana, 3, slide(5));
  EXPECT_EQ(ana.heard(), "busy:2 update:3 ");
}

}  // namespace
}  // namespace tileturn::engine

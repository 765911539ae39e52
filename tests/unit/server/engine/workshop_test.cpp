#include <gmock/gmock.h>

#include "server/engine/live_workshop.hpp"
#include "tests/unit/server/engine/world.hpp"

namespace tileturn::engine {
namespace {

using namespace std::chrono_literals;
using Fate = MemoryLog::Fate;
using testing::HasSubstr;
using testing::Not;

// Three tables in the lobby, with their host.
struct Classroom : Stage<ManualSolver> {
  Classroom()
      : workshop(make()),
        host(joinAt(workshop.code, {.role = protocol::Role::spectator, .hostToken = workshop.hostToken})) {}

  protocol::CreatedRoom make() {
    protocol::CreatedRoom made;
    makeWorkshop(ports, {{.rules = protocol::RuleSet::tabletop}, 3},
                 [&](const auto& result) { made = *result; });
    loop.runTasks();
    return made;
  }

  TestPeer& arrive(char name) { return joinAt(workshop.code, {.name = std::string(1, name)}); }

  void arriveAll(std::string_view names) {
    for (const char name : names) arrive(name);
  }

  // As "ABC|DE|".
  std::string seating() {
    loop.wait(Overview::delay);
    std::string text;
    for (const auto& [number, table] : host.tables) {
      text += number > 1 ? "|" : "";
      for (const protocol::Player& player : table.players) text += player.name;
    }
    return text;
  }

  protocol::CreatedRoom workshop;
  TestPeer& host;
};

struct Workshop : testing::Test, Classroom {};

TEST(Seating, NobodyIsLeftAloneWhateverTheirNumber) {
  const std::vector<std::string> expected{"A||",      "AB||",      "ABC||",      "ABCD||",     "ABC|ED|",
                                          "ABCD|EF|", "ABCD|EFG|", "ABCD|EFGH|", "ABCD|EFG|IH"};
  for (std::size_t count = 1; count <= expected.size(); ++count) {
    Classroom room;
    room.arriveAll(std::string_view("ABCDEFGHI").substr(0, count));
    room.loop.wait(Usher::pairingDelay);
    EXPECT_EQ(room.seating(), expected[count - 1]);
  }
}

TEST_F(Workshop, NobodyIsMovedWhileOthersAreStillArriving) {
  arriveAll("ABCDE");
  loop.wait(Usher::pairingDelay - 1s);
  arrive('F');
  loop.wait(1min);
  EXPECT_EQ(seating(), "ABCD|EF|");
}

TEST_F(Workshop, ANewcomerJoinsWhoeverIsAloneAndNobodyIsTakenFromTheirOwnTable) {
  for (const char* name : {"A", "B", "C", "D"}) joinAt(workshop.tables[0], {.name = name});
  arrive('E');
  loop.wait(1min);
  EXPECT_EQ(seating(), "ABCD|E|");
  arrive('F');
  joinAt(workshop.tables[2], {.name = "G"});
  arrive('H');
  EXPECT_EQ(seating(), "ABCD|EF|GH");
}

TEST_F(Workshop, TheHostsArrangementStands) {
  arriveAll("AB");
  send(host, 1, protocol::MoveSeat{"p2", 3}, 1);
  send(host, 2, protocol::Start{});
  loop.wait(10s);
  EXPECT_EQ(seating(), "A||B");
}

TEST_F(Workshop, ASeatLostWithItsCommitMeansTryAgainAndNeverABadToken) {
  const protocol::Join join{.name = "A", .joinKey = "sixteen letters or more"};
  log.holding = true;
  TestPeer& first = joinAt(workshop.code, join);
  finishCommit(Fate::failed);
  log.holding = false;
  TestPeer& second = joinAt(workshop.code, join);
  loop.wait(LiveRoom::reloadDelay);
  EXPECT_EQ(first.heard() + second.heard(), "unavailable close:1013 unavailable close:1013 ");
  EXPECT_EQ(joinAt(workshop.code, join).heard(), "welcome ");
}

TEST_F(Workshop, AJoinSentAgainGetsTheSameSeat) {
  for (int tries = 0; tries < 2; ++tries) joinAt(workshop.code, {.name = "A", .joinKey = "sixteen letters!"});
  EXPECT_EQ(seating(), "A||");
}

TEST_F(Workshop, AMovedPlayerCannotRepeatACommandAndGetsTheirOldIdOnComingBack) {
  TestPeer& ana = arrive('A');
  send(ana, 7, protocol::Help{});
  send(host, 1, protocol::MoveSeat{"p1", 2}, 1);
  EXPECT_TRUE(ana.welcome.room == workshop.tables[1] && ana.welcome.lastId == 7);
  joinAt(workshop.tables[0], {.name = "B"});
  send(host, 2, protocol::MoveSeat{"p1", 1}, 2);
  EXPECT_TRUE(ana.welcome.you == "p1" && ana.state.players.back().present);
  EXPECT_EQ(seating(), "BA||");
}

TEST_F(Workshop, AFailedMoveNeverCostsTheSeatAndCanBeMadeAgain) {
  arrive('A');
  log.holding = true;
  send(host, 1, protocol::MoveSeat{"p1", 2}, 1);
  finishCommit();
  finishCommit(Fate::failed);
  log.holding = false;
  loop.wait(1s);
  EXPECT_THAT(host.heard(), HasSubstr("unavailable:1"));
  EXPECT_EQ(seating(), "A|A|");
  send(host, 2, protocol::MoveSeat{"p1", 2}, 1);
  EXPECT_EQ(seating(), "|A|");
}

TEST_F(Workshop, PlayersAtFullTablesSwapAndSwapBackWithoutAMomentUnseated) {
  TestPeer& ana = arrive('A');
  arriveAll("BCD");
  TestPeer& eve = arrive('E');
  arriveAll("FGH");
  send(host, 1, protocol::MoveSeat{"p1", 2, "p1"}, 1);
  EXPECT_EQ(seating(), "BCDE|FGHA|");
  for (const TestPeer* moved : {&ana, &eve})
    EXPECT_EQ(moved->welcome.state.players.back().id, moved->welcome.you);
  send(host, 2, protocol::MoveSeat{eve.welcome.you, 2, ana.welcome.you}, 1);
  EXPECT_EQ(seating(), "BCDA|FGHE|");
  EXPECT_EQ(joinAt(workshop.tables[0], {.token = eve.welcome.token}).welcome.room, workshop.tables[1]);
}

TEST(Swap, CutShortAtAnyStepLeavesBothPlayersAWayIn) {
  for (int storedSteps = 0; storedSteps < 3; ++storedSteps) {
    Classroom room;
    const std::string ana = room.joinAt(room.workshop.tables[0], {.name = "A"}).welcome.token;
    const std::string ben = room.joinAt(room.workshop.tables[1], {.name = "B"}).welcome.token;
    room.send(room.host, 1, protocol::MoveSeat{"p1", 2, "p1"}, 1);
    room.log.holding = true;
    room.send(room.host, 2, protocol::MoveSeat{"p2", 2, "p2"}, 1);
    for (int step = 0; step < storedSteps; ++step) room.finishCommit();
    room.finishCommit(Fate::failed);
    room.log.holding = false;
    room.loop.wait(1s);
    EXPECT_THAT(room.host.heard(), HasSubstr("unavailable:2"));
    for (const std::string& token : {ana, ben}) {
      for (const std::string& code : {room.workshop.code, room.workshop.tables[0], room.workshop.tables[1]})
        EXPECT_THAT(room.joinAt(code, {.token = token}).heard(), HasSubstr("welcome")) << storedSteps;
    }
  }
}

TEST_F(Workshop, ACommandToAllIsAnsweredInOrderAndOnlyOnceStoredEverywhere) {
  TestPeer& ana = arrive('A');
  loop.wait(1s);
  host.heard();
  log.holding = true;
  send(host, 1, protocol::Start{});
  send(host, 2, protocol::Ping{});
  loop.wait(1s);
  EXPECT_EQ(host.heard(), "");
  EXPECT_EQ(ana.state.phase, protocol::Phase::lobby);
  finishCommit();
  EXPECT_EQ(host.heard(), "update tables reply:1 reply:2 ");
}

TEST_F(Workshop, ALostCommandIsRefusedAndCanBeSentAgain) {
  log.holding = true;
  send(host, 1, protocol::Start{});
  finishCommit(Fate::failed);
  log.holding = false;
  loop.wait(1s);
  EXPECT_THAT(host.heard(), HasSubstr("unavailable:1"));
  send(host, 1, protocol::Start{});
  EXPECT_EQ(host.tables.at(3).phase, protocol::Phase::playing);
}

TEST_F(Workshop, TheOverviewHasIdleTimeAndHonestDistances) {
  TestPeer& ana = arrive('A');
  send(host, 1, protocol::Start{});
  ASSERT_EQ(solver.keySearches.size(), 1U);
  solver.keySearches[0].done(room::Answer(Route{{5, 6, 3, 2, 1, 4, 7, 8}, 8}));
  loop.wait(10s);
  EXPECT_TRUE((host.tables.at(3).progress->distance == protocol::Bounds{8, 8}));
  EXPECT_EQ(solver.keySearches.size(), 1U);

  send(ana, 1, slide(5));
  loop.wait(1s);
  EXPECT_TRUE((host.tables.at(1).progress->distance == protocol::Bounds{7, 9}));
  const TestPeer& second =
      joinAt(workshop.code, {.role = protocol::Role::spectator, .hostToken = workshop.hostToken});
  EXPECT_EQ(second.tables.at(1).care->idle, 1s);
  EXPECT_EQ(second.tables.at(2).care->idle, 11s);
}

TEST_F(Workshop, OthersHearNothingOfATablesMovesAndNobodyStandsIn) {
  TestPeer& ana = arrive('A');
  TestPeer& watcher = joinAt(workshop.code, {.role = protocol::Role::spectator});
  send(host, 1, protocol::Start{});
  loop.wait(1min);
  watcher.heard();
  send(ana, 1, slide(5));
  send(ana, 2, protocol::Help{});
  loop.wait(1s);
  EXPECT_EQ(watcher.heard(), "");
  EXPECT_THAT(watcher.transcript, Not(HasSubstr(workshop.tables[0])));

  loop.wait(15min);
  send(ana, 3, protocol::Reveal{});
  EXPECT_THAT(ana.heard(), HasSubstr("not_allowed:3"));
}

TEST_F(Workshop, ItsTablesStayInMemoryWhileItDoesAndThenLeave) {
  loop.wait(1h);
  EXPECT_EQ(metrics.rooms, 4);
  engine.disconnect(host.client);
  loop.wait(3 * LiveRoom::keptWhileEmpty);
  EXPECT_EQ(metrics.rooms, 0);
  EXPECT_EQ(arrive('A').welcome.room, workshop.tables[0]);
}

}  // namespace
}  // namespace tileturn::engine

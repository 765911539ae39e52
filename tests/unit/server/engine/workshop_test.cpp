#include <gmock/gmock.h>

#include "tests/unit/server/engine/classroom.hpp"

namespace tileturn::engine {
namespace {

using namespace std::chrono_literals;
using Fate = MemoryLog::Fate;
using testing::HasSubstr;
using testing::Not;

struct Workshop : testing::Test, Classroom {};

TEST(Seating, NobodyIsLeftAloneWhateverTheirNumber) {
  const std::vector<std::string> expected{"A||",      "AB||",      "ABC||",      "ABCD||",     "ABC|ED|",
                                          "ABCD|EF|", "ABCD|EFG|", "ABCD|EFGH|", "ABCD|EFG|IH"};
  for (std::size_t count = 1; count <= expected.size(); ++count) {
    Classroom room;
    room.arriveAll(std::string_view("ABCDEFGHI").substr(0, count));
    room.loop.wait(LiveWorkshop::pairingDelay);
    EXPECT_EQ(room.seating(), expected[count - 1]);
  }
}

TEST_F(Workshop, NobodyIsMovedWhileOthersAreStillArriving) {
  arriveAll("ABCDE");
  loop.wait(LiveWorkshop::pairingDelay - 1s);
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
  EXPECT_EQ(first.heard(), "unavailable close:1013 ");
  loop.wait(RoomGroup::reloadDelay);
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
  const std::string token = arrive('A').welcome.token;
  log.holding = true;
  send(host, 1, protocol::MoveSeat{"p1", 2}, 1);
  finishCommit(Fate::failed);
  log.holding = false;
  loop.wait(1s);
  EXPECT_THAT(host.heard(), HasSubstr("unavailable:1"));
  EXPECT_EQ(seating(), "A||");
  EXPECT_EQ(joinAt(workshop.code, {.token = token}).welcome.room, workshop.tables[0]);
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

TEST_F(Workshop, ItIsMadeInOneCommitAndSoIsEachCommand) {
  EXPECT_EQ(log.appends, 2);  // The second is its host's join.
  for (const std::string& table : workshop.tables) joinAt(table, {.name = "A"});
  protocol::CommandId id = 0;
  const auto roomsInFirstCommit = [&](const protocol::Action& action, std::optional<int> table = {}) {
    const auto before = log.rooms;
    log.holding = true;
    send(host, ++id, action, table);
    log.finish(Fate::stored);
    const auto changed = std::count_if(before.begin(), before.end(), [&](const auto& room) {
      return log.rooms[room.first].size() > room.second.size();
    });
    log.holding = false;
    loop.runTasks();
    return changed;
  };
  EXPECT_EQ(roomsInFirstCommit(protocol::MoveSeat{"p1", 2, "p1"}, 1), 3);
  EXPECT_EQ(roomsInFirstCommit(protocol::Start{}), 4);
  EXPECT_EQ(roomsInFirstCommit(protocol::Stop{}), 4);
  EXPECT_EQ(roomsInFirstCommit(protocol::NewPuzzle{}), 4);
}

TEST_F(Workshop, ADamagedTableCostsNoOther) {
  const std::string token = joinAt(workshop.tables[0], {.name = "A"}).welcome.token;
  for (TestPeer& peer : peers) engine.disconnect(peer.client);
  loop.wait(RoomGroup::keptWhileEmpty);
  log.rooms[workshop.tables[0]].front().events.clear();

  EXPECT_EQ(arrive('B').welcome.room, workshop.tables[1]);
  EXPECT_EQ(joinAt(workshop.code, {.token = token}).heard(), "unavailable ");
  TestPeer& again =
      joinAt(workshop.code, {.role = protocol::Role::spectator, .hostToken = workshop.hostToken});
  send(again, 1, protocol::Start{});
  EXPECT_THAT(again.transcript, HasSubstr(R"("unapplied":[{"table":1,"code":"unavailable")"));
  EXPECT_EQ(again.tables.at(2).phase, protocol::Phase::playing);
}

TEST_F(Workshop, SeatsThatWereTakenAndLeftGoToNewcomersAfterTheGrace) {
  for (int count = 0; count < 12; ++count) engine.disconnect(arrive('x').client);
  EXPECT_EQ(arrive('A').heard(), "room_full ");
  loop.wait(30s);
  arriveAll("ABCDE");
  EXPECT_EQ(seating(), "ABCD|xxxE|xxxx");
}

using WorkshopAtTheLimit = Workshop;

TEST_F(WorkshopAtTheLimit, TheInvitationIsHeldToTheLimitOnNames) {
  for (std::size_t count = 0; count < protocol::limits::namesBeforeReuse + 50; ++count) {
    TestPeer& visitor = arrive('x');
    send(visitor, 1, protocol::Leave{});
    engine.disconnect(visitor.client);
    peers.pop_back();
  }
  EXPECT_EQ(arrive('A').state.names.size(), protocol::limits::namesBeforeReuse);
}

TEST_F(Workshop, TheHostsNameForSomeoneFollowsThemAndReachesTheirEarlierTables) {
  TestPeer& pupil = arrive('X');
  const TestPeer& watcher = joinAt(workshop.tables[0], {.role = protocol::Role::spectator});
  send(host, 1, protocol::MoveSeat{"p1", 2}, 1);
  send(host, 2, protocol::Rename{"A", "p1"}, 2);
  EXPECT_EQ(watcher.state.names.at("p1"), "A");
  send(host, 3, protocol::MoveSeat{"p1", 3}, 2);
  pupil.heard();
  send(pupil, 1, protocol::Rename{"X"});
  EXPECT_EQ(pupil.heard(), "not_allowed:1 ");
}

TEST_F(Workshop, SomeoneElseOnTheSameDeviceIsNotTakenForTheFirstAtAnEarlierTable) {
  TestPeer& device = arrive('A');
  send(host, 1, protocol::MoveSeat{"p1", 2}, 1);
  send(device, 1, protocol::Leave{});
  send(device, 2, protocol::Sit{"B"});
  send(host, 2, protocol::MoveSeat{device.welcome.you, 1}, 2);
  EXPECT_EQ(device.state.names, (protocol::Names{{"p1", "A"}, {"p2", "B"}}));
  send(host, 3, protocol::Rename{"C", "p1"}, 2);
  EXPECT_EQ(device.state.names, (protocol::Names{{"p1", "C"}, {"p2", "B"}}));
}

TEST_F(Workshop, SomeoneWithNoDeviceIsTheSamePersonOnComingBack) {
  send(host, 1, protocol::AddSeat{"G"}, 1);
  send(host, 2, protocol::MoveSeat{"p1", 2}, 1);
  send(host, 3, protocol::MoveSeat{"p1", 1}, 2);
  EXPECT_EQ(joinAt(workshop.tables[0], {protocol::Role::spectator}).state.names,
            (protocol::Names{{"p1", "G"}}));
}

TEST_F(Workshop, ATableLockedByItselfGivesNoNameToTheWorkshopsCode) {
  arrive('A');
  const TestPeer& watcher = joinAt(workshop.code, {protocol::Role::spectator});
  send(host, 1, protocol::Lock{true}, 1);
  EXPECT_TRUE(joinAt(workshop.code, {protocol::Role::spectator}).tables.at(1).players.empty());
  EXPECT_EQ(seating(), "A||");
  send(host, 2, protocol::Lock{true});
  EXPECT_EQ(watcher.tables.at(1).players.size(), 1);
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
  loop.wait(3 * RoomGroup::keptWhileEmpty);
  EXPECT_EQ(metrics.rooms, 0);
  EXPECT_EQ(arrive('A').welcome.room, workshop.tables[0]);
}

}  // namespace
}  // namespace tileturn::engine

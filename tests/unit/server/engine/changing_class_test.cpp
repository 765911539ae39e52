#include <fmt/format.h>
#include <gmock/gmock.h>

#include "server/engine/members/tokens.hpp"
#include "server/engine/requests/inspection.hpp"
#include "tests/unit/server/engine/classroom.hpp"

namespace tileturn::engine {
namespace {

using namespace std::chrono_literals;
using protocol::AddTables;
using protocol::Mix;
using protocol::NewPuzzle;
using protocol::Phase;
using testing::ElementsAre;
using testing::HasSubstr;

struct ChangingClass : testing::Test, Classroom {
  protocol::PeopleResults people() {
    protocol::PeopleResults results;
    engine.visit(*RoomCode::parse(workshop.code), [&](const auto& room) {
      gatherPeople(**room, [&](const auto& gathered) { results = *gathered; });
    });
    return results;
  }

  std::vector<std::string> labels() {
    loop.wait(OverviewFeed::delay);
    std::vector<std::string> shown;
    for (const auto& [number, table] : host.tables) {
      for (const protocol::Player& player : table.players) shown.push_back(player.shownName());
    }
    return shown;
  }
};

TEST(NewTables, TakeUpThePuzzlePhaseAndClockWhateverThoseAre) {
  using namespace protocol;
  const std::vector<Action> lesson{Lock{},   NewPuzzle{}, Start{},  Extend{60s}, Pause{},
                                   Resume{}, Stop{},      Reveal{}, Walk{3},     CloseWalk{}};
  Classroom room({}, 1);
  CommandId id = 0;
  for (const Action& action : lesson) {
    room.send(room.host, ++id, action);
    room.loop.wait(7s);
    room.send(room.host, ++id, AddTables{1});
    const auto visit = [&](const std::string& code) {
      return room.joinAt(code, {.role = Role::spectator, .hostToken = room.workshop.hostToken}).state;
    };
    const State added = visit(room.host.reply.rooms.value().at(0));
    State first = visit(room.workshop.tables[0]);
    EXPECT_EQ(first.workshop->tables, 1 + id / 2);
    EXPECT_EQ(added.workshop->table, 1 + id / 2);
    EXPECT_TRUE(added.phase == first.phase && added.outcome == first.outcome && added.round == first.round &&
                added.start == first.start && added.clock == first.clock && added.locked &&
                added.walk == first.walk && added.revealed == first.revealed)
        << "after command " << id;
  }
}

TEST_F(ChangingClass, ATableAddedDuringPlayRunsOutWithTheOthersAndOutlastsAReload) {
  send(host, 1, protocol::Start{});
  loop.wait(10min);
  const int appends = log.appends;
  send(host, 2, AddTables{2});
  EXPECT_EQ(log.appends, appends + 1);
  const std::string code = host.reply.rooms.value().at(1);
  loop.wait(5min + OverviewFeed::delay);
  EXPECT_EQ(host.tables.at(5).outcome, protocol::Outcome::timeUp);

  engine.disconnect(host.client);
  loop.wait(2 * RoomGroup::keptWhileEmpty);
  ASSERT_EQ(engine.find(*RoomCode::parse(code)), nullptr);
  EXPECT_EQ(joinAt(code, {.name = "A"}).state.workshop->tables, 5);
}

TEST_F(ChangingClass, ACodeThatIsTakenIsPassedOver) {
  SeededEntropy same = entropy;
  const std::string taken = newTableCodes(same, *RoomCode::parse(workshop.code), 1).front();
  log.groups.emplace(taken, *RoomCode::parse("BBBBBB"));
  send(host, 1, AddTables{1});
  EXPECT_NE(host.reply.rooms.value().at(0), taken);
}

TEST_F(ChangingClass, TablesThatWereNotStoredAreGone) {
  log.holding = true;
  send(host, 1, AddTables{2});
  finishCommit(MemoryLog::Fate::failed);
  log.holding = false;
  loop.wait(RoomGroup::reloadDelay);
  EXPECT_THAT(host.heard(), HasSubstr("unavailable:1 "));
  TestPeer& again =
      joinAt(workshop.code, {.role = protocol::Role::spectator, .hostToken = workshop.hostToken});
  EXPECT_TRUE(again.state.workshop->tables == 3 && again.tables.size() == 3);
}

TEST_F(ChangingClass, ThereAreNeverMoreThanAHundred) {
  send(host, 1, AddTables{98});
  EXPECT_THAT(host.heard(), HasSubstr("over_limit:1 "));
  send(host, 2, AddTables{97});
  EXPECT_EQ(host.tables.size(), 100);
  EXPECT_FALSE(host.client->can.has<AddTables>());
}

TEST_F(ChangingClass, TheHostHearsOfEachPersonTurnedAwayUntilThereIsRoomOrTheyGiveUp) {
  arriveAll("ABCDEFGHIJKLMMN");
  EXPECT_EQ(host.state.turnedAway, 2);
  loop.wait(room::WaitingList::patience - 1s);
  arrive('M');
  loop.wait(1s);
  EXPECT_EQ(host.state.turnedAway, 1);
  send(host, 1, AddTables{1});
  EXPECT_EQ(host.state.turnedAway, 0);
  arrive('M');
  EXPECT_EQ(seating(), "ABCD|EFGH|IJKL|M");
}

TEST(SmallTables, NobodyIsPairedAtAnothersCost) {
  for (const auto& [seats, expected] :
       std::map<int, std::string>{{1, "A|B|C"}, {2, "AB|C|"}, {3, "AB|DC|"}}) {
    Classroom room({.seats = seats});
    room.arriveAll(seats == 3 ? "ABCD" : "ABC");
    room.loop.wait(1min);
    room.send(room.host, 1, protocol::Start{});
    EXPECT_EQ(room.seating(), expected);
  }
}

TEST_F(ChangingClass, ADealWithOtherSeatsReseatsEveryoneInOneCommit) {
  TestPeer& ana = arrive('A');
  arriveAll("BCDEFG");
  const int appends = log.appends;
  send(host, 1, NewPuzzle{{.seats = 2}});
  EXPECT_EQ(log.appends, appends + 1);
  EXPECT_EQ(seating(), "AB|CD|EF|G");
  send(host, 2, NewPuzzle{{.seats = 1}});
  EXPECT_EQ(seating(), "A|B|C|D|E|F|G");
  send(host, 3, NewPuzzle{{.seats = 4}});
  EXPECT_EQ(seating(), "ABCD|EFG|||||");
  EXPECT_EQ(ana.state.players.size(), 4);
  host.heard();
  send(host, 4, NewPuzzle{{.seats = 2}}, 1);
  EXPECT_EQ(host.heard(), "bad_settings:4 ");
}

TEST(Mixing, ThirtyOnePeopleMeetNobodyTwiceInFourRounds) {
  Classroom room({}, 9);
  std::vector<TestPeer*> pupils;
  pupils.reserve(31);
  for (int number = 0; number < 31; ++number)
    pupils.push_back(&room.joinAt(room.workshop.code, {.name = std::to_string(number)}));
  std::set<std::pair<std::string, std::string>> met;
  protocol::CommandId id = 0;
  for (int round = 1; round <= 4; ++round) {
    room.send(room.host, ++id, protocol::Start{});
    EXPECT_FALSE(room.host.client->can.has<Mix>());
    for (TestPeer* pupil : pupils) {
      const auto& players = pupil->state.players;
      EXPECT_GE(players.size(), 3);
      ASSERT_EQ(std::ranges::count(players, pupil->welcome.you, &protocol::Player::id), 1);
      const std::string& name = pupil->state.names.at(pupil->welcome.you);
      for (const protocol::Player& other : players) {
        EXPECT_TRUE(other.present);
        EXPECT_TRUE(other.name == name || met.emplace(name, other.name).second) << round;
      }
    }
    room.send(room.host, ++id, protocol::Stop{});
    room.send(room.host, ++id, Mix{});
    room.send(room.host, ++id, NewPuzzle{});
  }
}

TEST_F(ChangingClass, APausedTableEndsWithTheClassButOneThatWasGivenMoreTimePlaysOn) {
  arriveAll("ABCDEF");
  send(host, 1, protocol::Start{});
  send(host, 2, protocol::Pause{}, 1);
  send(host, 3, protocol::Extend{5min}, 2);
  loop.wait(15min + OverviewFeed::delay);
  EXPECT_EQ(host.tables.at(1).outcome, protocol::Outcome::timeUp);
  send(host, 4, protocol::Pause{}, 2);
  loop.wait(1min);
  EXPECT_EQ(host.tables.at(2).phase, Phase::paused);
  send(host, 5, protocol::Stop{}, 2);
  send(host, 6, protocol::Reveal{});
  EXPECT_TRUE(host.state.walk && host.reply.unapplied.value().empty());
}

TEST_F(ChangingClass, NamesakesAreNumberedOverAllTablesAndKeepTheirNumbers) {
  joinAt(workshop.tables[0], {.name = "Sam"});
  TestPeer& second = joinAt(workshop.tables[1], {.name = "sam "});
  joinAt(workshop.tables[2], {.name = "Ｓａｍ"});
  EXPECT_THAT(labels(), ElementsAre("Sam", "sam (2)", "Ｓａｍ (3)"));
  send(host, 1, protocol::MoveSeat{"p1", 1}, 2);
  send(host, 2, protocol::MoveSeat{"p1", 2}, 1);
  EXPECT_THAT(labels(), ElementsAre("sam (2)", "Sam", "Ｓａｍ (3)"));
  send(second, 1, protocol::Rename{"Sam B"});
  send(host, 3, protocol::AddSeat{"SAM"}, 3);
  EXPECT_THAT(labels(), ElementsAre("Sam B", "Sam", "Ｓａｍ (3)", "SAM (2)"));
}

TEST_F(ChangingClass, ResultsFollowAPersonThroughTablesAndNames) {
  TestPeer& ana = arrive('A');
  TestPeer& ben = arrive('B');
  TestPeer& cy = arrive('C');
  send(host, 1, protocol::Start{});
  send(ben, 1, protocol::Suggest{Tiles{5, 6}});
  send(ana, 1, protocol::Suggest{Tiles{5}});
  send(ana, 2, slide(5));
  send(ana, 3, slide(6));
  send(cy, 1, protocol::Leave{});
  send(host, 2, NewPuzzle{});
  send(host, 3, protocol::Start{});
  send(host, 4, protocol::MoveSeat{"p2", 3}, 1);
  send(ben, 2, protocol::Rename{"C"});
  send(ben, 3, slide(5));

  std::vector<std::string> rows;
  for (const auto& [person, name, rounds] : people().people) {
    for (const protocol::PersonRound& round : rounds) {
      rows.push_back(fmt::format("{} {}: round {}, table {}, {} {} {}", person, name, round.round,
                                 round.table.value(), round.part.moves, round.part.suggestionsMade,
                                 round.part.suggestionsTaken));
    }
  }
  EXPECT_THAT(rows, ElementsAre("t1p1 A: round 1, table 1, 2 1 0", "t1p1 A: round 2, table 1, 0 0 0",
                                "t1p2 C: round 1, table 1, 0 1 2", "t1p2 C: round 2, table 3, 1 0 0",
                                "t1p3 C (2): round 1, table 1, 0 0 0"));
}

}  // namespace
}  // namespace tileturn::engine

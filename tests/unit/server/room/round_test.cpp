#include "tests/unit/server/room/test_room.hpp"

namespace tileturn::room {
namespace {

using protocol::Extend;
using protocol::Key;
using protocol::NamedPuzzle;
using protocol::NewPuzzle;
using protocol::Pause;
using protocol::Resume;
using protocol::Start;
using protocol::Stop;

TEST(Lobby, HidesTheStartAndHoldsTheClock) {
  TestRoom game(tabletop(NamedPuzzle::easy), {"Ana", "Ben"}, TestRoom::From::lobby);
  game.wait(1h);
  EXPECT_FALSE(game.state().board);
  EXPECT_EQ(game.state().home, 0);
  EXPECT_EQ(game.state().clock.elapsed, 0ms);
  EXPECT_TRUE(game.log().rounds.empty());
  EXPECT_THAT(game.send("Ana", slide(5)), StartsWith("wrong_phase"));
}

TEST(Round, HostCommandsAreRefusedToPlayers) {
  TestRoom game(tabletop(), {"Ana"});
  for (const protocol::Action& action :
       std::vector<protocol::Action>{Start{}, Pause{}, Resume{}, Stop{}, Extend{1s}, NewPuzzle{}, Key{}}) {
    EXPECT_THAT(game.send("Ana", action), StartsWith("not_allowed")) << action.index();
  }
}

TEST(Round, SolvingEndsItAtOnceWithTheResult) {
  TestRoom game(tabletop(), {"Ana", "Ben", "Cy", "Di"});
  game.slides("Ana", {5, 6, 3});
  game.slides("Ben", {2, 1, 4});
  game.accepts("Ben", protocol::Leave{});
  game.wait(90s);
  game.route = {{7, 8}, 2};
  game.accepts("Cy", protocol::Hint{});
  game.slides("Cy", {8});
  game.wait(1h);
  EXPECT_EQ(game.state().outcome, Outcome::solved);
  EXPECT_TRUE(
      game.result() ==
      (protocol::RoundResult{8, 8, 1, 90s, {}, {{"Ana", 3, 0}, {"Cy", 2, 1}, {"Di", 0, 0}, {"Ben", 3, 0}}}));
  EXPECT_THAT(game.send("Cy", slide(8)), StartsWith("wrong_phase"));
  EXPECT_THAT(game.send("Host", Extend{1s}), StartsWith("wrong_phase"));
}

TEST(Round, TheResultSaysShortestOnlyWhenProven) {
  for (const int lowerBound : {6, 8}) {
    TestRoom game(tabletop(), {"Ana"});
    game.route = {{5, 6, 3, 2, 1, 4, 7, 8}, lowerBound};
    game.accepts("Host", Key{});
    game.accepts("Host", Stop{});
    EXPECT_EQ(game.result().shortest(), lowerBound == 8 ? std::optional(8) : std::nullopt);
    EXPECT_TRUE(game.result().bounds == (protocol::Bounds{lowerBound, 8}));
  }
}

TEST(Round, PlayersWhoBeatTheKeyCanProveTheShortest) {
  TestRoom game(tabletop(NamedPuzzle::easy), {"Ana"});
  game.route = {{4, 4, 5, 8}, 2};
  game.accepts("Host", Key{});
  game.slides("Ana", {5, 8});
  EXPECT_EQ(game.result().shortest(), 2);
}

TEST(Clock, DoesNotChargeAPause) {
  TestRoom game(tabletop(), {"Ana"});
  game.wait(10s);
  EXPECT_THAT(game.send("Host", Resume{}), StartsWith("wrong_phase"));
  game.accepts("Host", Pause{});
  game.wait(1h);
  EXPECT_EQ(game.send("Ana", slide(5)), "wrong_phase: The round is paused.");
  game.accepts("Host", Resume{});
  game.wait(5s);
  EXPECT_TRUE(game.state().clock == (protocol::ClockReading{15s, 900s, true}));
}

TEST(Clock, FreezesTheBoardAtTheLimitUntilExtended) {
  TestRoom game(tabletop(), {"Ana"});
  game.wait(900s - 1ms);
  game.slides("Ana", {5});
  game.wait(1min);
  EXPECT_EQ(game.send("Ana", slide(6)), "wrong_phase: Time is up.");
  EXPECT_EQ(game.log().rounds.at(0).outcome, Outcome::timeUp);

  game.accepts("Host", Extend{60s});
  game.slides("Ana", {6});
  EXPECT_TRUE(game.state().clock == (protocol::ClockReading{900s, 960s, true}));
  EXPECT_FALSE(game.state().outcome || game.state().result || game.log().rounds.at(0).outcome);
}

TEST(Clock, WithNoLimitCannotBeExtended) {
  EXPECT_THAT(TestRoom(classic(), {"Ana"}).send("Host", Extend{1s}), StartsWith("wrong_phase"));
}

TEST(Clock, InSoloPlayRunsFromTheFirstMove) {
  SettingsChange settings = classic();
  settings.startOn = protocol::StartOn::firstMove;
  TestRoom game(settings, {"Ana"}, TestRoom::From::lobby);
  game.accepts("Host", Pause{});
  game.accepts("Host", Resume{});
  game.wait(1min);
  game.slides("Ana", {1});
  game.wait(2s);
  EXPECT_EQ(game.state().clock.elapsed, 2s);

  game.accepts("Host", NewPuzzle{});
  EXPECT_EQ(game.state().phase, Phase::playing);
  EXPECT_FALSE(game.state().clock.running);
}

TEST(NewPuzzle, StopsTheRoundAndKeepsPeopleAndLogs) {
  TestRoom game(tabletop(), {"Ana", "Ben"});
  game.slides("Ana", {5});
  game.accepts("Host", NewPuzzle{classic()});
  const auto state = game.state();
  EXPECT_TRUE(state.phase == Phase::lobby && state.round == 2 && state.version == 2 && state.moves == 0);
  EXPECT_EQ(state.settings.size, 4);
  EXPECT_EQ(state.settings.timeLimit, 900s);
  EXPECT_EQ(state.players.size(), 2);
  EXPECT_EQ(game.log().rounds.at(0).outcome, Outcome::stopped);
  EXPECT_EQ(game.log().rounds.at(0).moves.size(), 1);
}

TEST(NewPuzzle, OpensWithTheSeatAfterTheLastMover) {
  TestRoom game(tabletop(NamedPuzzle::easy), {"Ana", "Ben", "Cy"});
  game.slides("Ana", {5, 8});
  game.accepts("Host", NewPuzzle{});
  game.accepts("Host", NewPuzzle{});  // A round that never started costs nobody their opening.
  EXPECT_EQ(game.turn(), "Ben 3");

  game.accepts("Host", Start{});
  game.slides("Ben", {5, 8});
  game.accepts("Ben", protocol::Leave{});
  game.accepts("Host", NewPuzzle{});
  EXPECT_EQ(game.turn(), "Cy 3");
}

TEST(AbsentHost, PlayGoesOnAndPlayersMayBeginRoundsButGetNoKey) {
  TestRoom game(tabletop(NamedPuzzle::easy), {"Ana"}, TestRoom::From::lobby);
  game.drop("Host");
  game.wait(29s);
  EXPECT_THAT(game.send("Ana", Start{}), StartsWith("not_allowed"));
  game.wait(1s);
  EXPECT_TRUE(game.state().hostAway);
  game.accepts("Ana", Start{});
  EXPECT_THAT(game.send("Ana", NewPuzzle{}), StartsWith("not_allowed"));
  EXPECT_THAT(game.send("Ana", Key{}), StartsWith("not_allowed"));
  game.slides("Ana", {5, 8});
  game.accepts("Ana", NewPuzzle{});

  game.comeBack("Host");
  EXPECT_THAT(game.send("Ana", Start{}), StartsWith("not_allowed"));
}

TEST(AbsentHost, CannotLeavePlayersStranded) {
  TestRoom game(tabletop(NamedPuzzle::easy), {"Ana"});
  game.accepts("Host", Pause{});
  game.drop("Host");
  EXPECT_THAT(game.send("Ana", Resume{}), StartsWith("not_allowed"));
  game.wait(30s);
  game.accepts("Ana", Resume{});
  game.slides("Ana", {5, 8});
  EXPECT_EQ(game.send("Ana", NewPuzzle{{.grace = 86400s}}),
            "not_allowed: Only the host can change the grace.");
  game.accepts("Ana", NewPuzzle{{.grace = 30s}});
}

TEST(Key, IsFoundOnceAndTheRoomIsToldOnlyOfASeatedHost) {
  TestRoom game(tabletop(NamedPuzzle::easy), {"Ana"});
  const protocol::Event seen = protocol::PlayerEvent{protocol::PlayerEvent::Type::keySeen, "Host"};
  game.route = {{5, 8}, 2};
  game.accepts("Host", Key{});
  EXPECT_EQ(game.accepted.reply->key->tiles, (Tiles{5, 8}));
  EXPECT_FALSE(game.lastEvent() == seen);

  game.accepts("Host", protocol::Sit{"Hana"});
  game.accepts("Host", Key{});
  EXPECT_TRUE(game.lastEvent() == seen);
  EXPECT_EQ(game.questions, 1);
}

TEST(Replay, ReportsRecordsThatDoNotFollow) {
  EXPECT_THAT(replay({{Instant(), std::nullopt, {TilesMoved{.tiles = {5}}}}}).error(), HasSubstr("record 0"));
}

}  // namespace
}  // namespace tileturn::room

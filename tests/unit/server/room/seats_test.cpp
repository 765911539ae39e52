#include "tests/unit/server/room/test_room.hpp"

namespace tileturn::room {
namespace {

using protocol::Leave;
using protocol::Pass;
using protocol::Sit;

std::string seats(const TestRoom& game) {
  std::string names;
  for (const protocol::Player& player : game.state().players)
    names += player.name + (player.present ? " " : "? ");
  return names;
}

TEST(Seats, AFifthMayWatchAndTakeOneThatComesFree) {
  TestRoom game(tabletop(), {"Ana", "Ben", "Cy", "Di"});
  EXPECT_THAT(game.join("Eve"), StartsWith("room_full"));
  EXPECT_EQ(game.join("Eve", protocol::Role::spectator), "ok");
  EXPECT_THAT(game.send("Eve", Sit{"Eve"}), StartsWith("room_full"));
  EXPECT_EQ(game.state().spectators, 2);

  game.accepts("Ben", Leave{});
  game.accepts("Eve", Sit{"Evie"});
  EXPECT_EQ(seats(game), "Ana Cy Di Evie ");
  EXPECT_EQ(game.state().names.at("Ben"), "Ben");
  EXPECT_THAT(game.send("Eve", Sit{"Eve"}), StartsWith("not_allowed"));
}

TEST(Seats, LeavingWithoutOneChangesNothing) {
  TestRoom game(tabletop(), {});
  game.accepts("Host", Leave{});
  EXPECT_TRUE(game.accepted.reply && game.accepted.events.empty());
  EXPECT_FALSE(game.state().turn);
}

TEST(Seats, TheHostRemovesAndPlayersRenameThemselves) {
  TestRoom game(tabletop(), {"Ana", "Ben", "Cy"});
  EXPECT_THAT(game.send("Ben", protocol::Remove{"Ana"}), StartsWith("not_allowed"));
  EXPECT_THAT(game.send("Host", protocol::Remove{"Zed"}), HasSubstr(R"("Zed")"));
  game.accepts("Host", protocol::Remove{"Ana"});
  game.accepts("Ben", protocol::Rename{"Benno"});
  EXPECT_THAT(game.send("Ana", protocol::Rename{"Anna"}), StartsWith("not_allowed"));
  EXPECT_EQ(seats(game), "Benno Cy ");
  EXPECT_EQ(game.turn(), "Ben 3");
}

TEST(Seats, OneWithNoDeviceIsPresentWhileAHostIs) {
  TestRoom game(tabletop(), {"Ana"});
  EXPECT_THAT(game.send("Ana", protocol::AddSeat{"Gran"}), StartsWith("not_allowed"));
  game.accepts("Host", protocol::AddSeat{"Gran"});
  EXPECT_EQ(seats(game), "Ana Gran ");
  game.drop("Host");
  EXPECT_EQ(seats(game), "Ana Gran? ");
}

TEST(Turn, PassesAfterExactlyItsLengthAndComesRound) {
  SettingsChange settings = tabletop();
  settings.turnLength = 2;
  TestRoom game(settings, {"Ana", "Ben"});
  game.slides("Ana", {5});
  EXPECT_EQ(game.turn(), "Ana 1");
  game.slides("Ana", {6});
  EXPECT_EQ(game.turn(), "Ben 2");
  game.slides("Ben", {3, 2});
  EXPECT_EQ(game.turn(), "Ana 2");
}

TEST(Turn, IsPassedByTheMoverOrSkippedByTheHost) {
  TestRoom game(tabletop(), {"Ana", "Ben", "Cy"});
  game.slides("Ana", {5});
  EXPECT_THAT(game.send("Ben", Pass{}), StartsWith("not_your_turn"));
  EXPECT_THAT(game.send("Ben", protocol::Skip{}), StartsWith("not_allowed"));
  game.accepts("Ana", Pass{});
  EXPECT_EQ(game.turn(), "Ben 3");
  game.accepts("Host", protocol::Skip{});
  EXPECT_EQ(game.turn(), "Cy 3");
}

TEST(Turn, IsNeverTakenFromSomeoneSlow) {
  TestRoom game(classic(), {"Ana", "Ben"});
  game.wait(2h);
  EXPECT_EQ(game.turn(), "Ana 3");
}

TEST(Turn, IsNotCountedAloneAndIsFullWhenASecondArrives) {
  SettingsChange settings = classic();
  settings.turnLength = 2;
  TestRoom game(settings, {"Ana"});
  game.slides("Ana", {3, 4});
  EXPECT_EQ(game.turn(), "Ana");
  game.join("Ben");
  EXPECT_EQ(game.turn(), "Ana 2");

  game.slides("Ana", {8});
  game.accepts("Ben", Leave{});
  game.accepts("Ben", Sit{"Ben"});
  EXPECT_EQ(game.turn(), "Ana 2");
}

TEST(Grace, KeepsTheSeatAndTheTurnThroughAReload) {
  TestRoom game(tabletop(), {"Ana", "Ben"});
  game.slides("Ana", {5});
  game.drop("Ana");
  game.wait(29s);
  EXPECT_EQ(game.state().turn->graceLeft, 1s);
  game.comeBack("Ana");
  game.wait(1min);
  EXPECT_EQ(game.turn(), "Ana 2");
  EXPECT_EQ(seats(game), "Ana Ben ");
  EXPECT_FALSE(game.state().turn->graceLeft);
}

TEST(Grace, RunningOutPassesPlayersOverUntilTheyReturn) {
  TestRoom game(tabletop(), {"Ana", "Ben", "Cy"});
  game.drop("Ana");
  game.wait(30s);
  EXPECT_TRUE(game.lastEvent() == protocol::Event(protocol::TurnEvent{"Ben", TurnReason::away}));
  game.accepts("Ben", Pass{});
  game.accepts("Cy", Pass{});
  EXPECT_EQ(game.turn(), "Ben 3");

  game.comeBack("Ana");
  game.accepts("Ben", Pass{});
  game.accepts("Cy", Pass{});
  EXPECT_EQ(game.turn(), "Ana 3");
}

TEST(Grace, CountsFromLeavingNotFromGettingTheTurn) {
  TestRoom game(tabletop(), {"Ana", "Ben"});
  game.drop("Ben");
  game.wait(20s);
  game.accepts("Ana", Pass{});
  EXPECT_EQ(game.state().turn->graceLeft, 10s);
  game.wait(10s);
  EXPECT_EQ(game.turn(), "Ana");
  game.comeBack("Ben");
  EXPECT_EQ(game.turn(), "Ana 3");
}

TEST(Grace, WithEveryoneGoneTheFirstBackMoves) {
  TestRoom game(tabletop(), {"Ana", "Ben", "Cy"});
  for (const char* name : {"Ana", "Ben", "Cy"}) game.drop(name);
  game.wait(1min);
  game.comeBack("Cy");
  EXPECT_EQ(game.turn(), "Cy");
}

TEST(Grace, TakesNoTurnDuringAPause) {
  TestRoom game(tabletop(), {"Ana", "Ben"});
  game.slides("Ana", {5});
  game.accepts("Host", protocol::Pause{});
  game.drop("Ana");
  game.wait(5min);
  game.comeBack("Ana");
  game.accepts("Host", protocol::Resume{});
  EXPECT_EQ(game.turn(), "Ana 2");
}

}  // namespace
}  // namespace tileturn::room

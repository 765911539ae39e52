#include "tests/unit/server/room/test_room.hpp"

namespace tileturn::room {
namespace {

SettingsChange solo(std::optional<protocol::Seconds> limit = std::nullopt) {
  SettingsChange settings = tabletop(protocol::NamedPuzzle::easy);
  settings.startOn = protocol::StartOn::firstMove;
  settings.timeLimit = limit;
  return settings;
}

TEST(Clock, OfASoloGameIsThePlayersOwnStopwatch) {
  TestRoom game(solo(), {"Ana"});
  game.accepts("Ana", slide(5, {.elapsed = 0ms}));
  game.wait(10min);
  game.accepts("Ana", slide(8, {.elapsed = 4200ms}));
  EXPECT_EQ(game.result().elapsed, 4200ms);
  EXPECT_EQ(game.moves().back().elapsed, 4200ms);
}

TEST(Clock, NeverGoesBackPastAMoveNorOnPastTheLimit) {
  TestRoom game(solo(60s), {"Ana"});
  game.accepts("Ana", slide(4, {.elapsed = 5s}));
  game.accepts("Ana", slide(4, {.elapsed = 1s}));
  EXPECT_EQ(game.state().clock.elapsed, 5s);
  EXPECT_THAT(game.send("Ana", slide(5, {.elapsed = 60s})), StartsWith("wrong_phase"));
}

TEST(Clock, IsTheServersOnceThereIsCompany) {
  TestRoom game(solo(), {"Ana", "Ben"});
  game.slides("Ana", {5});
  game.wait(9s);
  game.accepts("Ana", slide(8, {.elapsed = 1ms}));
  EXPECT_EQ(game.result().elapsed, 9s);
}

TEST(Clock, WaitsForEveryoneUnlessTheyShareALimit) {
  SettingsChange untimed = tabletop();
  untimed.timeLimit = std::optional<protocol::Seconds>();
  const auto timeAfterAnAbsence = [](const SettingsChange& settings) {
    TestRoom game(settings, {"Ana"});
    game.slides("Ana", {5});
    game.wait(90s);
    game.drop("Host");
    game.drop("Ana");
    game.wait(10min);
    game.comeBack("Ana");
    game.wait(5s);
    return game.state().clock.elapsed;
  };
  EXPECT_EQ(timeAfterAnAbsence(solo()), 95s);
  EXPECT_EQ(timeAfterAnAbsence(solo(100s)), 95s);
  EXPECT_EQ(timeAfterAnAbsence(untimed), 95s);
  EXPECT_EQ(timeAfterAnAbsence(tabletop()), 10min + 95s);
}

}  // namespace
}  // namespace tileturn::room

#include "tests/unit/server/room/test_room.hpp"

namespace tileturn::room {
namespace {

TEST(Rounds, AreListedOnceEndedAndAddUpBeyondTheList) {
  TestRoom game(tabletop(protocol::NamedPuzzle::easy), {"Ana"});
  for (int round = 1; round <= 52; ++round) {
    game.wait(2s);
    game.slides("Ana", {5, 8});
    ASSERT_EQ(game.state().rounds.back().round, round);
    game.accepts("Host", protocol::NewPuzzle{});
    game.accepts("Host", protocol::Start{});
  }
  game.accepts("Host", protocol::Stop{});
  const protocol::State state = game.state();
  EXPECT_EQ(state.rounds.size(), 50);
  EXPECT_TRUE((state.rounds.front() ==
               protocol::PastRound{3, 3, protocol::NamedPuzzle::easy, {}, {}, Outcome::solved, 2, 0, 2s}));
  EXPECT_TRUE((state.totals == protocol::Totals{52, 52, 104, 0, 104s}));
}

TEST(Rounds, DropOneThatIsReopened) {
  TestRoom game(tabletop(), {"Ana"});
  game.slides("Ana", {5});
  game.wait(900s);
  EXPECT_EQ(game.state().rounds.at(0).outcome, Outcome::timeUp);
  game.accepts("Host", protocol::Extend{60s});
  EXPECT_TRUE(game.state().rounds.empty() && game.state().totals == protocol::Totals{});
}

TEST(PeopleWhoHaveGone, DoNotStrandAPlayer) {
  TestRoom game(tabletop(), {"Ana", "Ben", "Cy"});
  game.drop("Ben");
  game.wait(30s);
  EXPECT_THAT(game.send("Ana", protocol::Remove{"Ben"}), StartsWith("not_allowed"));
  game.drop("Host");
  game.wait(20s);
  game.drop("Cy");
  EXPECT_THAT(game.send("Ana", protocol::Stop{}), StartsWith("not_allowed"));
  game.wait(10s);
  EXPECT_THAT(game.send("Ana", protocol::Remove{"Cy"}), StartsWith("not_allowed"));
  game.accepts("Ana", protocol::Remove{"Ben"});
  game.accepts("Ana", protocol::Stop{});
  EXPECT_THAT(game.send("Ana", protocol::NewPuzzle{{.votes = true}}), StartsWith("not_allowed"));
}

TEST(PeopleWhoHaveGone, DoNotKeepATableFromASpectator) {
  TestRoom game(tabletop(), {"Ana", "Ben", "Cy", "Di"});
  game.join("Eve", protocol::Role::spectator);
  game.slides("Ana", {5});
  for (const char* name : {"Host", "Ana", "Ben", "Cy"}) game.drop(name);
  game.wait(30s);
  EXPECT_THAT(game.send("Eve", protocol::Stop{}), StartsWith("not_allowed"));
  EXPECT_THAT(game.send("Eve", protocol::Remove{"Di"}), StartsWith("not_allowed"));
  game.drop("Di");
  game.wait(30s);
  game.accepts("Eve", protocol::Remove{"Ana"});
  EXPECT_THAT(game.send("Eve", protocol::Remove{"Ben"}), StartsWith("not_allowed"));
  game.accepts("Eve", protocol::Stop{});
  game.accepts("Eve", protocol::Sit{"Eve"});
  game.accepts("Eve", protocol::Remove{"Ben"});
}

}  // namespace
}  // namespace tileturn::room

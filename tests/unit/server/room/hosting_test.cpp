#include "tests/unit/server/room/test_room.hpp"

namespace tileturn::room {
namespace {

using namespace protocol;

// Out of time on the `longer` layout, after 5 and then 8 with its undo.
struct TimeUp : testing::Test {
  TimeUp() {
    game.slides("Ana", {5, 8});
    game.accepts("Ana", Undo{});
    game.wait(900s);
    game.route = {{5, 6, 3, 2, 1, 4, 7, 8}, 8};
  }

  WalkThrough walk() const { return game.state().walk.value(); }

  TestRoom game{tabletop(), {"Ana", "Ben"}};
};

TEST(Hosting, NobodyElseMayAndNothingChanges) {
  TestRoom game(tabletop(), {"Ana", "Ben"}, TestRoom::From::lobby);
  const State before = game.state();
  for (const Action& action :
       std::vector<Action>{Limit{}, Reorder{{"Ben", "Ana"}}, Lock{}, SeatLink{"Ben"}, Preview{}, Key{},
                           Reveal{}, Walk{0}, CloseWalk{}, Rename{"Bo", "Ben"}, ShowTables{}}) {
    EXPECT_THAT(game.send("Ana", action), StartsWith("not_allowed: Only the host can")) << action.index();
  }
  EXPECT_TRUE(game.state() == before);
}

TEST(Hosting, TheLimitIsSetInTheLobbyAndKeepsThePuzzle) {
  TestRoom game(tabletop(), {"Ana"}, TestRoom::From::lobby);
  game.accepts("Host", Limit{60s});
  game.accepts("Host", Preview{});
  EXPECT_FALSE(game.state().start || game.accepted.reply->key);
  const Board previewed = game.accepted.reply->preview.value();
  game.accepts("Host", Start{});
  EXPECT_TRUE(game.state().round == 1 && game.state().start == previewed);
  EXPECT_THAT(game.send("Host", Limit{}), StartsWith("wrong_phase"));
  game.wait(60s);
  EXPECT_EQ(game.state().outcome, Outcome::timeUp);
}

TEST(Hosting, APuzzleReplacedInTheLobbyIsStillTheSameRound) {
  TestRoom game(tabletop(), {"Ana", "Ben"}, TestRoom::From::lobby);
  game.accepts("Host", NewPuzzle{{.puzzle = NamedPuzzle::easy}, true});
  game.accepts("Host", Start{});
  EXPECT_TRUE(game.state().round == 1 && game.state().home == 6 && game.turn() == "Ana 3");
  game.accepts("Host", NewPuzzle{.replace = true});
  EXPECT_EQ(game.state().round, 2);
}

TEST(Hosting, ANewOrderChoosesTheOpenerButNeverTakesATurnAway) {
  TestRoom game(tabletop(), {"Ana", "Ben", "Cy"}, TestRoom::From::lobby);
  game.accepts("Host", Reorder{{"Cy", "Ana", "Ben"}});
  game.accepts("Host", Start{});
  game.slides("Cy", {5});
  game.accepts("Host", Reorder{{"Ana", "Cy", "Ben"}});
  EXPECT_EQ(game.turn(), "Cy 2");
  game.accepts("Cy", Pass{});
  EXPECT_EQ(game.turn(), "Ben 3");
  for (const Reorder& wrong :
       {Reorder{{"Ana", "Ben"}}, Reorder{{"Ana", "Ana", "Cy"}}, Reorder{{"Ana", "Ben", "Cy", "Di"}}}) {
    EXPECT_THAT(game.send("Host", wrong), HasSubstr("each seat once"));
  }
}

TEST(Hosting, ALockKeepsNewcomersOutAndTheRemovedFromSittingAgain) {
  TestRoom game(tabletop(), {"Ana"});
  game.accepts("Host", Lock{});
  game.accepts("Host", Remove{"Ana"});
  for (const std::string& verdict :
       {game.join("Ben"), game.join("Cy", Role::spectator), game.send("Ana", Sit{"Ana"})}) {
    EXPECT_THAT(verdict, StartsWith("not_allowed: The host has locked"));
  }
  game.accepts("Host", AddSeat{"Gran"});
  game.accepts("Host", Lock{false});
  EXPECT_EQ(game.join("Ben"), "ok");
}

TEST(Walk, WaitsForTheEnd) {
  TestRoom game(tabletop(), {"Ana"});
  EXPECT_EQ(game.send("Host", Reveal{}), "wrong_phase: The round has not ended yet.");
  EXPECT_THAT(game.send("Host", Walk{0, WalkRoute::played}), StartsWith("wrong_phase"));
}

TEST_F(TimeUp, TheKeyIsWalkedBothWaysAndEndsAllExtending) {
  game.accepts("Host", Reveal{});
  EXPECT_TRUE(walk().step == 0 && walk().board == game.state().start && walk().shortest);
  game.accepts("Host", Walk{8});
  EXPECT_TRUE(walk().board.isSolved());
  game.accepts("Host", Walk{2});
  EXPECT_EQ(walk().board, board("2 3 0/1 5 6/4 7 8"));
  EXPECT_THAT(game.send("Host", Walk{9}), HasSubstr("from 0 to 8"));
  EXPECT_THAT(game.send("Host", Walk{-1}), HasSubstr("from 0 to 8"));
  game.accepts("Host", CloseWalk{});
  EXPECT_THAT(game.send("Host", Extend{60s}), StartsWith("wrong_phase: The answer has been shown"));
  game.accepts("Host", NewPuzzle{});
  EXPECT_FALSE(game.state().revealed);
}

TEST_F(TimeUp, TheirOwnMovesGiveNothingAwaySoPlayCanGoOn) {
  game.accepts("Host", Walk{3, WalkRoute::played});
  EXPECT_EQ(walk().tiles, (Tiles{5, 8, 8}));
  EXPECT_EQ(walk().board, game.state().board);
  game.accepts("Host", Extend{60s});
  EXPECT_TRUE(game.state().phase == Phase::playing && !game.state().walk);
}

TEST_F(TimeUp, TheFinishGoesFromWhereTheyStopped) {
  game.route = {{6, 3, 2, 1, 4, 7, 8}, 7};
  game.accepts("Host", Walk{7, WalkRoute::finish});
  EXPECT_TRUE(walk().start == game.state().board && walk().board.isSolved() && game.state().revealed);
}

TEST_F(TimeUp, ItPlaysByItselfUntilPausedOrAtTheEnd) {
  game.accepts("Host", Walk{.play = true});
  game.wait(2400ms);
  game.accepts("Host", Walk{});
  game.wait(10s);
  EXPECT_TRUE(walk().step == 2 && !walk().playing);
  game.accepts("Host", Walk{.play = true});
  game.wait(60s);
  EXPECT_TRUE(walk().step == 8 && !walk().playing);
  game.accepts("Host", Walk{.play = true});
  EXPECT_TRUE(walk().step == 0 && walk().playing);
}

TEST_F(TimeUp, APlayerLeadsOnceTheHostHasBeenAwayForTheGrace) {
  game.drop("Host");
  game.wait(29s);
  EXPECT_THAT(game.send("Ben", Reveal{}), StartsWith("not_allowed"));
  game.wait(1s);
  game.accepts("Ben", Reveal{});
  EXPECT_THAT(game.send("Ben", Key{}), StartsWith("not_allowed"));
  EXPECT_THAT(game.send("Ben", NewPuzzle{{.privateLogs = true}}), StartsWith("not_allowed"));
}

}  // namespace
}  // namespace tileturn::room

#include "tests/unit/server/room/test_room.hpp"

namespace tileturn::room {
namespace {

using protocol::Hint;
using protocol::NamedPuzzle;
using protocol::Suggest;
using protocol::Undo;

TEST(Slide, ByTileOrDirectionIsLoggedAndCounted) {
  TestRoom game(tabletop(NamedPuzzle::easy), {"Ana"});
  game.wait(4200ms);
  game.accepts("Ana", slide(Direction::up));
  EXPECT_EQ(game.state().board, board("1 2 3/4 5 6/7 0 8"));
  EXPECT_EQ(game.state().home, 7);
  EXPECT_EQ(game.state().version, 1);
  EXPECT_TRUE(game.moves().at(0) ==
              (protocol::MoveEvent{MoveKind::slide, {5, Direction::up}, "Ana", {}, 4200ms}));
}

TEST(Slide, AnIllegalOneSaysWhatCanMoveAndCostsNothing) {
  TestRoom game(tabletop(), {"Ana", "Ben"});
  game.slides("Ana", {5});
  const auto before = game.state();
  EXPECT_EQ(game.send("Ana", slide(1)),
            "illegal_move: Tile 1 is not beside the gap. Tiles that can move: 5, 6 and 8.");
  EXPECT_THAT(game.send("Ana", slide(261)), StartsWith("illegal_move: There is no tile 261."));
  EXPECT_THAT(game.send("Ana", slide(0)), StartsWith("illegal_move"));
  EXPECT_THAT(game.send("Ana", slide(Direction::left)), StartsWith("illegal_move: No tile can move left."));
  EXPECT_TRUE(game.state() == before);
}

TEST(Slide, IsOnlyTheMovers) {
  TestRoom game(tabletop(), {"Ana", "Ben"});
  game.join("Eve", protocol::Role::spectator);
  EXPECT_EQ(game.send("Ben", slide(5)), "not_your_turn: It is Ana's turn.");
  EXPECT_THAT(game.send("Eve", slide(5)), StartsWith("not_allowed"));
  EXPECT_THAT(game.send("Host", slide(5)), StartsWith("not_allowed"));
  EXPECT_THAT(game.send("Ben", slide(5, {.helper = true})), StartsWith("not_allowed"));
}

TEST(Slide, ByTheHelperKeepsBothNames) {
  TestRoom game(tabletop(), {"Ana", "Ben"});
  game.accepts("Host", slide(5, {.helper = true}));
  EXPECT_EQ(game.moves().at(0).player, "Ana");
  EXPECT_EQ(game.moves().at(0).helper, "Host");
  EXPECT_EQ(game.turn(), "Ana 2");
}

TEST(Slide, MeantForAnotherBoardIsStale) {
  TestRoom game(tabletop(), {"Ana", "Ben"});
  game.accepts("Ana", slide(5, {.at = 0}));
  EXPECT_THAT(game.send("Ana", slide(5, {.at = 0})), StartsWith("stale"));
  EXPECT_THAT(game.send("Ana", Undo{{.at = 2}}), StartsWith("stale"));
  EXPECT_THAT(game.send("Ben", Suggest{6, 0}), StartsWith("stale"));
}

TEST(Command, WithAPassedIdIsADuplicate) {
  TestRoom game(tabletop(), {"Ana", "Ben"});
  game.slides("Ana", {5});  // Id 2, after the start.
  EXPECT_EQ(std::get<Refusal>(game.decision("Ana", {2, slide(5)})).code, ErrorCode::duplicate);
  EXPECT_TRUE(std::holds_alternative<Accepted>(game.decision("Ben", {1, Suggest{6}})));
}

TEST(LineSlide, IsAMovePerTileAndOneVersion) {
  TestRoom game(classic(), {"Ana", "Ben"});
  game.slides("Ana", {2});
  EXPECT_EQ(game.state().board, board("1 2 0 3/5 6 7 4/9 10 11 8/13 14 15 12"));
  EXPECT_EQ(game.moves().at(0).move.tile, 1);
  EXPECT_EQ(game.state().moves, 2);
  EXPECT_EQ(game.state().version, 1);
  EXPECT_EQ(game.turn(), "Ana 1");
}

TEST(LineSlide, LongerThanTheTurnIsRefusedWhole) {
  TestRoom game(classic(), {"Ana", "Ben"});
  game.slides("Ana", {2});
  EXPECT_EQ(
      game.send("Ana", slide(11)),
      "exceeds_turn: That slide takes 2 moves, and this turn has 1 left. Tiles that can move: 2, 3 and 7.");
  EXPECT_EQ(game.state().moves, 2);
}

TEST(Undo, RecordedCountsAsFurtherMoves) {
  TestRoom game(tabletop(NamedPuzzle::easy), {"Ana", "Ben"});
  game.slides("Ana", {4});
  game.accepts("Ana", Undo{});
  game.slides("Ana", {5});
  game.slides("Ben", {8});
  EXPECT_EQ(game.result().moves, 4);
  EXPECT_EQ(game.result().netMoves, 2);
  EXPECT_EQ(game.moves().at(1).kind, MoveKind::undo);
}

TEST(Undo, RecordedMustFitTheTurn) {
  SettingsChange settings = classic();
  settings.undo = protocol::UndoRule::recorded;
  TestRoom game(settings, {"Ana", "Ben"});
  game.slides("Ana", {2});
  EXPECT_THAT(game.send("Ana", Undo{}), StartsWith("exceeds_turn"));
}

TEST(Undo, RewindWalksBackAnyonesSlidesAndLeavesTheTurnAlone) {
  TestRoom game(classic(), {"Ana", "Ben"});
  const auto start = game.state().board;
  game.slides("Ana", {3});
  game.slides("Ben", {4});
  game.accepts("Ben", Undo{});
  game.accepts("Ben", Undo{});
  EXPECT_EQ(game.state().board, start);
  EXPECT_EQ(game.state().moves, 0);
  EXPECT_EQ(game.turn(), "Ben 2");
  EXPECT_EQ(game.moves().size(), 8);
  EXPECT_THAT(game.send("Ben", Undo{}), StartsWith("nothing_to_undo"));
  EXPECT_THAT(game.send("Ana", Undo{}), StartsWith("not_your_turn"));
}

TEST(Hint, PlaysAMoveOfTheTurnAndStaysCountedWhenUndone) {
  TestRoom game(classic(), {"Ana", "Ben"});
  game.route = {{1, 2, 3, 4, 8, 12}, 6};
  game.accepts("Ana", Hint{});
  EXPECT_EQ(game.turn(), "Ana 2");
  EXPECT_TRUE(game.moves().at(0).kind == MoveKind::hint && game.moves().at(0).shortest);
  game.accepts("Ana", Undo{});
  EXPECT_EQ(game.state().moves, 0);
  EXPECT_EQ(game.state().hints, 1);
}

TEST(Hint, KeepsAProvenPlanWhilePlayFollowsIt) {
  TestRoom game(classic(), {"Ana"});
  game.route = {{1, 2, 3, 4, 8, 12}, 6};
  game.accepts("Ana", Hint{});
  game.slides("Ana", {2});
  game.accepts("Ana", Hint{});
  EXPECT_EQ(game.moves().back().move.tile, 3);
  EXPECT_EQ(game.questions, 1);

  game.slides("Ana", {3});
  game.route = {{3, 4, 8, 12}, 4};
  game.accepts("Ana", Hint{});
  EXPECT_EQ(game.questions, 2);
}

TEST(Hint, AsksToShortenAnUnprovenPlanWithoutGoingBack) {
  TestRoom game(classic(), {"Ana"});
  const Board start = game.state().board.value();
  game.route = {{1, 6, 6, 2, 3, 4, 8, 12}, 6};
  game.accepts("Ana", Hint{});
  EXPECT_FALSE(game.moves().back().shortest);
  const auto asked = std::get<HintQuestion>(std::get<Question>(game.decision("Ana", {9, Hint{}})));
  EXPECT_TRUE(asked.plan == (Route{{6, 6, 2, 3, 4, 8, 12}, 5}));
  EXPECT_EQ(asked.avoided, std::vector{start});

  game.route = {{2, 3, 4, 8, 12}, 5};
  game.accepts("Ana", Hint{});
  EXPECT_TRUE(game.moves().back().move.tile == 2 && game.moves().back().shortest);
}

TEST(Hint, OvertakenIsStaleEvenIfTheBoardCameBack) {
  TestRoom game(classic(), {"Ana"});
  const Consultation asked{std::get<Question>(game.decision("Ana", {9, Hint{}})),
                           Route{{1, 2, 3, 4, 8, 12}, 6}};
  game.accepts("Host", slide(5, {.helper = true}));
  game.accepts("Host", Undo{{.helper = true}});
  EXPECT_EQ(std::get<Refusal>(game.decision("Ana", {9, Hint{}}, &asked)).code, ErrorCode::stale);
}

TEST(Hint, CanBeTurnedOff) {
  SettingsChange settings = classic();
  settings.hints = false;
  EXPECT_THAT(TestRoom(settings, {"Ana"}).send("Ana", Hint{}), StartsWith("not_allowed"));
}

TEST(Suggestion, IsReplacedThenCreditedAndCleared) {
  TestRoom game(tabletop(), {"Ana", "Ben", "Cy"});
  game.accepts("Ben", Suggest{1});
  game.accepts("Cy", Suggest{7});
  game.accepts("Ben", Suggest{5});
  EXPECT_TRUE(game.state().suggestions == (std::vector<protocol::Suggestion>{{"Cy", {7}}, {"Ben", {5}}}));
  EXPECT_EQ(game.state().moves, 0);
  game.slides("Ana", {5});
  EXPECT_EQ(game.moves().at(0).suggestedBy, std::vector<MemberId>{"Ben"});
  EXPECT_TRUE(game.state().suggestions.empty());
}

TEST(Suggestion, IsALegalTileFromAnotherPlayer) {
  TestRoom game(tabletop(), {"Ana", "Ben"});
  EXPECT_THAT(game.send("Ben", Suggest{2}), StartsWith("illegal_move"));
  EXPECT_THAT(game.send("Ana", Suggest{5}), StartsWith("not_allowed"));
  EXPECT_THAT(game.send("Host", Suggest{5}), StartsWith("not_allowed"));
}

TEST(Suggestion, GoesWhenItsMakerGetsTheTurnOrLeaves) {
  TestRoom game(tabletop(), {"Ana", "Ben", "Cy"});
  game.accepts("Ben", Suggest{5});
  game.accepts("Cy", Suggest{5});
  game.accepts("Ana", protocol::Pass{});
  EXPECT_EQ(game.state().suggestions.size(), 1);
  game.accepts("Cy", protocol::Leave{});
  EXPECT_TRUE(game.state().suggestions.empty());
}

}  // namespace
}  // namespace tileturn::room

#include "tests/unit/server/room/test_room.hpp"

namespace tileturn::room {
namespace {

using Suggestions = std::vector<protocol::Suggestion>;
using Members = std::vector<MemberId>;

protocol::Suggest plan(Tiles tiles) {
  return {std::move(tiles)};
}

TEST(Plan, CarriesOnThroughTheTurnsAndCreditsItsAuthor) {
  TestRoom game(tabletop(), {"Ana", "Ben", "Cy"});
  game.accepts("Ben", plan({5, 6, 3, 2, 1}));
  game.accepts("Cy", plan({5, 8}));
  game.accepts("Ana", plan({5, 6}));
  game.slides("Ana", {5, 6, 3});
  EXPECT_EQ(game.turn(), "Ben 3");
  EXPECT_TRUE(game.state().suggestions == (Suggestions{{"Ben", {2, 1}}}));
  game.route = {{2, 1, 4, 7, 8}, 5};
  game.accepts("Ben", protocol::Hint{});
  game.slides("Ben", {1});
  EXPECT_TRUE(game.state().suggestions.empty());

  std::vector<Members> credits;
  for (const protocol::MoveEvent& move : game.moves()) credits.push_back(move.suggestedBy);
  EXPECT_EQ(credits, (std::vector<Members>{{"Ben", "Cy", "Ana"}, {"Ben", "Ana"}, {"Ben"}, {"Ben"}, {"Ben"}}));
}

TEST(Plan, IsFollowedOrLeftTileByTileInALineSlide) {
  TestRoom game(classic(), {"Ana", "Ben", "Cy", "Di"});
  game.accepts("Ben", plan({1, 2, 3, 4}));
  game.accepts("Cy", plan({1, 6}));
  game.accepts("Di", protocol::Suggest{3});
  game.slides("Ana", {3});
  EXPECT_TRUE(game.state().suggestions == (Suggestions{{"Ben", {4}}}));
  EXPECT_EQ(game.moves().at(0).suggestedBy, (Members{"Ben", "Cy"}));
  EXPECT_EQ(game.moves().at(2).suggestedBy, (Members{"Ben", "Di"}));
}

TEST(Plan, MustBePlayableAndCanBeWithdrawn) {
  TestRoom game(classic(), {"Ana", "Ben"});
  EXPECT_THAT(game.send("Ben", plan({2})), StartsWith("illegal_move"));
  EXPECT_THAT(game.send("Ben", plan({1, 99})), StartsWith("illegal_move: Move 2"));
  EXPECT_THAT(game.send("Ben", plan({0})), StartsWith("illegal_move"));
  EXPECT_THAT(game.send("Ben", plan(Tiles(31, 1))), HasSubstr("up to 30"));
  EXPECT_THAT(game.send("Host", plan({1})), StartsWith("not_allowed"));
  game.accepts("Ben", plan(Tiles(30, 1)));
  game.accepts("Ben", plan({}));
  EXPECT_TRUE(game.state().suggestions.empty());
  game.accepts("Ben", plan({}));
  EXPECT_TRUE(game.accepted.events.empty());
}

TEST(Plan, CanBeAskedAfter) {
  TestRoom game(tabletop(), {"Ana", "Ben"});
  game.accepts("Ben", plan({5, 6, 3}));
  game.accepts("Ana", plan({1}));
  game.accepts("Host", protocol::Ask{"plans"});
  EXPECT_EQ(say(game.accepted.reply->text.value()), "Ben plans 5, 6, 3. Ana plans 1.");
}

TEST(Undo, OfAnothersSlideIsForetoldAndNamed) {
  TestRoom game(tabletop(), {"Ana", "Ben"});
  game.slides("Ana", {5, 6, 3});
  EXPECT_EQ(game.state().turn->undoes, "Ana");
  game.slides("Ben", {2});
  EXPECT_FALSE(game.state().turn->undoes);
  game.accepts("Ben", protocol::Undo{});
  EXPECT_FALSE(game.moves().back().undoes);
  game.accepts("Ben", protocol::Undo{});
  EXPECT_EQ(game.moves().back().undoes, "Ana");
}

}  // namespace
}  // namespace tileturn::room

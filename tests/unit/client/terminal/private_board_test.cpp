#include "client/terminal/private_board.hpp"

#include <gmock/gmock.h>

#include "client/terminal/turn_guard.hpp"
#include "tests/unit/client/terminal/asking.hpp"

namespace tileturn::client {
namespace {

using namespace protocol;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

struct OnPrivateBoard : testing::Test {
  Welcome welcome = welcomeFor("p1", playingState("2 3 6/1 0 5/4 7 8"));
  PrivateBoard board;

  // What reaches the server for the last line, or else the objection to it.
  std::string type(std::initializer_list<const char*> lines) {
    std::string outcome;
    for (const char* line : lines) {
      board.keepUpWith(Mirror(welcome, {}));
      const auto effect = board.take(*readRequest(line), Mirror(welcome, {}));
      outcome = !effect ? effect.error() : effect->forServer ? sentFor(*effect->forServer, welcome) : "";
    }
    return outcome;
  }

  std::string reallySlide(Tile tile) {
    welcome.log.emplace_back(
        MoveEvent{.move = {tile, welcome.state.board->slide(tile).value()}, .player = "p2"});
    return board.keepUpWith(Mirror(welcome, {}));
  }
};

TEST_F(OnPrivateBoard, NothingButFollowMakesARealMove) {
  for (const char* line : {"5", "down", "undo", "clear"}) EXPECT_EQ(type({"try", line}), "") << line;
  for (const char* line : {"hint", "coach play", "pass", "for 5"})
    EXPECT_THAT(type({line}), HasSubstr("on your copy")) << line;
  EXPECT_EQ(type({"5", "6", "follow"}), slide(5));
  EXPECT_TRUE(board.isOpen());
  EXPECT_EQ(type({"live", "5"}), slide(5));
}

TEST_F(OnPrivateBoard, WhatStandsOfTheTriesIsOffered) {
  EXPECT_THAT(type({"try", "offer"}), HasSubstr("Nothing has been tried"));
  EXPECT_THAT(type({"2"}), HasSubstr("only 1, 3, 5 or 7"));
  EXPECT_EQ(type({"1", "1", "5", "8", "undo", "6", "live", "try", "offer"}),
            command(Suggest{Tiles{5, 6}, 1}));
  for (int lap = 0; lap < 11; ++lap) type({"3", "5", "6"});
  EXPECT_EQ(board.copy()->step(), 35);
  EXPECT_EQ(std::ranges::count(type({"offer"}), ','),
            std::ranges::count(command(Suggest{Tiles(30, 5), 1}), ','));
}

TEST_F(OnPrivateBoard, TheCopyKeepsWhatPlayHasNotOvertaken) {
  type({"try 5 6 3"});
  EXPECT_EQ(reallySlide(5), "");
  EXPECT_THAT(board.copy()->tried(), ElementsAre(6, 3));
  EXPECT_THAT(reallySlide(8), HasSubstr("another way"));
  EXPECT_THAT(board.copy()->tried(), IsEmpty());
  EXPECT_EQ(board.copy()->board(), welcome.state.board);
}

TEST_F(OnPrivateBoard, EachPlanIsWatchedInTurnAndFollowedAsItWasSeen) {
  welcome.state.suggestions = {{"p1", {1, 2}}, {"p2", {5, 6, 3, 2}}};
  EXPECT_THAT(type({"follow"}), HasSubstr("The plans differ"));
  type({"see", "see"});
  welcome.state.suggestions.back().tiles = {7};
  EXPECT_EQ(type({"follow turn"}),
            slide(5) + encode(Command{2, Slide{{.at = 2}, 6}}) + encode(Command{3, Slide{{.at = 3}, 3}}));
}

TEST_F(OnPrivateBoard, LookingBackEndsOnlyWhenAskedOrWithTheRound) {
  EXPECT_THAT(type({"back"}), HasSubstr("No tile has moved"));
  reallySlide(5);
  type({"back"});
  reallySlide(6);
  EXPECT_EQ(board.board(Mirror(welcome, {})), welcome.state.start);
  EXPECT_THAT(type({"forward", "forward", "forward", "3"}), HasSubstr("looking back"));
  welcome.state.phase = Phase::ended;
  EXPECT_THAT(board.keepUpWith(Mirror(welcome, {})), HasSubstr("real board"));
  EXPECT_FALSE(board.isOpen());
}

TEST(TurnGuard, HoldsForAMomentAfterTheTurnArrivesAndForANumberBegunBefore) {
  const Mirror waiting(welcomeFor("p2"), {});
  const Mirror moving(welcomeFor("p1"), {});
  const auto at = [](int halves) { return Instant(halves * TurnGuard::delay / 2); };
  TurnGuard guard;
  guard.watch(moving, true, at(1));
  EXPECT_FALSE(guard.holds(at(1)));
  guard.watch(waiting, false, at(2));
  guard.watch(moving, false, at(3));
  EXPECT_TRUE(guard.holds(at(3)));
  EXPECT_FALSE(guard.holds(at(4)));
  for (const int halves : {3, 4, 5}) guard.watch(moving, true, at(halves));
  EXPECT_TRUE(guard.holds(at(6)));
}

TEST(Keyboard, PointsAndReactsAfterTheDot) {
  const Welcome large = welcomeFor("p1", playingState("2 3 4 5/6 7 8 9/10 11 13 14/15 1 0 12"));
  EXPECT_THAT(
      keysGive(".12.1\n.h.x", large),
      ElementsAre(command(protocol::Point{12}), command(protocol::Point{1}), command(React{Reaction::help})));
}

}  // namespace
}  // namespace tileturn::client

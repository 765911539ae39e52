#include <gmock/gmock.h>

#include "tests/unit/client/fixtures.hpp"

namespace tileturn::client {
namespace {

using namespace protocol;
using namespace std::chrono_literals;
using testing::ElementsAre;

constexpr Instant start{1h};

TEST(Mirror, CountsOnFromTheLastReadingUpToTheLimit) {
  State state = playingState();
  state.clock = {10s, 60s, true};
  Mirror room(welcomeFor("p1", state), start);
  room.apply({.state = state}, start + 3s);
  EXPECT_EQ(room.elapsed(start + 5s), 15s);
  EXPECT_EQ(room.elapsed(start + 5min), 60s);

  state.clock = {20s, 60s, false};
  room.apply({.state = state, .hasClock = true}, start + 10s);
  EXPECT_EQ(room.elapsed(start + 5min), 20s);
}

TEST(Mirror, CountsTheGraceDownFromWhenItWasSent) {
  State state = playingState();
  Mirror room(welcomeFor("p2", state), start);
  EXPECT_EQ(room.graceLeft(start), std::nullopt);

  state.turn = Turn{"p1", 3, 30s};
  room.apply({.state = state}, start + 10s);
  room.apply({.state = state}, start + 12s);
  EXPECT_EQ(room.graceLeft(start + 15s), 25s);
  EXPECT_EQ(room.graceLeft(start + 5min), 0s);
}

TEST(Mirror, BeginsTheLogAgainWithANewPuzzle) {
  Mirror room(welcomeFor("p1"), start);
  room.apply({.events = {EndedEvent{}, NewPuzzleEvent{2}, PhaseEvent{}}}, start);
  EXPECT_EQ(room.log(), (Events{NewPuzzleEvent{2}, PhaseEvent{}}));
}

TEST(Mirror, CarriesPlansThroughAForeseenSlide) {
  State state = playingState("0 1 3/4 2 5/7 8 6");
  state.turn->undoes = "p2";
  state.suggestions = {{"p1", {1, 3, 5}}, {"p2", {3}}, {"p3", {1, 2}}, {"p4", {4}}};
  Mirror room(welcomeFor("p1", state), start);
  ASSERT_TRUE(room.foresee(Slide{{.at = 1}, 3}));
  EXPECT_EQ(room.state().suggestions, (Plans{{"p1", {5}}}));
  EXPECT_EQ(room.lastMove()->move, (Move{3, Direction::left}));
  EXPECT_FALSE(room.state().turn->undoes);
}

TEST(Plans, AreFollowedTheWayThatMostGoUntilTheySplitEvenly) {
  const Plans plans{{"p1", {4}}, {"p2", {5, 6, 3}}, {"p3", {5, 6, 8}}};
  EXPECT_THAT(favouredRoute(plans), ElementsAre(5, 6));
  EXPECT_THAT(agreementsAmong(plans), ElementsAre(Agreement{{"p2", "p3"}, {5, 6}}));
  EXPECT_THAT(favouredRoute({{"p1", {4}}, {"p2", {5}}}), ElementsAre());
}

TEST(Mirror, OffersOnlyTheLinesThatFitTheTurn) {
  State state = playingState("0 1 3/4 2 5/7 8 6");
  EXPECT_THAT(Mirror(welcomeFor("p1", state), start).movableTiles(), ElementsAre(1, 3, 4, 7));
  state.turn = Turn{"p1", 1};
  EXPECT_THAT(Mirror(welcomeFor("p1", state), start).movableTiles(), ElementsAre(1, 4));
}

}  // namespace
}  // namespace tileturn::client

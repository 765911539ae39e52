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

TEST(Mirror, OffersOnlyTheLinesThatFitTheTurn) {
  State state = playingState("0 1 3/4 2 5/7 8 6");
  EXPECT_THAT(Mirror(welcomeFor("p1", state), start).movableTiles(), ElementsAre(1, 3, 4, 7));
  state.turn = Turn{"p1", 1};
  EXPECT_THAT(Mirror(welcomeFor("p1", state), start).movableTiles(), ElementsAre(1, 4));
}

}  // namespace
}  // namespace tileturn::client

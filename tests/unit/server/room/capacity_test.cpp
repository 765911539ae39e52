#include "server/room/capacity.hpp"

#include <gtest/gtest.h>

#include "protocol/limits.hpp"
#include "server/room/seats/arrivals.hpp"

namespace tileturn::room {
namespace {

namespace limits = protocol::limits;

const Actor aPlayer{"p1"};
const Actor theHost{.id = "s1", .isHost = true};

TEST(Capacity, AFullRoundTakesNoMoreMovesButCanEnd) {
  Game game;
  game.round.played.resize(limits::movesInRound - 1);
  EXPECT_FALSE(objectionToGrowth(game, aPlayer, {TilesMoved{.tiles = {1}}}));
  EXPECT_EQ(objectionToGrowth(game, aPlayer, {TilesMoved{.tiles = {1, 2}}}).value().code,
            ErrorCode::overLimit);
  EXPECT_FALSE(objectionToGrowth(game, theHost, {RoundEnded{}, PuzzleDealt{.puzzle = {Board()}}}));
}

TEST(Capacity, ChatterStopsNeitherThePlayNorTheHost) {
  Game game;
  game.round.log.resize(limits::eventsInRound);
  EXPECT_TRUE(objectionToGrowth(game, aPlayer, {TileSuggested{}}));
  EXPECT_TRUE(objectionToGrowth(game, aPlayer, {TurnGiven{"p1", TurnReason::pass}}));
  EXPECT_FALSE(objectionToGrowth(game, aPlayer, {TilesMoved{.tiles = {1}}, Coached{}}));
  EXPECT_FALSE(objectionToGrowth(game, theHost, {SeatFreed{"p1", true}, SeatTaken{}, RoundPaused{}}));

  game.round.log.resize(2 * limits::eventsInRound);
  EXPECT_TRUE(objectionToGrowth(game, theHost, {RoundPaused{}}));
  EXPECT_FALSE(
      objectionToGrowth(game, theHost, {RoundResumed{}, RoundEnded{}, PuzzleDealt{.puzzle = {Board()}}}));
}

TEST(Capacity, ThoseWhoStandInLeaveTheHostHalfOfTheRoom) {
  const Events deal{PuzzleDealt{.puzzle = {Board()}}};
  std::array<Game, 2> halfUsed;
  halfUsed[0].round.number = limits::roundsInRoom / 2;
  halfUsed[1].earlierMoves = limits::movesInRoom / 2;
  for (const Game& game : halfUsed) {
    EXPECT_TRUE(objectionToGrowth(game, aPlayer, deal));
    EXPECT_FALSE(objectionToGrowth(game, theHost, deal));
  }
  Game game;
  EXPECT_FALSE(objectionToGrowth(game, aPlayer, deal));
  game.earlierMoves = limits::movesInRoom;
  EXPECT_TRUE(objectionToGrowth(game, theHost, deal));
}

TEST(Capacity, ACrowdKeepsOutNeitherTheHostNorAPlayer) {
  Room room;
  Presence presence({});
  const auto getsIn = [&](const Actor& actor, protocol::Role role) {
    return static_cast<bool>(decideJoin({room, presence, actor}, {role, "Name"}));
  };
  for (int count = 0; count < limits::spectators; ++count)
    presence.arrive({MemberId("s" + std::to_string(count))});
  EXPECT_FALSE(getsIn({"s"}, protocol::Role::spectator));
  EXPECT_TRUE(getsIn({"p"}, protocol::Role::player));

  room.game.round.players.resize(limits::playersInRound);
  EXPECT_FALSE(getsIn({"p"}, protocol::Role::player));
  EXPECT_TRUE(getsIn({.id = "p1", .isKnown = true}, protocol::Role::player));
  EXPECT_TRUE(getsIn(theHost, protocol::Role::spectator));
}

}  // namespace
}  // namespace tileturn::room

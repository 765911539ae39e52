#include "server/room/capacity.hpp"

#include <gtest/gtest.h>

#include "protocol/limits.hpp"

namespace tileturn::room {
namespace {

namespace limits = protocol::limits;

TEST(Capacity, AFullRoundTakesNoMoreMovesButCanEnd) {
  Table table;
  table.round.tilesMoved = limits::movesInRound - 1;
  EXPECT_FALSE(objectionToGrowth(table, 0, {TilesMoved{.tiles = {1}}}));
  EXPECT_EQ(objectionToGrowth(table, 0, {TilesMoved{.tiles = {1, 2}}}).value().code, ErrorCode::overLimit);
  EXPECT_FALSE(objectionToGrowth(table, 0, {RoundEnded{}, PuzzleDealt{.puzzle = {Board()}}}));
}

TEST(Capacity, ChatterCannotStopThePlay) {
  Table table;
  table.round.log.resize(limits::eventsInRound);
  EXPECT_TRUE(objectionToGrowth(table, 0, {TileSuggested{}}));
  EXPECT_TRUE(objectionToGrowth(table, 0, {TurnGiven{"p1", TurnReason::pass}}));
  EXPECT_FALSE(objectionToGrowth(table, 0, {TilesMoved{.tiles = {1}}, Coached{}}));
  EXPECT_FALSE(objectionToGrowth(table, 0, {SeatFreed{"p1", true}, LockSet{}}));
}

TEST(Capacity, AFullLogStillAnswersQuestions) {
  Table table;
  EXPECT_FALSE(objectionToGrowth(table, limits::recordsInRoom - 1, {LockSet{}}));
  EXPECT_TRUE(objectionToGrowth(table, limits::recordsInRoom, {LockSet{}}));
  EXPECT_FALSE(objectionToGrowth(table, limits::recordsInRoom, {}));
}

TEST(Capacity, ACrowdKeepsOutNeitherTheHostNorAPlayer) {
  Table table;
  Presence presence({});
  for (int count = 0; count < limits::spectators; ++count) presence.arrive({"s" + std::to_string(count)});
  EXPECT_TRUE(objectionToArrival(table, presence, 0, {"s"}, {}));
  EXPECT_FALSE(objectionToArrival(table, presence, 0, {"p"}, {MemberAdded{}, SeatTaken{}}));

  while (table.names.size() < limits::namedMembers) table.names["p" + std::to_string(table.names.size())];
  EXPECT_TRUE(objectionToArrival(table, presence, 0, {"p"}, {MemberAdded{}, SeatTaken{}}));
  EXPECT_FALSE(objectionToArrival(table, presence, limits::recordsInRoom, {"p1"}, {}));
  EXPECT_FALSE(objectionToArrival(table, presence, limits::recordsInRoom, {"s", "", true}, {MemberAdded{}}));
}

}  // namespace
}  // namespace tileturn::room

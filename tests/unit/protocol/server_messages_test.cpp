#include <gtest/gtest.h>

#include "common/puzzle/starts.hpp"
#include "protocol/codec.hpp"
#include "protocol/csv.hpp"

namespace tileturn::protocol {
namespace {

State busyState() {
  return {.phase = Phase::ended,
          .outcome = Outcome::timeUp,
          .round = 2,
          .settings = {.rules = RuleSet::tabletop, .size = 3, .timeLimit = Seconds(9)},
          .board = easyLayout(),
          .start = longerLayout(),
          .version = 7,
          .moves = 4,
          .hints = 1,
          .home = 6,
          .players = {{"p1", "Ana", true}, {"p2", "Ben", false, true, false}},
          .names = {{"p1", "Ana"}, {"p2", "Ben"}},
          .spectators = 3,
          .hostAway = true,
          .locked = true,
          .turn = Turn{"p1", 2, Millis(500), "p2"},
          .suggestions = {{"p2", {5, 8}}},
          .votes = {{5, 12}},
          .clock = {Millis(9000), Millis(9000), true},
          .result = RoundResult{4, 2, 1, Millis(9000), Bounds{2, 4}, {{"p1", 4, 1}}},
          .revealed = true,
          .walk = WalkThrough{WalkRoute::finish, easyLayout(), {5, 8}, true, 2, Board(3), true},
          .workshop = WorkshopPlace{"BCDFGH", 8, 3, true},
          .help = true,
          .rounds = {{1, 3, NamedPuzzle::daily, 8, "2026-12-31", Outcome::stopped, 4, 1, Millis(9)}},
          .totals = {1, 0, 4, 1, Millis(9)}};
}

Events everyEvent() {
  return {MoveEvent{MoveKind::hint, {5, Direction::up}, "p1", "p2", Millis(4), true, {"p2"}},
          NewPuzzleEvent{2},
          PhaseEvent{PhaseEvent::Type::paused},
          ExtendedEvent{Seconds(60)},
          EndedEvent{Outcome::stopped},
          PlayerEvent{PlayerEvent::Type::removed, "p2"},
          TurnEvent{"p1", TurnReason::away},
          SuggestedEvent{{"p2", {5, 8}}}};
}

bool decodesTo(const std::string& text, const ServerMessage& expected, const State& before = {}) {
  const auto decoded = decodeServerMessage(text, before);
  return decoded && *decoded == expected;
}

TEST(ServerMessages, RoundTrip) {
  const Welcome welcome{"p1", "token", true, 9, busyState(), everyEvent(), "BCDFGJ"};
  EXPECT_TRUE(decodesTo(encode(welcome), welcome));
  const Reply reply{3, AnswerKey{easyLayout(), {5, 8}, true}};
  EXPECT_TRUE(decodesTo(encode(reply), reply));
  const Reply hosts{
      4, std::nullopt, easyLayout(), "token", {{{2, {ErrorCode::wrongPhase, verbatim("why")}}}}};
  EXPECT_TRUE(decodesTo(encode(hosts), hosts));
  const TableProgress progress{easyLayout(), "p1", 4, 1, 6, busyState().clock, Bounds{2, 4}, true, 2, 6};
  const Overview overview{{{1},
                           {2, 3, Phase::ended, Outcome::solved, busyState().players, true, Millis(9),
                            progress, TableCare{"BCDFGJ", true, Millis(5)}}}};
  EXPECT_TRUE(decodesTo(encode(overview), overview));
  const Error error{std::nullopt, {ErrorCode::replaced, verbatim("a\tb")}};
  EXPECT_TRUE(decodesTo(encode(error), error));
}

TEST(ServerMessages, AnUpdateTakesAnyStateToAnother) {
  const Update there{busyState(), everyEvent(), Cause{"p1", 7}, true};
  EXPECT_TRUE(decodesTo(encode(there, State{}), there));
  const Update back{State{}, {}, std::nullopt, true};
  EXPECT_TRUE(decodesTo(encode(back, busyState()), back, busyState()));
  EXPECT_TRUE(decodesTo(encode(back), back, busyState()));
}

TEST(ServerMessages, AnUpdateCarriesOnlyWhatChanged) {
  Update update{busyState()};
  update.state.moves = 5;
  EXPECT_EQ(encode(update, busyState()), R"({"type":"update","state":{"moves":5},"events":[],"cause":null})");
}

TEST(ServerMessages, ClientsPassOverWhatTheyDoNotKnow) {
  EXPECT_TRUE(decodesTo(R"({"type":"fanfare"})", UnknownMessage{}));
  EXPECT_TRUE(
      decodesTo(R"({"type":"update","state":{"mood":1},"events":[{"type":"wave"}],"extra":1})", Update{}));
  EXPECT_TRUE(decodesTo(R"({"type":"error","id":1,"code":"new","message":"m"})",
                        Error{1, {ErrorCode::unknown, verbatim("m")}}));
  EXPECT_FALSE(decodeServerMessage("<html>", {}));
}

TEST(HttpBodies, RoundTripOrGiveTheServersRefusal) {
  EXPECT_EQ(decodeCreatedRoom(encode(CreatedRoom{"BCDFGH", "h"}))->hostToken, "h");
  EXPECT_EQ(decodeRoomInfo(encode(RoomInfo{.code = "BCDFGH", .invitation = "link"}))->invitation, "link");
  const Refusal refusal{ErrorCode::badSettings, verbatim("why")};
  EXPECT_EQ(decodeCreatedRoom(encode(HttpError{refusal})).error(), refusal);
}

TEST(LogCsv, KeepsNamesAsText) {
  const RoomLog log{"BCDFGH",
                    {{"p1", "=1+1"}, {"p2", R"(Ana, "the" host)"}},
                    {{2,
                      easyLayout(),
                      Outcome::solved,
                      {{MoveKind::slide, {5, Direction::up}, "p1", "p2", Millis(40)},
                       {MoveKind::hint, {8, Direction::left}, "p2", std::nullopt, Millis(90)}}}}};
  EXPECT_EQ(encodeCsv(log),
            "round,move,kind,tile,direction,player,helper,elapsed_ms\n"
            "2,1,slide,5,up,'=1+1,\"Ana, \"\"the\"\" host\",40\n"
            "2,2,hint,8,left,\"Ana, \"\"the\"\" host\",,90\n");
}

TEST(ResultsCsv, KeepsNamesAsTextAndLeavesOutAnUnprovenLength) {
  const RoundSummary running{2,
                             {"=1+1", "Ben"},
                             easyLayout(),
                             Phase::paused,
                             std::nullopt,
                             {5, 3, 1, Millis(61'900), Bounds{2, 4}},
                             1,
                             true};
  EXPECT_EQ(encodeCsv(std::vector<TableResults>{{"BCDFGH"}, {"BCDFGJ", {running}}}),
            "\uFEFFtable,code,round,extra,table_round,players,start,outcome,moves,net_moves,hints,seconds,"
            "shortest\r\n"
            "2,BCDFGJ,1,yes,2,\"'=1+1; Ben\",1 2 3/4 0 6/7 5 8,paused,5,3,1,61,\r\n");
}

}  // namespace
}  // namespace tileturn::protocol

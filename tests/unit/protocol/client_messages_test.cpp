#include <gmock/gmock.h>

#include "protocol/codec.hpp"
#include "protocol/room_code.hpp"
#include "tests/unit/boards.hpp"

namespace tileturn::protocol {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

std::string verdict(const Refusal& refusal) {
  return std::string(spell(refusal.code)) + ": " + say(refusal.message);
}

// The message written out again, or why it is refused.
std::string reread(std::string_view text) {
  const auto message = decodeClientMessage(text);
  if (!message) return verdict(message.error().refusal);
  return std::visit([](const auto& each) { return encode(each); }, *message);
}

std::string rereadSettings(std::string_view text) {
  const auto settings = decodeRoomRequest(text);
  return settings ? encode(*settings) : verdict(settings.error());
}

TEST(ClientMessages, RoundTrip) {
  for (const char* text : {
           R"({"type":"join","protocol":1,"name":"A \"n\" \\ é","role":"player","hostToken":"h"})",
           R"({"type":"join","protocol":1,"role":"spectator","joinKey":"sixteen letters!"})",
           R"({"type":"join","protocol":1,"token":"t"})",
           R"({"type":"slide","id":1,"tile":5,"at":0,"helper":true})",
           R"({"type":"slide","id":9007199254740991,"direction":"left"})",
           R"({"type":"hint","id":1,"at":3})",
           R"({"type":"suggest","id":1,"tile":5,"at":3})",
           R"({"type":"sit","id":1,"name":"Ana"})",
           R"({"type":"ping","id":1})",
           R"({"type":"extend","id":1,"seconds":60})",
           R"({"type":"newPuzzle","id":1,"settings":{"puzzle":{"distance":12}},"replace":true})",
           R"({"type":"newPuzzle","id":1,"settings":{"size":4},"fresh":true})",
           R"({"type":"remove","id":1,"player":"p2"})",
           R"({"type":"rename","id":1,"name":"Ana","player":"p2","table":3})",
           R"({"type":"limit","id":1,"seconds":null})",
           R"({"type":"reorder","id":1,"players":["p2","p1"]})",
           R"({"type":"lock","id":1,"locked":false})",
           R"({"type":"seatLink","id":1,"player":"p2"})",
           R"({"type":"walk","id":1,"step":2,"route":"finish","play":true})",
           R"({"type":"walk","id":1,"play":false})",
           R"({"type":"help","id":1,"wanted":false})",
           R"({"type":"moveSeat","id":1,"player":"p2","to":4,"swap":"p1","table":3})",
           R"({"type":"showTables","id":1,"shown":false})",
           R"({"type":"newPuzzle","id":1,"settings":{"size":3,"puzzle":{"slides":[8,5]},"timeLimit":null}})",
       }) {
    EXPECT_EQ(reread(text), text);
  }
}

TEST(ClientMessages, AreRefusedWithTheCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"({"type":)", "not valid JSON"},
      {std::string(R"({"type":"ping","id":1})") + '\0' + "x", "not valid JSON"},
      {"{\"type\":\"\xE2\x82\"}", "not valid JSON"},
      {"[1]", "must be an object, not an array"},
      {R"({"id":1})", R"("type" is missing)"},
      {R"({"type":"dance","id":1})", R"(Unknown message type "dance")"},
      {R"({"type":"newPuzzle","id":1,"again":true,"fresh":true})", "not both"},
      {R"({"type":"ping"})", R"(needs an "id")"},
      {R"({"type":"ping","id":-1})", R"("id" must be a whole number)"},
      {R"({"type":"ping","id":18446744073709551615})", R"("id" must be a whole number)"},
      {R"({"type":"ping","id":1e999})", "too large"},
      {R"({"type":"slide","id":1,"tile":5.9})", R"("tile" must be a whole number, not 5.9)"},
      {R"({"type":"slide","id":1,"tile":true})", "not true"},
      {R"({"type":"slide","id":1,"tile":"5"})", R"(not "5")"},
      {R"({"type":"slide","id":1,"tile":4294967301})", R"("tile" must be)"},
      {R"({"type":"slide","id":1})", "exactly one of"},
      {R"({"type":"slide","id":1,"tile":5,"direction":"up"})", "exactly one of"},
      {R"({"type":"slide","id":1,"direction":"north"})", R"("up", "down", "left" or "right")"},
      {R"({"type":"slide","id":1,"tile":5,"player":"p2"})", R"(Unknown field "player")"},
      {R"({"type":"join","protocol":1,"name":"Ana","joinKey":"1"})", "at least 16"},
      {R"({"type":"join","protocol":2,"name":"Ana"})", "speaks protocol 1, not 2"},
      {R"({"type":"join","protocol":1,"role":"player"})", R"(needs a "name")"},
      {R"({"type":"sit","id":1,"name":" \u200b "})", "name is empty"},
      {R"({"type":"sit","id":1,"name":")" + std::string(41, 'a') + "\"}", "the limit is 40"},
      {R"({"type":"walk","id":1})", R"("step" is missing)"},
      {R"({"type":"limit","id":1,"seconds":0})", "from 1 to 86400"},
      {std::string(9, '['), "nested more than 8"},
      {std::string(20'000, ' '), "the limit is 16384"},
  };
  for (const auto& [text, cause] : cases) {
    EXPECT_THAT(reread(text), AllOf(StartsWith("bad_message"), HasSubstr(cause))) << text.substr(0, 80);
  }
}

TEST(ClientMessages, ARefusalKeepsTheId) {
  EXPECT_EQ(decodeClientMessage(R"({"type":"dance","id":7})").error().id, 7);
  EXPECT_EQ(decodeClientMessage(R"({"type":"ping","id":"7"})").error().id, std::nullopt);
}

TEST(ClientMessages, NamesAreCleanedAndBracketsInThemAreNotNesting) {
  EXPECT_EQ(reread(R"({"type":"sit","id":1,"name":" \u001b[[[[[[[[[\"A\n"})"),
            "{\"type\":\"sit\",\"id\":1,\"name\":\"\uFFFD[[[[[[[[[\\\"A\"}");
}

TEST(Settings, RoundTrip) {
  const char* all = R"({"rules":"tabletop","size":5,"puzzle":"uniform","slides":"line","undo":"rewind",)"
                    R"("timeLimit":1,"turnLength":2,"hints":false,"grace":5,"startOn":"firstMove"})";
  EXPECT_EQ(rereadSettings(all), all);
  EXPECT_EQ(rereadSettings(""), "{}");
}

TEST(Settings, ABoardIsTextOrAnArray) {
  for (const std::string given :
       {R"("2 3 6/1 0 5/4 7 8")", "[2,3,6,1,0,5,4,7,8]", "[[2,3,6],[1,null,5],[4,7,8]]"}) {
    EXPECT_EQ(rereadSettings(R"({"puzzle":{"board":)" + given + "}}"),
              R"({"puzzle":{"board":[2,3,6,1,0,5,4,7,8]}})");
  }
  for (const std::string given : {"7", "[1,2]", "[258,3,6,1,0,5,4,7,8]", "[2,3,6,1,0,-5,4,7,8]", "[2.5]"}) {
    EXPECT_THAT(rereadSettings(R"({"puzzle":{"board":)" + given + "}}"), StartsWith("bad_board")) << given;
  }
}

TEST(Settings, AreRefusedWithTheCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"({"size":6})", "from 3 to 5, not 6"},
      {R"({"timeLimit":0})", "from 1 to 86400"},
      {R"({"grace":null})", R"("grace" must be)"},
      {R"({"turnLength":0})", R"("turnLength" must be)"},
      {R"({"hints":1})", "true or false"},
      {R"({"rules":"modern"})", R"("classic" or "tabletop")"},
      {R"({"colour":"red"})", R"(Unknown setting "colour")"},
      {R"({"puzzle":"hard"})", R"(not "hard")"},
      {R"({"puzzle":{}})", "exactly one of"},
      {"[]", "must be an object"},
  };
  for (const auto& [text, cause] : cases) {
    EXPECT_THAT(rereadSettings(text), AllOf(StartsWith("bad_settings"), HasSubstr(cause))) << text;
  }
}

TEST(RoomCode, IgnoresCase) {
  EXPECT_EQ(RoomCode::parse("bc2Dfg").value().text(), "BC2DFG");
  EXPECT_FALSE(RoomCode::parse("BC2DF"));
  EXPECT_FALSE(RoomCode::parse("BC2DF\n"));
}

}  // namespace
}  // namespace tileturn::protocol

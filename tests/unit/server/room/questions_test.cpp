#include "tests/unit/server/room/test_room.hpp"

namespace tileturn::room {
namespace {

std::string hear(TestRoom& game, const std::string& name, const std::string& question) {
  const std::string verdict = game.send(name, protocol::Ask{question});
  return verdict == "ok" ? say(game.accepted.reply.value().text.value()) : verdict;
}

TEST(Questions, AreAnsweredInASentence) {
  TestRoom game(tabletop(), {"Ana", "Ben"});
  EXPECT_EQ(hear(game, "Ben", "last"), "No tile has moved yet.");
  game.slides("Ana", {5});
  game.wait(30'500ms);
  const std::vector<std::pair<std::string, std::string>> cases{
      {"board", "Row 1: 2, 3, 6. Row 2: 1, 5, gap. Row 3: 4, 7, 8."},
      {" Row  2 ", "Row 2: 1, 5, gap."},
      {"column 3", "Column 3: 6, gap, 8."},
      {"where 5", "5 is home, at row 2, column 2."},
      {"Where is 1?", "1 is at row 2, column 1. Its home is row 1, column 1."},
      {"where is the gap", "The gap is at row 2, column 3. 5, 6 or 8 can move into it."},
      {"turn", "Ana's turn, 2 moves left."},
      {"time", "14 minutes 30 seconds left."},
      {"last", "Ana slid 5 left."},
      {"goal", "The coach has named no goal."},
  };
  for (const auto& [question, answer] : cases) EXPECT_EQ(hear(game, "Ben", question), answer);
  EXPECT_EQ(hear(game, "Ana", "turn"), "Your turn, 2 moves left.");
}

TEST(Questions, ThatCannotBeAnsweredSayWhy) {
  TestRoom game(tabletop(), {"Ana"}, TestRoom::From::lobby);
  for (const char* question : {"board", "row 1", "where 5"})
    EXPECT_THAT(hear(game, "Host", question), HasSubstr("hidden"));
  game.accepts("Host", protocol::Start{});
  for (const char* question : {"row", "row 4", "row -1", "column 2x"})
    EXPECT_THAT(hear(game, "Ana", question), HasSubstr("from 1 to 3"));
  EXPECT_THAT(hear(game, "Ana", "where 9"), HasSubstr("from 1 to 8"));
  for (const char* question : {"", "key", "time 2", "row 1 2"})
    EXPECT_THAT(hear(game, "Ana", question), HasSubstr("can ask: board"));
}

TEST(Retry, DealsTheSameStartWithoutTheSolver) {
  TestRoom game(tabletop(), {"Ana"});
  const auto start = game.state().start;
  game.slides("Ana", {5});
  game.accepts("Host", protocol::NewPuzzle{.again = true});
  game.accepts("Host", protocol::Start{});
  EXPECT_TRUE(game.state().round == 2 && game.state().board == start && game.questions == 0);
}

}  // namespace
}  // namespace tileturn::room

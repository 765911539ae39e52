#include <gmock/gmock.h>

#include "tests/unit/client/terminal/asking.hpp"

namespace tileturn::client {
namespace {

using namespace protocol;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(Lines, BecomeCommandsForThePresentBoard) {
  EXPECT_EQ(lineGives(" 5\r"), slide(5));
  EXPECT_EQ(lineGives("LEFT"), slide(Direction::left));
  EXPECT_EQ(lineGives("hint"), command(Hint{{.at = 1}}));
  EXPECT_EQ(lineGives("suggest\t4"), command(Suggest{4, 1}));
  EXPECT_EQ(lineGives("sit", welcomeFor("s1")), command(Sit{"Login"}));
  EXPECT_EQ(lineGives("sit"), command(Sit{"Ana"}));
  EXPECT_EQ(lineGives("sit Ana Lee"), command(Sit{"Ana Lee"}));
  EXPECT_EQ(lineGives("extend 90"), command(Extend{Seconds(90)}));
  EXPECT_EQ(lineGives("size 5"), command(NewPuzzle{.settings = {.size = 5}, .fresh = true}));
  EXPECT_EQ(lineGives("new longer"), command(NewPuzzle{{.puzzle = NamedPuzzle::longer}}));
  EXPECT_EQ(lineGives("new 1 2 3/4 5 6/7 0 8"),
            command(NewPuzzle{{.puzzle = *readBoard("1 2 3/4 5 6/7 0 8")}}));
  EXPECT_EQ(std::get<Topic>(readRequest("?")->what), Topic::help);
}

TEST(Lines, ThatAreWrongSayWhy) {
  for (const auto& [line, cause] : {std::pair{"dance", R"("dance" is not a tile's number or a command)"},
                                    {"5x", "not a tile's number"},
                                    {"99999999999999999999", "not a tile's number"},
                                    {"5 8", "one tile or command per line"},
                                    {"suggest", "takes a tile's number"},
                                    {"size 6", "3, 4 or 5"},
                                    {"extend 0", "1 to 86400 seconds"},
                                    {"rename", "takes a name"},
                                    {"new 1 2 3/4 5 5/7 8 0", "5 is there twice"}}) {
    EXPECT_THAT(lineGives(line), HasSubstr(cause));
  }
}

TEST(Removing, TakesASeatOrANameThatOnlyOnePlayerHas) {
  Welcome host = hostWelcome();
  EXPECT_THAT(keysGive("r3r0r2", host), ElementsAre(command(Remove{"p2"})));
  EXPECT_EQ(lineGives("remove ben", host), command(Remove{"p2"}));
  EXPECT_THAT(lineGives("remove Cy", host), HasSubstr("No player is called"));
  host.state.players[1].name = "Ana";
  EXPECT_THAT(lineGives("remove Ana", host), HasSubstr("#1 for Ana or #2 for Ana"));
  EXPECT_EQ(lineGives("remove #2", host), command(Remove{"p2"}));
}

}  // namespace
}  // namespace tileturn::client

#include <gmock/gmock.h>

#include "client/terminal/screen/builder.hpp"
#include "tests/unit/client/terminal/asking.hpp"

namespace tileturn::client {
namespace {

using namespace protocol;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(Keyboard, WaitsOnOneWhenTwelveCouldMoveToo) {
  const Welcome both = welcomeFor("p1", playingState("2 3 4 5/6 7 8 9/10 11 13 14/15 1 0 12"));
  EXPECT_THAT(keysGive("1", both), IsEmpty());
  EXPECT_THAT(keysGive("1\n12", both), ElementsAre(slide(1), slide(12)));
  EXPECT_THAT(keysGive("1\b4", both), ElementsAre(slide(4)));
}

TEST(Keyboard, TakesALoneDigitAfterAPauseWhenNothingLongerCanMove) {
  const Welcome corner = welcomeFor("p1", playingState("0 1 2 3/4 5 6 7/8 10 11 12/9 13 14 15"));
  EXPECT_THAT(keysGive("1", corner), ElementsAre(slide(1)));
  EXPECT_THAT(keysGive("12", corner), ElementsAre(slide(12)));
  EXPECT_THAT(keysGive("12", welcomeFor("p1")), ElementsAre(slide(1), slide(2)));
}

TEST(Keyboard, AsksBeforeLeavingOthersInARunningRound) {
  Welcome ana = welcomeFor("p1");
  EXPECT_THAT(keysGive("lnqq", ana), IsEmpty());
  EXPECT_THAT(keysGive("lyqy", ana), ElementsAre(command(Leave{}), "quit"));
  EXPECT_THAT(keysGive("q", welcomeFor("s1")), ElementsAre("quit"));
  ana.state.players.pop_back();
  EXPECT_THAT(keysGive("lq", ana), ElementsAre(command(Leave{}), "quit"));
}

TEST(Keyboard, AsksBeforeEndingARoundUnderWay) {
  Welcome host = hostWelcome();
  EXPECT_THAT(keysGive("n", host), ElementsAre(command(NewPuzzle{.fresh = true})));
  host.state.moves = 1;
  EXPECT_THAT(keysGive("nnz9", host), IsEmpty());
  EXPECT_THAT(keysGive("xyz4", host),
              ElementsAre(command(Stop{}), command(NewPuzzle{.settings = {.size = 4}, .fresh = true})));
}

TEST(CommandField, KeepsAWrongLineToBeMendedAndRecallsEarlierOnes) {
  EXPECT_THAT(keysGive(":remove Bem\n\bn\n", hostWelcome()), ElementsAre(command(Remove{"p2"})));
  EXPECT_THAT(keysGive(":stop\x1b:rename Zoë\bé\n", hostWelcome()), ElementsAre(command(Rename{"Zoé"})));

  const Mirror room(hostWelcome(), {});
  CommandField field;
  field.open("add é");
  field.press(enterKey, &room);
  field.open("");
  for (const Input input : {Input(Direction::up), Input(Direction::left), Input('L')})
    field.press(input, &room);
  EXPECT_EQ(field.text(), "add Lé");
}

TEST(Builder, RecordsTheSlidesThatStand) {
  Builder builder(3, std::nullopt);
  EXPECT_EQ(builder.press(enterKey, {}), Builder::Verdict::goOn);
  for (const Input input : {Input('6'), Input('u'), Input(Direction::right), Input(TileClick{5}), Input('1')})
    builder.press(input, {});
  EXPECT_THAT(builder.complaint(), HasSubstr("only 2, 4, 5 or 6"));
  EXPECT_EQ(builder.press(enterKey, {}), Builder::Verdict::use);
  EXPECT_EQ(sentFor(builder.request(), hostWelcome()), puzzle(SlidesFromTarget{{8, 5}}, 3));
}

TEST(KeyBar, OffersAKeyOnlyWhileTheServerWouldTakeItsCommand) {
  for (const auto& [key, type] : {std::pair{'s', "start"},
                                  {'u', "slide"},
                                  {'h', "slide"},
                                  {'i', "slide"},
                                  {'p', "slide"},
                                  {'b', "pause"},
                                  {'k', "skip"},
                                  {'+', "extend"},
                                  {'x', "stop"},
                                  {'n', "newPuzzle"},
                                  {'m', "limit"},
                                  {'t', "sit"}}) {
    Welcome host = hostWelcome();
    host.can = {};
    if (key == 's' || key == 'm') host.state.phase = Phase::lobby;
    Mirror room(host, {});
    const auto isOffered = [&room, wanted = Input(key)] {
      return std::ranges::any_of(shortcutsIn(room),
                                 [&](const Shortcut& one) { return one.key == wanted && one.offered; });
    };
    EXPECT_FALSE(isOffered()) << type;
    room.apply({.state = host.state, .can = commandsOf({type})}, {});
    EXPECT_TRUE(isOffered()) << type;
  }
}

}  // namespace
}  // namespace tileturn::client

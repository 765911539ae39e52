#include <gmock/gmock.h>

#include "common/base/text.hpp"
#include "tests/unit/client/terminal/asking.hpp"

namespace tileturn::client {
namespace {

using namespace protocol;
using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

TEST(Puzzles, AreChosenByLevelPastedOrBuilt) {
  EXPECT_EQ(lineGives("new Steady"), puzzle(AtDistance{14}, 3));
  EXPECT_EQ(lineGives("new 4x4 tough"), puzzle(AtDistance{40}, 4));
  EXPECT_EQ(lineGives("new 5×5 12"), puzzle(AtDistance{12}, 5));
  EXPECT_EQ(lineGives("new 3x3:2,3,6,1,0,5,4,7,8"), puzzle(longerLayout()));
  EXPECT_EQ(lineGives("build 8, 5"), puzzle(SlidesFromTarget{{8, 5}}, 3));
  EXPECT_EQ(lineGives("build 4x4 R2D"), puzzle(SlidesFromTarget{{15, 14, 10}}, 4));
}

TEST(Puzzles, MayBePastedAsAGridOfSeveralLines) {
  EXPECT_THAT(keysGive("c2 3 6\n1 0 5\n4 7 8\n", hostWelcome(walkingState(0))),
              ElementsAre(puzzle(longerLayout())));
  EXPECT_THAT(keysGive(":new 2\t3\t6\n1\t\t5\n4\t7\t8\n", hostWelcome()),
              ElementsAre(puzzle(longerLayout())));
  for (const char* whole :
       {"new", "new 12", "new 4x4 12", "new 1 2 3 4 0 6 7 5 8", "build 8 5 4", "new 1 2 3\nstart"}) {
    EXPECT_FALSE(wantsAnotherRow(whole)) << whole;
  }
}

TEST(Puzzles, GoFromEasyToLongerToAShuffle) {
  State state = walkingState(0);
  state.next = NamedPuzzle::longer;
  EXPECT_THAT(keysGive("n", hostWelcome(state)),
              ElementsAre(puzzle(NamedPuzzle::longer) + encode(Command{2, Start{}})));
  state.next = NamedPuzzle::shuffle;
  EXPECT_EQ(lineGives("next round", hostWelcome(state)), puzzle(NamedPuzzle::shuffle));
  state.next.reset();
  EXPECT_EQ(lineGives("next round", hostWelcome(state)), command(NewPuzzle{.fresh = true}));
}

TEST(Puzzles, ForOneTableAreNotTheClasssNext) {
  Welcome host = workshopWelcome();
  host.state.next = NamedPuzzle::longer;
  EXPECT_EQ(lineGives("table 2 next round", host), command(NewPuzzle{.replace = true, .fresh = true}, 2));
  host.state.extra = AtDistance{8};
  EXPECT_EQ(lineGives("table 2 next round", host),
            command(NewPuzzle{.settings = {.puzzle = AtDistance{8}}, .replace = true}, 2));
  State state = walkingState(0);
  state.workshop = WorkshopPlace{.code = "BCDF23", .tables = 3, .table = 2};
  EXPECT_EQ(lineGives("next round", hostWelcome(state)), command(NewPuzzle{.fresh = true}));
}

TEST(Times, TakeAUnit) {
  EXPECT_EQ(lineGives("limit 15m"), command(Limit{15min}));
  EXPECT_EQ(lineGives("limit 10 Minutes"), command(Limit{10min}));
  EXPECT_EQ(lineGives("limit 1:30"), command(Limit{90s}));
  EXPECT_EQ(lineGives("limit none"), command(Limit{}));
  EXPECT_EQ(lineGives("extend 5m"), command(Extend{5min}));
}

TEST(HostLines, ThatAreWrongSayWhy) {
  for (const auto& [line, cause] : {std::pair{"limit 15", "with its unit"},
                                    {"limit 25h", "up to 24h"},
                                    {"limit 0m", "limit takes"},
                                    {"new hard", "gentle, steady"},
                                    {"build 8 1", "Move 2 is impossible: tile 1 is not beside the gap"},
                                    {"build 8 8", "end on the target"},
                                    {"next", "next round, or forward"},
                                    {"add ,", "add takes"},
                                    {"rename #2", "rename takes"},
                                    {"rename Ben to", "rename takes"},
                                    {"rename Cy to Di", "No player is called"},
                                    {"reorder Ben, 2", "Ben is in that list twice"},
                                    {"for start", "for takes"},
                                    {"walk home", "key, finish or together"},
                                    {"play", "Nothing is open to step through"},
                                    {"move 5", "just its number"},
                                    {"move Ben to 2", "not a workshop"},
                                    {"table 1 pause", "not a workshop"}}) {
    EXPECT_THAT(lineGives(line, hostWelcome()), HasSubstr(cause)) << line;
  }
}

TEST(Seats, AreNamedByNumberOrByAnUnambiguousName) {
  Welcome host = hostWelcome();
  for (const char* line : {"rename ben to Bo Li", "rename #2 Bo Li", "rename 2 to Bo Li"}) {
    EXPECT_EQ(lineGives(line, host), command(Rename{"Bo Li", "p2"}));
  }
  EXPECT_EQ(lineGives("rename Bo Li", host), command(Rename{"Bo Li"}));
  EXPECT_EQ(lineGives("seatlink 2", host), command(SeatLink{"p2"}));
  host.state.players.push_back({"p3", "2", true});
  EXPECT_EQ(lineGives("reorder #3 Ben", host), command(Reorder{{"p3", "p2", "p1"}}));
  EXPECT_THAT(lineGives("remove 2", host),
              HasSubstr("more than one player. Give the seat: #2 for Ben or #3 for 2."));
}

TEST(Seats, WithNoDeviceAreAddedTogetherAndAnyMoverCanBeHelped) {
  EXPECT_EQ(lineGives("add Cy, Di Lee"), command(AddSeat{"Cy"}) + encode(Command{2, AddSeat{"Di Lee"}}));
  EXPECT_EQ(lineGives("for 5", welcomeFor("p2")), command(Slide{{.at = 1, .helper = true}, 5}));
}

TEST(Walking, GoesByStepsThatStopAtEitherEnd) {
  const auto step = [](int number) { return command(Walk{number, WalkRoute::key}); };
  EXPECT_EQ(lineGives("forward", hostWelcome(walkingState(0))), step(1));
  EXPECT_EQ(lineGives("step last", hostWelcome(walkingState(0))), step(2));
  EXPECT_EQ(lineGives("back", hostWelcome(walkingState(0))), "This is the first step.");
  EXPECT_EQ(lineGives("forward", hostWelcome(walkingState(2))), "This is the last step.");
  EXPECT_THAT(keysGive("1\npx", hostWelcome(walkingState(0))),
              ElementsAre(step(1), command(Walk{{}, WalkRoute::key, true}), command(CloseWalk{})));
}

TEST(Walking, AsksBeforeGivingUpTheChanceOfMoreTime) {
  State state = walkingState(0);
  state.walk.reset();
  state.revealed = false;
  state.clock.limit = 15min;
  EXPECT_THAT(keysGive("wnfn", hostWelcome(state)), IsEmpty());
  EXPECT_THAT(keysGive("wy", hostWelcome(state)), ElementsAre(command(Reveal{})));
}

TEST(Workshop, CommandsGoToAllTablesOrToOne) {
  const Welcome host = workshopWelcome();
  EXPECT_EQ(lineGives("pause", host), command(Pause{}));
  EXPECT_EQ(lineGives("table 2 pause", host), command(Pause{}, 2));
  EXPECT_EQ(lineGives("table 2 call off", host), command(Help{false}, 2));
  EXPECT_EQ(lineGives("move Ben to table 3", host), command(MoveSeat{"p2", 3}, 1));
  EXPECT_EQ(lineGives("move Ben to 1 for Ana", host), command(MoveSeat{"p2", 1, "p1"}, 1));
  EXPECT_EQ(lineGives("table 2 move Ana to 1", host), command(MoveSeat{"p2", 1}, 2));
  EXPECT_THAT(lineGives("move Ana to 3", host), HasSubstr("Begin the command with table 1 or 2."));
  EXPECT_THAT(lineGives("move Ben to 4", host), HasSubstr("no table 4: this workshop has 3 tables"));
  EXPECT_THAT(lineGives("skip", host), HasSubstr("table 1 skip"));
}

TEST(Workshop, StepsItsTablesFromTheLastStepThatWasAccepted) {
  ScriptedSession script;
  script.admit(workshopWelcome());
  sentFor(*readRequest("walk finish 2"), script);
  script.receive(Reply{1});
  EXPECT_EQ(sentFor(*readRequest("forward"), script), encode(Command{2, Walk{3, WalkRoute::finish}}));
  script.receive(Error{2, {ErrorCode::badMessage, verbatim("Too far.")}});
  EXPECT_EQ(sentFor(*readRequest("table 1 back"), script), encode(Command{3, Walk{1, WalkRoute::finish}, 1}));
}

TEST(Help, AndTheKeysNameOnlyCommandsThatExist) {
  for (const Welcome& welcome : {hostWelcome(walkingState(1)), workshopWelcome()}) {
    const Mirror room(welcome, {});
    for (const Shortcut& shortcut : shortcutsIn(room)) {
      EXPECT_TRUE(shortcut.question != Shortcut::Question::none || readRequest(shortcut.command))
          << shortcut.command;
    }
    for (const Chapter& chapter : helpFor(room)) {
      for (const Usage& usage : chapter.usages) {
        for (const std::string_view form : split(usage.forms, ",")) {
          if (std::isupper(trim(form).front()) != 0) continue;
          EXPECT_THAT(lineGives(form, welcome), Not(HasSubstr("is not a tile's number or a command")));
        }
      }
    }
  }
}

}  // namespace
}  // namespace tileturn::client

#include "client/terminal/lines/line_mode.hpp"

#include <array>
#include <gmock/gmock.h>
#include <sstream>
#include <unistd.h>

#include "tests/unit/client/fixtures.hpp"

namespace tileturn::client {
namespace {

using namespace protocol;
using namespace std::chrono_literals;
using testing::HasSubstr;
using testing::IsEmpty;

// Line mode in a room, with all of its input read.
struct Piped : ScriptedSession {
  std::array<int, 2> ends = makePipe();
  std::ostringstream output;
  LineMode mode;

  Piped(std::string_view input, bool typed)
      : mode(session, {}, "Ana", {}, {ends[0], typed, output, Charset::utf8}) {
    EXPECT_EQ(::write(ends[1], input.data(), input.size()), std::ssize(input));
    ::close(ends[1]);
    while (mode.wantsInput()) mode.readInput();
    ::close(ends[0]);
    admit();
  }

  static std::array<int, 2> makePipe() {
    std::array<int, 2> created{};
    EXPECT_EQ(::pipe(created.data()), 0);
    return created;
  }

  int exitStatus() { return mode.update().value_or(Exit{-1}).status; }
};

TEST(LineMode, HoldsPipedLinesWhileOfflineButNotForever) {
  Piped piped("5\n8", false);
  piped.link.listener->closed("end of file", 0);
  EXPECT_FALSE(piped.mode.update());
  EXPECT_THAT(piped.takeSent(), IsEmpty());
  piped.pass(LineMode::patienceAfterInput);
  EXPECT_EQ(piped.exitStatus(), Exit::failed);
}

TEST(LineMode, RefusesTypedLinesWhileOffline) {
  Piped typed("5\n", true);
  typed.link.listener->closed("end of file", 0);
  EXPECT_EQ(typed.exitStatus(), 0);
  EXPECT_THAT(typed.output.str(), HasSubstr("no connection, so that was not sent"));
}

TEST(LineMode, RefusesALineThatItCannotHoldWhole) {
  Piped piped("5" + std::string(LineReader::longestLineBytes, ' ') + "8\n", false);
  EXPECT_EQ(piped.exitStatus(), 0);
  EXPECT_THAT(piped.takeSent(), IsEmpty());
  EXPECT_THAT(piped.output.str(), HasSubstr("so it was not taken"));
}

TEST(Announcer, SaysACountdownOnce) {
  std::ostringstream output;
  Announcer announcer(output, Charset::utf8);
  State state = playingState();
  Mirror room(welcomeFor("p2", state), {});
  announcer.sayChanges(room, {}, {});
  output.str("");

  state.players[0].present = false;
  for (const auto left : {30s, 20s}) {
    state.turn = Turn{"p1", 3, left};
    room.apply({.state = state}, {});
    announcer.sayChanges(room, {}, {});
  }
  EXPECT_EQ(output.str(), "Ana is away. The turn passes in 30 seconds.\n");
}

TEST(LineMode, SaysWhatIsWrongWithAGridThatTheInputCutsShort) {
  Piped piped("new 1 2 3\n4 0 6\n", false);
  EXPECT_EQ(piped.exitStatus(), 0);
  EXPECT_THAT(piped.output.str(), HasSubstr("That is not a board."));
}

TEST(Announcer, TellsEachStepOfTheGroupsMovesWithItsMaker) {
  std::ostringstream output;
  Announcer announcer(output, Charset::utf8);
  Welcome welcome = welcomeFor("p1", walkingState(0));
  welcome.log = {PhaseEvent{}, MoveEvent{.move = {5}, .player = "p2"}};
  Mirror room(welcome, {});
  announcer.sayChanges(room, {}, {});
  output.str("");

  State state = walkingState(1);
  state.walk = WalkThrough{.route = WalkRoute::played,
                           .start = easyLayout(),
                           .tiles = {5},
                           .step = 1,
                           .board = *readBoard("1 2 3/4 5 6/7 0 8")};
  room.apply({.state = state}, {});
  announcer.sayChanges(room, {}, {});
  EXPECT_EQ(output.str(),
            "The moves played, step 1 of 1: Ben slid 5 up.\n   1   2   3\n   4   5   6\n   7 gap   8\n");
}

TEST(Reports, GroupUnappliedTablesByTheirReason) {
  const Refusal solved{ErrorCode::wrongPhase, verbatim("Solved.")};
  const Reply reply{
      .unapplied = {{{1, solved}, {2, {ErrorCode::wrongPhase, verbatim("Waiting.")}}, {7, solved}}}};
  EXPECT_THAT(
      outcomeOf({reply}, Mirror(workshopWelcome(), {})),
      testing::ElementsAre("Not applied at tables 1 and 7: Solved.", "Not applied at table 2: Waiting."));
}

}  // namespace
}  // namespace tileturn::client

#include "client/terminal/plain_mode.hpp"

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
  PlainMode mode;

  Piped(std::string_view input, bool typed)
      : mode(session, "Ana", {}, {ends[0], typed, output, Charset::utf8}) {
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

TEST(PlainMode, HoldsPipedLinesWhileOfflineButNotForever) {
  Piped piped("5\n8", false);
  piped.link.listener->closed("end of file", 0);
  EXPECT_FALSE(piped.mode.update());
  EXPECT_THAT(piped.takeSent(), IsEmpty());
  piped.pass(PlainMode::patienceAfterInput);
  EXPECT_EQ(piped.exitStatus(), Exit::failed);
}

TEST(PlainMode, RefusesTypedLinesWhileOffline) {
  Piped typed("5\n", true);
  typed.link.listener->closed("end of file", 0);
  EXPECT_EQ(typed.exitStatus(), 0);
  EXPECT_THAT(typed.output.str(), HasSubstr("no connection, so that was not sent"));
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

}  // namespace
}  // namespace tileturn::client

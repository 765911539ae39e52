#include "client/terminal/turn_guard.hpp"

#include <array>
#include <deque>
#include <gmock/gmock.h>
#include <memory>
#include <sstream>
#include <unistd.h>

#include "client/terminal/lines/line_mode.hpp"
#include "client/terminal/screen/screen_mode.hpp"
#include "tests/unit/client/fixtures.hpp"

namespace tileturn::client {
namespace {

using namespace protocol;
using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

struct ScriptedScreen final : Screen {
  std::deque<Input> keys;
  std::string shown;

  Extent extent() const override { return {24, 80}; }
  void show(Picture picture) override {
    shown.clear();
    for (const auto& span : picture.spans()) shown += span.text;
  }
  void ring() override {}
  bool hasColour() const override { return false; }
  bool isGone() const override { return false; }
  std::optional<Input> nextInput() override {
    if (keys.empty()) return std::nullopt;
    const Input key = keys.front();
    keys.pop_front();
    return key;
  }
};

enum class Kind { lines, screen, script };

// Ben, waiting for his turn.
struct Waiting : ScriptedSession {
  std::array<int, 2> ends{};
  std::ostringstream output;
  ScriptedScreen* screen = nullptr;
  std::unique_ptr<Mode> mode;

  explicit Waiting(Kind kind, Phase phase = Phase::playing) {
    EXPECT_EQ(::pipe(ends.data()), 0);
    if (kind == Kind::screen) {
      auto made = std::make_unique<ScriptedScreen>();
      screen = made.get();
      mode =
          std::make_unique<ScreenMode>(session, Fetch{}, "Ben", Invitation{}, std::move(made), Belongings{});
    } else {
      const LineMode::Streams streams{ends[0], kind == Kind::lines, output, Charset::utf8};
      mode = std::make_unique<LineMode>(session, Fetch{}, "Ben", Invitation{}, streams);
    }
    State state = playingState();
    state.phase = phase;
    admit(welcomeFor("p2", state));
    mode->update();
  }

  ~Waiting() {
    for (const int end : ends) ::close(end);
  }

  void giveTurn() {
    State state = playingState();
    state.turn = Turn{"p2", 3};
    receive(Update{.state = state, .can = welcomeFor("p2", state).can});
    mode->update();
  }

  void wait(Millis time) {
    now += time;
    mode->update();
  }

  void begin(const std::string& text) { type(screen != nullptr ? ':' + text : text); }
  void enter() { type({screen != nullptr ? enterKey : '\n'}); }

  void type(const std::string& text) {
    if (screen != nullptr) {
      screen->keys.insert(screen->keys.end(), text.begin(), text.end());
    } else {
      EXPECT_EQ(::write(ends[1], text.data(), text.size()), std::ssize(text));
      mode->readInput();
    }
    mode->update();
  }
};

auto isOnly(const std::string& type) {
  return ElementsAre(HasSubstr('"' + type + '"'));
}

TEST(TurnGuard, HoldsATurnBackForItsDelayAndNoLonger) {
  for (const Kind kind : {Kind::lines, Kind::screen}) {
    for (const Millis time : {TurnGuard::delay - 1ms, TurnGuard::delay}) {
      Waiting ben(kind);
      ben.giveTurn();
      ben.wait(time);
      const bool isOver = time == TurnGuard::delay;
      EXPECT_EQ(ben.output.str().find("Your turn") != std::string::npos, isOver && kind == Kind::lines);
      ben.begin("5");
      ben.enter();
      EXPECT_THAT(ben.takeSent(), isOnly(isOver ? "slide" : "suggest"));
    }
  }
}

TEST(TurnGuard, NeverMovesForALineBegunBeforeTheTurnOrInAPause) {
  for (const Kind kind : {Kind::lines, Kind::screen}) {
    for (const Phase phase : {Phase::playing, Phase::paused}) {
      Waiting ben(kind, phase);
      ben.begin("5");
      ben.wait(1s);
      ben.giveTurn();
      ben.wait(10s);
      ben.enter();
      EXPECT_THAT(ben.takeSent(), isOnly("suggest"));
    }
  }
}

TEST(TurnGuard, SpendsNothingForAnyOtherMoveBegunBeforeIt) {
  for (const Kind kind : {Kind::lines, Kind::screen}) {
    for (const char* line : {"hint", "undo", "pass", "coach play", "follow", "for 5"}) {
      Waiting ben(kind);
      ben.begin(line);
      ben.wait(0s);
      ben.giveTurn();
      ben.wait(10s);
      ben.enter();
      EXPECT_THAT(ben.takeSent(), IsEmpty()) << line;
    }
  }
}

TEST(TurnGuard, HasItsRemarkGoSoonerOncePlayGoesOn) {
  for (const bool goesOn : {false, true}) {
    Waiting ben(Kind::screen);
    ben.giveTurn();
    ben.type("h");
    if (goesOn)
      ben.receive(Update{.state = playingState(), .events = {MoveEvent{.move = {5}, .player = "p2"}}});
    ben.wait(4s);
    EXPECT_EQ(ben.screen->shown.find("nothing was done") == std::string::npos, goesOn);
  }
}

TEST(TurnGuard, LeavesAScriptAlone) {
  Waiting ben(Kind::script);
  ben.begin("5");
  ben.giveTurn();
  ben.enter();
  EXPECT_THAT(ben.takeSent(), isOnly("slide"));
}

}  // namespace
}  // namespace tileturn::client

#include "client/terminal/screen/screen.hpp"

#include <array>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <termios.h>
#include <unistd.h>

#include "common/base/text.hpp"

#define NCURSES_NOMACROS
#include <curses.h>

namespace tileturn::client {
namespace {

constexpr int escapeDelayMs = 50;
constexpr int deleteKey = 0x7F;
constexpr int redrawKey = 'L' & 0x1F;

// Empty if the terminal lacks it. Delays like "$<5>" are for ncurses to act on, and are cut off.
std::string capability(const char* name) {
  const char* const sequence = ::tigetstr(name);
  const std::string text = sequence == nullptr ? "" : sequence;
  return text.substr(0, text.find("$<"));
}

// The escape sequences that leave full-screen mode.
std::string farewell() {
  const std::string mouseOff = ::has_mouse() ? "\x1b[?1006l\x1b[?1000l" : "";
  return mouseOff + capability("sgr0") + capability("cnorm") + capability("rmkx") + capability("rmcup");
}

bool startColour() {
  const char* const refusal = std::getenv("NO_COLOR");
  if ((refusal != nullptr && *refusal != '\0') || !::has_colors() || ::start_color() == ERR) return false;
  const short background = ::use_default_colors() == OK ? -1 : COLOR_BLACK;
  constexpr std::array<short, 6> colours{COLOR_RED,  COLOR_GREEN,   COLOR_YELLOW,
                                         COLOR_BLUE, COLOR_MAGENTA, COLOR_CYAN};
  for (const short colour : colours) ::init_pair(colour, colour, background);
  return true;
}

struct Pen {
  attr_t attributes = A_NORMAL;
  short colour = 0;  // Each pair is numbered after its colour.
};

Pen penFor(Style style) {
  switch (style) {
    case Style::plain: break;
    case Style::faint: return {A_DIM};
    case Style::strong: return {A_BOLD};
    case Style::accent: return {A_BOLD, COLOR_CYAN};
    case Style::home: return {A_BOLD, COLOR_GREEN};
    case Style::suggestion: return {A_REVERSE, COLOR_YELLOW};
    case Style::warning: return {A_BOLD, COLOR_RED};
    case Style::inverse: return {A_BOLD | A_REVERSE};
    case Style::unreal: return {A_BOLD, COLOR_MAGENTA};
    case Style::firstRow: return {A_BOLD, COLOR_RED};
    case Style::secondRow: return {A_BOLD, COLOR_YELLOW};
    case Style::thirdRow: return {A_BOLD, COLOR_GREEN};
    case Style::fourthRow: return {A_BOLD, COLOR_BLUE};
    case Style::fifthRow: return {A_BOLD, COLOR_MAGENTA};
  }
  return {};
}

// The rest of a key that ncurses does not know, like "[1;5C", which must not be taken for tile numbers.
bool skipEscapeSequence() {
  const int introducer = ::getch();
  if (introducer != '[' && introducer != 'O') return false;
  for (int byte = ::getch(); byte >= ' ' && byte < '@';) byte = ::getch();
  return true;
}

void takeMouse(bool wanted) {
  ::mousemask(wanted ? BUTTON1_PRESSED | BUTTON1_RELEASED : 0, nullptr);
}

// SIGINT is missing because it ends the visit in good order.
constexpr std::array fatalSignals{SIGHUP,  SIGQUIT, SIGTERM, SIGPIPE, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU,
                                  SIGXFSZ, SIGILL,  SIGTRAP, SIGABRT, SIGBUS,  SIGFPE,  SIGSEGV, SIGSYS};

using SignalAction = struct sigaction;

std::array<SignalAction, NSIG> earlierActions;
termios foundModes;
std::array<char, 512> parting;
volatile std::sig_atomic_t farewellBytes = 0;

// A fault's own handler, such as a sanitizer's, still gets its turn.
void rescue(int signal) {
  // A stopped job has already handed the terminal back, and must not touch it.
  if (::tcgetpgrp(STDIN_FILENO) == ::getpgrp() || ::tcgetpgrp(STDIN_FILENO) == -1) {
    [[maybe_unused]] const auto written = ::write(STDOUT_FILENO, parting.data(), farewellBytes);
    ::tcsetattr(STDIN_FILENO, TCSAFLUSH, &foundModes);
  }
  ::sigaction(signal, &earlierActions[signal], nullptr);
  ::raise(signal);
}

// While one exists, a signal that ends the process first puts the terminal back as it was found. ncurses'
// own way of doing that is not safe to call from a signal handler.
struct SignalRescue {
  SignalRescue() {
    ::tcgetattr(STDIN_FILENO, &foundModes);
    SignalAction action{};
    action.sa_handler = rescue;
    sigfillset(&action.sa_mask);
    for (const int signal : fatalSignals) {
      ::sigaction(signal, nullptr, &earlierActions[signal]);
      if (earlierActions[signal].sa_handler != SIG_IGN) ::sigaction(signal, &action, nullptr);
    }
  }
  SignalRescue(const SignalRescue&) = delete;
  SignalRescue& operator=(const SignalRescue&) = delete;

  ~SignalRescue() {
    for (const int signal : fatalSignals) ::sigaction(signal, &earlierActions[signal], nullptr);
    farewellBytes = 0;
  }
};

class CursesScreen final : public Screen {
 public:
  CursesScreen() : terminal_(::newterm(nullptr, stdout, stdin)) {
    if (terminal_ == nullptr) return;
    ::cbreak();
    ::noecho();
    ::nodelay(stdscr, true);
    ::keypad(stdscr, true);
    ::set_escdelay(escapeDelayMs);
    ::curs_set(0);
    // Acting on the press spares the wait for a possible double click.
    ::mouseinterval(0);
    takeMouse(true);
    colour_ = startColour();
    farewellBytes = static_cast<int>(farewell().copy(parting.data(), parting.size()));
  }

  ~CursesScreen() override {
    if (terminal_ == nullptr) return;
    ::flushinp();
    ::endwin();
    ::delscreen(terminal_);
  }

  bool isUsable() const { return terminal_ != nullptr && !capability("cup").empty(); }
  bool isGone() const override { return ::isatty(STDIN_FILENO) == 0; }
  bool hasColour() const override { return colour_; }
  void ring() override { ::beep(); }
  Extent extent() const override { return {LINES, COLS}; }

  void show(Picture picture) override {
    ::erase();
    for (const Span& span : picture.spans()) {
      const Pen pen = penFor(span.style);
      const std::u32string text = decodeUtf8(span.text);
      ::attr_set(pen.attributes, colour_ ? pen.colour : short{0}, nullptr);
      ::mvaddwstr(span.start.row, span.start.column, std::wstring(text.begin(), text.end()).c_str());
    }
    if (shown_ && shown_->wantsMouse() != picture.wantsMouse()) takeMouse(picture.wantsMouse());
    ::refresh();
    shown_ = std::move(picture);
  }

  std::optional<Input> nextInput() override {
    for (int key = ::getch(); key != ERR; key = ::getch()) {
      if (key == escapeKey && skipEscapeSequence()) continue;
      if (key == redrawKey) ::clearok(curscr, true);
      if (const auto input = inputFor(key)) return input;
    }
    return std::nullopt;
  }

 private:
  std::optional<Input> inputFor(int key) const {
    switch (key) {
      case KEY_UP: return Direction::up;
      case KEY_DOWN: return Direction::down;
      case KEY_LEFT: return Direction::left;
      case KEY_RIGHT: return Direction::right;
      case KEY_ENTER: return enterKey;
      case deleteKey:
      case KEY_BACKSPACE: return eraseKey;
      case KEY_MOUSE: return clicked();
      default: return key < KEY_MIN ? std::optional<Input>(static_cast<char>(key)) : std::nullopt;
    }
  }

  // One KEY_MOUSE can stand for a press and its release.
  std::optional<Input> clicked() const {
    std::optional<Input> input;
    for (MEVENT event{}; ::getmouse(&event) == OK;) {
      if (shown_ && (event.bstate & BUTTON1_PRESSED) != 0) input = shown_->targetAt({event.y, event.x});
    }
    return input;
  }

  SignalRescue rescue_;  // Comes before anything changes the terminal.
  SCREEN* terminal_;
  bool colour_ = false;
  std::optional<Picture> shown_;
};

}  // namespace

std::unique_ptr<Screen> Screen::open() {
  auto screen = std::make_unique<CursesScreen>();
  return screen->isUsable() ? std::move(screen) : nullptr;
}

}  // namespace tileturn::client

#include "client/terminal/lines/key_by_key.hpp"

#include <algorithm>
#include <csignal>
#include <termios.h>
#include <tuple>
#include <unistd.h>

namespace tileturn::client {

namespace {

// A signal's handler can reach nothing but globals.
termios lineSettings;
volatile std::sig_atomic_t borrowedTerminal = -1;

void giveTerminalBack() {
  if (borrowedTerminal >= 0) ::tcsetattr(borrowedTerminal, TCSANOW, &lineSettings);
  borrowedTerminal = -1;
}

// Ctrl-C is not among them, since it ends the visit in good order.
void giveTerminalBackOnSignals() {
  struct sigaction action{};
  action.sa_flags = SA_RESETHAND | SA_RESTART;
  action.sa_handler = [](int signal) {
    giveTerminalBack();
    std::ignore = std::raise(signal);
  };
  for (const int signal : {SIGTSTP, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGABRT, SIGSEGV, SIGBUS, SIGFPE}) {
    struct sigaction before{};
    ::sigaction(signal, nullptr, &before);
    if (before.sa_handler == SIG_DFL) ::sigaction(signal, &action, nullptr);
  }
}

bool beginsCharacter(char byte) {
  constexpr int topBits = 0xC0;
  constexpr int continuation = 0x80;
  return (byte & topBits) != continuation;
}

}  // namespace

KeyByKey::KeyByKey(int descriptor) : descriptor_(descriptor) {
  const pid_t foreground = ::tcgetpgrp(descriptor);
  if (foreground > 0 && foreground != ::getpgrp()) return;
  if (::tcgetattr(descriptor, &lineSettings) != 0 || (lineSettings.c_lflag & ICANON) == 0) return;
  termios settings = lineSettings;
  settings.c_lflag &= ~(ICANON | ECHO);
  settings.c_cc[VMIN] = 1;
  settings.c_cc[VTIME] = 0;
  giveTerminalBackOnSignals();
  borrowedTerminal = descriptor;
  ::tcsetattr(descriptor, TCSANOW, &settings);
}

KeyByKey::~KeyByKey() {
  giveTerminalBack();
}

bool KeyByKey::isOn() const {
  return borrowedTerminal == descriptor_;
}

bool KeyByKey::edit(std::string& line, char key) const {
  const auto byte = static_cast<cc_t>(key);
  if (byte == _POSIX_VDISABLE) return true;
  if (byte == lineSettings.c_cc[VEOF]) return !line.empty();
  if (byte == lineSettings.c_cc[VKILL]) {
    erase(line, 0);
  } else if (byte == lineSettings.c_cc[VWERASE]) {
    erase(line, line.find_last_of(' ', line.find_last_not_of(' ')) + 1);
  } else if (byte == lineSettings.c_cc[VERASE]) {
    const auto last = std::find_if(line.rbegin(), line.rend(), beginsCharacter);
    erase(line, last == line.rend() ? 0 : line.rend() - last - 1);
  } else if (byte >= ' ' || key == '\t') {
    line += key == '\t' ? ' ' : key;
    echo({&line.back(), 1});
  }
  return true;
}

void KeyByKey::echo(std::string_view text) const {
  if ((lineSettings.c_lflag & ECHO) != 0) std::ignore = ::write(descriptor_, text.data(), text.size());
}

void KeyByKey::erase(std::string& line, std::size_t from) const {
  for (; line.size() > from; line.pop_back()) {
    if (beginsCharacter(line.back())) echo("\b \b");
  }
}

}  // namespace tileturn::client

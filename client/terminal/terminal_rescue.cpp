#include "client/terminal/terminal_rescue.hpp"

#include <array>
#include <csignal>
#include <termios.h>
#include <unistd.h>

namespace tileturn::client {
namespace {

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

}  // namespace

TerminalRescue::TerminalRescue() {
  ::tcgetattr(STDIN_FILENO, &foundModes);
  SignalAction action{};
  action.sa_handler = rescue;
  sigfillset(&action.sa_mask);
  for (const int signal : fatalSignals) {
    ::sigaction(signal, nullptr, &earlierActions[signal]);
    if (earlierActions[signal].sa_handler != SIG_IGN) ::sigaction(signal, &action, nullptr);
  }
}

TerminalRescue::~TerminalRescue() {
  for (const int signal : fatalSignals) ::sigaction(signal, &earlierActions[signal], nullptr);
  farewellBytes = 0;
}

void TerminalRescue::setFarewell(std::string_view sequences) {
  farewellBytes = static_cast<int>(sequences.copy(parting.data(), parting.size()));
}

}  // namespace tileturn::client

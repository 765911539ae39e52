#pragma once

#include <string_view>

namespace tileturn::client {

// While one exists, a signal that ends the process first puts the terminal back as it was found. ncurses'
// own way of doing that is not safe to call from a signal handler.
class TerminalRescue {
 public:
  // Comes before anything changes the terminal.
  TerminalRescue();
  TerminalRescue(const TerminalRescue&) = delete;
  TerminalRescue& operator=(const TerminalRescue&) = delete;
  ~TerminalRescue();

  // The escape sequences that leave full-screen mode.
  static void setFarewell(std::string_view sequences);
};

}  // namespace tileturn::client

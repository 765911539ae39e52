#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/terminal/input.hpp"
#include "client/terminal/shortcuts.hpp"

namespace tileturn::client {

// Turns full-screen input into requests, some of which take two keys.
class Keyboard {
 public:
  // How long a digit waits for a second one that could only name a tile unable to move.
  static constexpr Millis digitPause{700};

  std::optional<Request> press(const Input& input, const std::optional<Mirror>& room,
                               const std::vector<Shortcut>& shortcuts, Instant now);

  // A lone digit, once its pause is over.
  std::optional<Request> expire(Instant now);

  // What the next key is wanted for, if anything.
  std::string prompt() const;

 private:
  struct FirstDigit {
    int value;
    std::optional<Instant> standsAloneAt;
  };

  std::optional<Request> pressDigit(int digit, const Mirror& room, Instant now);
  std::optional<Request> pressShortcut(char key, const std::vector<Shortcut>& shortcuts);

  std::optional<FirstDigit> firstDigit_;
  std::optional<Shortcut> asking_;
  std::vector<protocol::Player> seats_;  // As they were when asked, since they may shift before the answer.
};

}  // namespace tileturn::client

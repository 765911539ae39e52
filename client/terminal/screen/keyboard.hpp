#pragma once

#include "client/terminal/copy.hpp"
#include "client/terminal/screen/command_field.hpp"
#include "client/terminal/screen/shortcuts.hpp"
#include "client/terminal/screen/tile_typing.hpp"

namespace tileturn::client {

// Turns full-screen input into requests, some of which take two keys or a whole line.
class Keyboard {
 public:
  // `settled` says that no earlier request is still to change the room. Numbers are for the copy, if any.
  std::optional<Request> press(const Input& input, const std::optional<Mirror>& room,
                               const Shortcuts& shortcuts, Instant now, bool settled = true,
                               const Copy* copy = nullptr);

  // A lone digit, once its pause is over.
  std::optional<Request> expire(Instant now);

  // What the next key is wanted for, if anything.
  std::string prompt() const;

  bool isAsking() const { return asking_.has_value(); }
  bool isTyping() const { return field_.isOpen() || !typing_.prompt().empty(); }
  const CommandField& field() const { return field_; }

 private:
  std::optional<Request> pressToSay(const Input& input, const Mirror& room, Instant now);
  std::optional<Request> pressNumber(char key, const Mirror& room, const Copy* copy, Instant now);
  std::optional<Request> pressShortcut(const Shortcut& shortcut);

  TileTyping typing_;
  CommandField field_;
  std::optional<Shortcut> asking_;
  std::vector<protocol::Player> seats_;  // As they were when asked, since they may shift before the answer.
};

}  // namespace tileturn::client

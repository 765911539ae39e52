#pragma once

#include "client/core/mirror.hpp"
#include "client/terminal/screen/input.hpp"
#include "protocol/review.hpp"

namespace tileturn::client {

struct Shortcut {
  // What is asked before the command is given. For `rest`, the command line opens with it typed.
  enum class Question { none, endRound, giveUpSeat, reveal, whichSize, whichPlayer, rest };

  Input key;
  const char* label = "";  // A key of the catalogue.
  std::string_view command;
  bool offered = true;  // Others still work, so that the server can say why not.
  Question question = Question::none;
};
using Shortcuts = std::vector<Shortcut>;

// The keys of full-screen mode, in the order of the key bar. Of two with one key, the first counts.
Shortcuts shortcutsIn(const Mirror& room);

// Before there is a room to show.
Shortcuts shortcutsAtDoor(bool turnedAway);

// For the key bar alone: the review and the builder read their own keys.
Shortcuts shortcutsInReview(const protocol::Review& review);
Shortcuts shortcutsInBuilder(bool hasSlides);

}  // namespace tileturn::client

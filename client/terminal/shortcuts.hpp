#pragma once

#include <string_view>
#include <vector>

#include "client/core/mirror.hpp"
#include "client/terminal/requests.hpp"

namespace tileturn::client {

struct Shortcut {
  // What is asked before the request is made.
  enum class Question { none, endRound, giveUpSeat, whichSize, whichPlayer };

  char key;
  std::string_view label;
  Request request;
  bool offered = true;  // Others still work, so that the server can say why not.
  Question question = Question::none;
};

// Every letter key of full-screen mode, in the order of the key bar.
std::vector<Shortcut> shortcutsIn(const Mirror& room);

// Before there is a room to show.
std::vector<Shortcut> shortcutsAtDoor(bool turnedAway);

}  // namespace tileturn::client

#pragma once

#include "client/core/mirror.hpp"
#include "client/terminal/screen/input.hpp"
#include "client/terminal/screen/reviewer.hpp"

namespace tileturn::client {

struct Shortcut {
  // What is asked before the command is given. For `rest`, the command line opens with it typed.
  enum class Question {
    none,
    endRound,
    endExtra,
    giveUpSeat,
    giveUpLockedSeat,
    quit,
    reveal,
    whichSize,
    whichSizeEndingExtra,
    whichPlayer,
    whatToSay,
    nothingToSay,  // It takes the same keys, lest the tile that was to be pointed at be slid.
    rest
  };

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

// On a private board, where no key makes a real move unless its label says so.
Shortcuts shortcutsOnCopy(const Mirror& room);
Shortcuts shortcutsLookingBack(const Mirror& room);

// The review and the builder themselves read those of their keys that have no command.
Shortcuts shortcutsInReview(const Reviewer& reviewer, const Mirror& room);
Shortcuts shortcutsInBuilder(bool hasSlides);

}  // namespace tileturn::client

#pragma once

namespace tileturn::client {

// How this terminal shows a room. Flags set them, and commands change them for the visit.
struct Preferences {
  bool bell = false;   // For your turn, and for a nudge.
  bool muted = false;  // The others' pointing and reactions.
  bool rowColours = false;
};

}  // namespace tileturn::client

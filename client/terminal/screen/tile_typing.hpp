#pragma once

#include <optional>
#include <string>

#include "client/core/pacing.hpp"
#include "client/terminal/screen/input.hpp"

namespace tileturn::client {

// A tile's number, typed with no Enter wherever that leaves no doubt.
class TileTyping {
 public:
  // How long a digit waits for a second one that could only name a tile unable to move.
  static constexpr Millis digitPause{700};

  // Whether the input belongs to a number. Any other drops a waiting digit.
  bool takes(const Input& input);

  // For an input that it takes. Gives the tile once its number is whole.
  std::optional<Tile> press(char key, int size, const Tiles& movable, Instant now);

  // A lone digit, once its pause is over.
  std::optional<Tile> expire(Instant now);

  // Empty unless a digit is waiting.
  std::string prompt() const;

 private:
  int firstDigit_ = 0;
  std::optional<Instant> standsAloneAt_;
};

}  // namespace tileturn::client

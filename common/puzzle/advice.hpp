#pragma once

#include <optional>
#include <vector>

#include "common/puzzle/board.hpp"

namespace tileturn {

// What the human method does next on some board.
struct Advice {
  Phrase goal;  // Reached when all of `tiles` are home.
  Phrase step;  // The part of it at hand.
  Tiles tiles;
  std::vector<Square> squares;   // Where the step takes them, or the gap.
  std::vector<Square> finished;  // Not to be disturbed.
  std::optional<Move> next;
  bool isReached() const { return tiles.empty(); }
  bool operator==(const Advice&) const = default;
};

}  // namespace tileturn

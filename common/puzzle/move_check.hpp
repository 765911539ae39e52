#pragma once

#include <string>

#include "common/puzzle/move_notation.hpp"

namespace tileturn {

struct MoveCheck {
  Tiles played;  // Up to the first impossible move.
  Board reached;
  bool allPossible = true;
  Phrase verdict;  // A sentence or two, with the first impossible move and why.

  bool solves() const { return allPossible && reached.isSolved(); }
};

MoveCheck checkMoves(const Board& start, const WrittenMoves& moves);

}  // namespace tileturn

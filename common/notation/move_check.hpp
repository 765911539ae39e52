#pragma once

#include <cstdint>

#include "common/notation/moves.hpp"

namespace tileturn {

struct MoveCheck {
  Tiles played;  // Up to the first impossible move.
  Board reached;
  bool allPossible = true;
  Phrase verdict;  // A sentence or two, with the first impossible move and why.

  bool solves() const { return allPossible && reached.isSolved(); }
};

MoveCheck checkMoves(const Board& start, const WrittenMoves& moves);

// Plays written moves as they come, up to the first impossible one, and keeps none.
class MoveChecker {
 public:
  explicit MoveChecker(const Board& start) : reached_(start), asTheGaps_(start) {}

  // Named so that it can stand in for a list of moves.
  void push_back(const WrittenMove& move);

  const Board& reached() const { return reached_; }
  bool allPossible() const { return !fault_; }
  bool solves() const { return allPossible() && reached_.isSolved(); }

  // A sentence or two, with the first impossible move and why.
  Phrase verdict() const;

 private:
  Board reached_;
  std::optional<Board> asTheGaps_;  // With each direction reversed, for as long as that can be played.
  std::int64_t played_ = 0;
  std::int64_t solvedAt_ = 0;
  std::optional<Phrase> fault_;
};

}  // namespace tileturn

#pragma once

#include <cstdint>
#include <limits>

#include "common/puzzle/board.hpp"

namespace tileturn {

// A move as someone wrote it down: its tile, its direction, or both.
struct WrittenMove {
  std::optional<Tile> tile;
  std::optional<Direction> direction;
};

struct CheckOptions {
  std::optional<int> round;                                          // Of a room's CSV log.
  bool gap = false;                                                  // Directions are the gap's.
  std::size_t mostListed = std::numeric_limits<std::size_t>::max();  // Bounds the lists of a MoveCheck.
};

struct MoveCheck {
  Tiles played;               // Up to the first impossible move.
  std::vector<int> turnEnds;  // How many had been played at the end of each written turn.
  Board reached;
  bool allPossible = true;
  Phrase verdict;              // A sentence or two, with the first impossible move and why.
  std::optional<Phrase> note;  // Names what might have been a move, and was passed over.

  bool solves() const { return allPossible && reached.isSolved(); }
};

MoveCheck checkMoves(const Board& start, const Tiles& tiles);

// Plays written moves as they come, up to the first impossible one.
class MoveChecker {
 public:
  MoveChecker(const Board& start, const CheckOptions& options);

  void play(const WrittenMove& move);
  void endTurn();

  std::int64_t played() const { return played_; }
  bool allPossible() const { return !fault_; }
  bool solves() const { return allPossible() && check_.reached.isSolved(); }
  MoveCheck result() const;

 private:
  Phrase verdict() const;

  CheckOptions options_;
  MoveCheck check_;
  std::optional<Board> asTheGaps_;  // With each direction reversed, for as long as that can be played.
  std::int64_t played_ = 0;
  std::int64_t solvedAt_ = 0;
  std::optional<Phrase> fault_;
};

}  // namespace tileturn

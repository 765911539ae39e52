#pragma once

#include "common/notation/move_words.hpp"

namespace tileturn::notation {

// Every way to read some written moves, each played on its own board. There are few, however long the text.
class MoveReadings {
 public:
  explicit MoveReadings(const MoveChecker& start) : readings_{MoveWords(start)} {}

  // In plain spelling.
  void read(TextLines::Piece piece);

  // The reading that can be played, or else the one that got furthest.
  Result<MoveCheck, Phrase> finish();

 private:
  MoveWords::Readings readings_;
  bool inRemark_ = false;
};

}  // namespace tileturn::notation

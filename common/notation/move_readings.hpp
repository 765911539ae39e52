#pragma once

#include <list>

#include "common/notation/move_reading.hpp"
#include "common/notation/text_lines.hpp"

namespace tileturn::notation {

// A written log in every layout that it keeps to, each played on its own board.
class MoveReadings {
 public:
  explicit MoveReadings(const MoveChecker& start) : branches_{{MoveReading(start), everyLayout()}} {}

  // In plain spelling.
  void read(TextLines::Piece piece);

  // The reading that can be played, or else the one that got furthest.
  Result<MoveCheck, Phrase> finish();

 private:
  // Layouts share a reading until a line tells them apart.
  struct Branch {
    MoveReading reading;
    std::vector<Layout> layouts;
  };

  void readLine(const TextLines::Piece& piece);

  std::list<Branch> branches_;  // The first takes everything at face value.
  bool inRemark_ = false;
};

}  // namespace tileturn::notation

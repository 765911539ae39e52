#pragma once

#include "common/notation/moves.hpp"

namespace tileturn::notation {

// Moves written one after another: tiles, directions, or both in turn. Passes over remarks, leading titles,
// labels, passes, and the numbers and names of a list of turns.
class MoveWords {
 public:
  explicit MoveWords(const MoveSink& sink) : sink_(sink) {}

  // In plain spelling, with letters for arrows.
  void read(const TextLines::Piece& piece);

  // Gives what is wrong with the text, if anything is.
  std::optional<Phrase> finish();

  bool hasTiles() const { return tiles_ > 0; }

 private:
  void readWords(std::string_view text, bool beginsLine);
  void add(const WrittenMove& part);

  const MoveSink& sink_;
  std::string passedOver_;  // A title, or a list's number like "8. ", is neither on the last line.
  bool inRemark_ = false;
  std::int64_t tiles_ = 0;
  std::int64_t directions_ = 0;
  bool alternates_ = true;        // As in "5 left, 6 down", which says each move twice.
  std::optional<Tile> unpaired_;  // Its direction may follow.
  std::optional<Phrase> fault_;
};

}  // namespace tileturn::notation

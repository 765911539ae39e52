#pragma once

#include "common/notation/move_check.hpp"
#include "common/notation/move_layout.hpp"

namespace tileturn::notation {

// One way to read a written log, played as it comes.
class MoveReading {
 public:
  explicit MoveReading(MoveChecker checker) : checker_(std::move(checker)) {}

  void readLine(std::int64_t number, const MoveLine& line, const Lead& lead, bool isWhole);
  void play(std::span<const MoveWord> words);  // More of a long line.
  void finish();

  const LinesAbove& above() const { return above_; }
  const MoveChecker& checker() const { return checker_; }
  const std::optional<Phrase>& fault() const { return fault_; }
  std::int64_t lines() const { return lines_; }
  std::int64_t progress() const { return fault_ ? wordsRead_ : checker_.played(); }
  std::optional<Phrase> note() const;

  // Lines like "R 2" may be a direction and its count, unless they solve the board as an initial and a tile.
  bool isCredible() const { return !hasInitials_ || hasLongTurn_ || checker_.solves(); }

 private:
  void take(const MoveWord& word);
  void settle();
  void endTurn();

  MoveChecker checker_;
  LinesAbove above_;
  WrittenMove held_;  // Its other half may follow.
  bool hasTiles_ = false;
  bool hasDirections_ = false;  // With no tile.
  bool hasInitials_ = false;
  bool hasLongTurn_ = false;
  std::int64_t wordsRead_ = 0;
  std::int64_t lines_ = 0;  // Those with moves.
  std::int64_t namedLines_ = 0;
  std::optional<Phrase> numberNote_;
  std::optional<Phrase> titleNote_;
  std::optional<Phrase> nameNote_;
  std::optional<Phrase> onlyTitles_;  // The fault, should no move follow.
  std::optional<Phrase> fault_;
};

}  // namespace tileturn::notation

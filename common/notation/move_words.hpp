#pragma once

#include <array>
#include <deque>
#include <span>

#include "common/notation/move_check.hpp"
#include "common/notation/text_lines.hpp"

namespace tileturn::notation {

// One way to read lines of the form [turn's number] [name] moves, played as they come. At each doubt it takes
// the text at face value, and adds a copy of itself that supposes otherwise to the other readings.
class MoveWords {
 public:
  using Readings = std::deque<MoveWords>;

  explicit MoveWords(MoveChecker checker) : checker_(std::move(checker)) {}

  // In plain spelling, without remarks.
  void read(const TextLines::Piece& piece, Readings& others);
  void finish();

  const MoveChecker& checker() const { return checker_; }
  const std::optional<Phrase>& fault() const { return fault_; }
  std::int64_t lines() const { return lines_; }
  std::int64_t wordsRead() const { return wordsRead_; }
  int doubtfulTitles() const { return doubtfulTitles_; }
  std::optional<Phrase> note() const;

  // False if nothing in the text bears out what it supposed.
  bool isCredible() const;

 private:
  enum class Guess {
    title,
    turnNumbers,
    turnWords,
    initials,
    arrowsSeparate,
    arrowsLeadTiles,
    numbersAreTiles,
    numberedNames
  };
  using Words = std::vector<std::string_view>;

  // What comes before a line's moves.
  struct Lead {
    std::optional<int> turn;
    std::size_t nameLength = 0;
  };

  // A copy reads the same piece again, so these come before any other change.
  bool supposes(Guess guess, Readings& others);
  std::string withArrowsAsLetters(std::string_view text, Readings& others);
  bool isTitle(std::string_view line, Readings& others);
  Lead takeLead(std::string_view line, Words& words, Readings& others);
  bool isTurnNumber(const Words& words, Readings& others);
  std::size_t nameLength(const Words& words, Readings& others);
  bool numberEndsName(std::span<const std::string_view> rest) const;

  bool supposed(Guess guess) const { return guesses_.at(static_cast<std::size_t>(guess)) == true; }
  void play(const Words& words);
  void add(const WrittenMove& part);

  MoveChecker checker_;
  std::array<std::optional<bool>, 8> guesses_;
  int turn_ = 0;  // The last number that one had.
  int doubtfulTitles_ = 0;
  std::int64_t lines_ = 0;  // Those with moves.
  std::int64_t namedLines_ = 0;
  std::int64_t numberedLines_ = 0;  // Of those, where the name ends in a number.
  std::size_t longestNamedTurn_ = 0;
  std::int64_t wordsRead_ = 0;
  std::int64_t tiles_ = 0;
  std::int64_t directions_ = 0;
  bool alternates_ = true;        // As in "5 left, 6 down", which says each move twice.
  std::optional<Tile> unpaired_;  // Its direction may follow.
  std::optional<Phrase> numberNote_;
  std::optional<Phrase> nameNote_;
  std::optional<Phrase> onlyTitles_;  // The fault, should no move follow.
  std::optional<Phrase> fault_;
};

}  // namespace tileturn::notation

#pragma once

#include <chrono>
#include <optional>
#include <variant>

#include "common/base/spelling.hpp"
#include "common/puzzle/board.hpp"

namespace tileturn::protocol {

using Seconds = std::chrono::seconds;
using Millis = std::chrono::milliseconds;

enum class RuleSet { classic, tabletop };
constexpr auto spellings(RuleSet) {
  return spelled("classic", "tabletop");
}

enum class SlideRule { single, line };
constexpr auto spellings(SlideRule) {
  return spelled("single", "line");
}

enum class UndoRule { recorded, rewind };
constexpr auto spellings(UndoRule) {
  return spelled("recorded", "rewind");
}

enum class StartOn { host, firstMove };
constexpr auto spellings(StartOn) {
  return spelled("host", "firstMove");
}

// The defaults are the classic rule set.
struct Settings {
  RuleSet rules = RuleSet::classic;
  int size = 4;
  SlideRule slides = SlideRule::line;
  UndoRule undo = UndoRule::rewind;
  std::optional<Seconds> timeLimit;
  int turnLength = 3;
  bool hints = true;
  Seconds grace{30};
  StartOn startOn = StartOn::host;
  bool privateLogs = false;
  bool coach = true;
  bool operator==(const Settings&) const = default;
};

enum class NamedPuzzle { shuffle, uniform, easy, longer, ending, pair };
constexpr auto spellings(NamedPuzzle) {
  return spelled("shuffle", "uniform", "easy", "longer", "ending", "pair");
}

struct SlidesFromTarget {
  Tiles tiles;
  bool operator==(const SlidesFromTarget&) const = default;
};

// A board proven to be exactly that many moves from the target.
struct AtDistance {
  int moves = 1;
  bool operator==(const AtDistance&) const = default;
};

// Kept apart from Settings, which everyone sees, because it gives the start away.
using PuzzleChoice = std::variant<NamedPuzzle, Board, SlidesFromTarget, AtDistance>;

// The settings that a request names.
struct SettingsChange {
  std::optional<RuleSet> rules;
  std::optional<int> size;
  std::optional<PuzzleChoice> puzzle;
  std::optional<SlideRule> slides;
  std::optional<UndoRule> undo;
  std::optional<std::optional<Seconds>> timeLimit;  // Named and empty means no limit.
  std::optional<int> turnLength;
  std::optional<bool> hints;
  std::optional<Seconds> grace;
  std::optional<StartOn> startOn;
  std::optional<bool> privateLogs;
  std::optional<bool> coach;
  bool operator==(const SettingsChange&) const = default;
};

}  // namespace tileturn::protocol

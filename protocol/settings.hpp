#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "common/puzzle/board.hpp"
#include "protocol/form.hpp"
#include "protocol/limits.hpp"

namespace tileturn::protocol {

using Seconds = std::chrono::seconds;
using Millis = std::chrono::milliseconds;

constexpr Range anySeconds{1, limits::seconds};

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

enum class NamedPuzzle { shuffle, uniform, easy, longer, ending, pair, daily };
constexpr auto spellings(NamedPuzzle) {
  return spelled("shuffle", "uniform", "easy", "longer", "ending", "pair", "daily");
}

enum class Picture { own, harbour, garden, space, train };
constexpr auto spellings(Picture) {
  return spelled("own", "harbour", "garden", "space", "train");
}

struct SlidesFromTarget {
  Tiles tiles;
  bool operator==(const SlidesFromTarget&) const = default;

  static void describe(auto& form) {
    form.required("slides", &SlidesFromTarget::tiles, As::tile, "The target after sliding those tiles.");
  }
};

struct AtDistance {
  int moves = 1;
  bool operator==(const AtDistance&) const = default;

  static void describe(auto& form) {
    form.required("distance", &AtDistance::moves,
                  "A board proven to be exactly that many moves from the target.");
  }
};

using PuzzleChoice = std::variant<NamedPuzzle, Board, SlidesFromTarget, AtDistance>;

// A room has all the settings, with the classic rules' for defaults. A request has those that it names, and
// may name a puzzle or a series, which the room's leave out because they give starts away.
template <bool inRequest>
struct SettingsOf {
  template <typename Value>
  using Setting = std::conditional_t<inRequest, std::optional<Value>, Value>;

  template <typename Value>
  using Secret = std::conditional_t<inRequest, std::optional<Value>, std::monostate>;

  template <typename Value>
  static constexpr Setting<Value> byDefault(Value value) {
    return inRequest ? Setting<Value>{} : value;
  }

  Setting<RuleSet> rules = byDefault(RuleSet::classic);
  Setting<int> size = byDefault(4);
  [[no_unique_address]] Secret<PuzzleChoice> puzzle{};
  Setting<SlideRule> slides = byDefault(SlideRule::line);
  Setting<UndoRule> undo = byDefault(UndoRule::rewind);
  Setting<std::optional<Seconds>> timeLimit{};
  Setting<int> turnLength = byDefault(3);
  Setting<bool> hints = byDefault(true);
  Setting<Seconds> grace = byDefault(Seconds(30));
  Setting<StartOn> startOn = byDefault(StartOn::host);
  Setting<bool> privateLogs = byDefault(false);
  Setting<bool> coach = byDefault(true);
  Setting<bool> signals = byDefault(true);
  Setting<bool> votes = byDefault(false);
  Setting<int> seats = byDefault(limits::seats);
  Setting<std::optional<std::string>> title{};
  Setting<std::optional<Picture>> picture{};
  [[no_unique_address]] Secret<std::optional<std::vector<SettingsOf>>> series{};
  bool operator==(const SettingsOf&) const = default;

  static void describe(auto& form) {
    using Self = SettingsOf;
    const auto setting = [&](auto... field) {
      if constexpr (inRequest)
        form.optional(field...);
      else
        form.required(field...);
    };
    setting("rules", &Self::rules, "The others override what it brings.");
    setting("size", &Self::size, Range{Board::minSize, Board::maxSize});
    if constexpr (inRequest)
      setting("puzzle", &Self::puzzle, "A printed layout or a given board sets the size.");
    setting("slides", &Self::slides, "Whether a whole line of tiles can be pushed.");
    setting("undo", &Self::undo, "Whether an undo counts as moves, or takes them back.");
    setting("timeLimit", &Self::timeLimit, anySeconds, "Seconds.");
    setting("turnLength", &Self::turnLength, Range{1, limits::turnLength}, "Moves.");
    setting("hints", &Self::hints);
    setting("grace", &Self::grace, anySeconds,
            "Seconds that someone may be away before play goes on without them.");
    setting("startOn", &Self::startOn,
            "With `firstMove` there is no lobby, and the clock waits for that move.");
    setting("privateLogs", &Self::privateLogs, "The logs need a player's or the host's token.");
    setting("coach", &Self::coach, "Where only `hints` is named, it follows that.");
    setting("signals", &Self::signals, "Whether players may `point` and `react`.");
    setting("votes", &Self::votes, "Whether spectators may `vote`.");
    setting("seats", &Self::seats, Range{1, limits::seats}, "At a table.");
    setting("title", &Self::title, As::title);
    setting("picture", &Self::picture, inRequest ? As::plain : As::openEnded,
            "On the tiles. `own` is the host's photo, once one has been put.");
    if constexpr (inRequest)
      setting("series", &Self::series, "1 to 20 rounds, each laid over the other settings. Null ends one.");
  }
};

using Settings = SettingsOf<false>;
using SettingsChange = SettingsOf<true>;

Settings withChange(Settings settings, const SettingsChange& change);

// The change that names every one of them.
SettingsChange changeNaming(const Settings& settings);

}  // namespace tileturn::protocol

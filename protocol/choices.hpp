#pragma once

#include <string>
#include <vector>

#include "protocol/settings.hpp"

// What there is to choose from when setting a puzzle.
namespace tileturn::protocol {

struct Levels {
  int gentle = 0;
  int steady = 0;
  int tough = 0;
  int fiendish = 0;

  static void describe(auto& form) {
    form.about("Each level's `distance`.");
    form.required("gentle", &Levels::gentle);
    form.required("steady", &Levels::steady);
    form.required("tough", &Levels::tough);
    form.required("fiendish", &Levels::fiendish);
  }
};

struct SizeChoice {
  int size = 0;
  int farthest = 0;
  Levels levels;
  Seconds quickest{};

  static void describe(auto& form) {
    form.required("size", &SizeChoice::size);
    form.required("farthest", &SizeChoice::farthest, "The greatest `distance`.");
    form.required("levels", &SizeChoice::levels);
    form.required("quickest", &SizeChoice::quickest, "Seconds. No person solves a shuffle in less.");
  }
};

struct NamedChoice {
  NamedPuzzle name = NamedPuzzle::shuffle;
  std::optional<Board> start;

  static void describe(auto& form) {
    form.required("name", &NamedChoice::name);
    form.computed(
        "drawn", [](const NamedChoice& self) { return !self.start && self.name != NamedPuzzle::daily; },
        "Each deal is another board.");
    form.computed("size", [](const NamedChoice& self) {
      return self.start ? std::optional(self.start->size()) : std::nullopt;
    });
    form.required("start", &NamedChoice::start, "A printed layout's.");
  }
};

struct RuleSetChoice {
  Settings settings;
  PuzzleChoice puzzle;

  static void describe(auto& form) {
    form.required("settings", &RuleSetChoice::settings);
    form.required("puzzle", &RuleSetChoice::puzzle);
  }
};

struct SeriesChoice {
  std::string name;
  std::vector<SettingsChange> rounds;

  static void describe(auto& form) {
    form.about("A ready lesson.");
    form.required("name", &SeriesChoice::name);
    form.required("rounds", &SeriesChoice::rounds, "For the setting `series`.");
  }
};

struct Choices {
  std::vector<SizeChoice> sizes;
  std::vector<NamedChoice> puzzles;
  std::vector<RuleSetChoice> ruleSets;
  std::vector<SeriesChoice> series;
  std::vector<Picture> pictures;

  static void describe(auto& form) {
    const auto limit = [&](std::string_view name, auto most) {
      form.computed(name, [most](const Choices& /*self*/) { return most; }, "At most.");
    };
    limit("seats", limits::seats);
    limit("tables", limits::tables);
    limit("nameCharacters", limits::nameCharacters);
    limit("titleCharacters", limits::titleCharacters);
    limit("photoBytes", limits::photoBytes);
    limit("roundsInSeries", limits::roundsInSeries);
    limit("turnLength", limits::turnLength);
    limit("seconds", limits::seconds);
    limit("movesInPlan", limits::movesInPlan);
    form.required("sizes", &Choices::sizes);
    form.required("puzzles", &Choices::puzzles);
    form.required("ruleSets", &Choices::ruleSets);
    form.required("series", &Choices::series);
    form.required("pictures", &Choices::pictures, "Those that are built in.");
  }
};

const Choices& choices();

// Only what the rule sets disagree on.
SettingsChange changeTo(RuleSet rules);

// Empty for any other puzzle.
const std::optional<Board>& printedLayout(NamedPuzzle name);

// What follows a printed layout: for a group, and for one table of a class, which gets a step harder and is
// drawn so that the class will not meet it.
std::optional<PuzzleChoice> puzzleAfter(const std::optional<Board>& start);
std::optional<PuzzleChoice> extraPuzzleAfter(const std::optional<Board>& start);

}  // namespace tileturn::protocol

#include "protocol/choices.hpp"

#include "common/puzzle/starts.hpp"

namespace tileturn::protocol {
namespace {

std::vector<SeriesChoice> readySeries() {
  enum class Aids { all, coach, none };
  const auto round = [](int size, PuzzleChoice puzzle, int minutes, Aids aids) {
    return SettingsChange{.rules = size == 3 ? RuleSet::tabletop : RuleSet::classic,
                          .size = size,
                          .puzzle = std::move(puzzle),
                          .timeLimit = Seconds(60 * minutes),
                          .hints = aids == Aids::all,
                          .coach = aids != Aids::none};
  };
  return {
      {"first", {round(3, NamedPuzzle::easy, 5, Aids::all), round(3, NamedPuzzle::longer, 10, Aids::all)}},
      {"climb",
       {round(3, AtDistance{6}, 5, Aids::all), round(3, AtDistance{14}, 10, Aids::all),
        round(3, AtDistance{22}, 15, Aids::all)}},
      {"method",
       {round(4, NamedPuzzle::pair, 10, Aids::coach), round(4, NamedPuzzle::ending, 10, Aids::coach),
        round(4, NamedPuzzle::shuffle, 20, Aids::coach)}},
      {"sprint",
       {round(3, AtDistance{6}, 2, Aids::none), round(3, AtDistance{8}, 2, Aids::none),
        round(3, AtDistance{10}, 3, Aids::none)}},
  };
}

}  // namespace

const Choices& choices() {
  static const Choices all = [] {
    Choices made{.sizes = {{3, farthestOffered(3), {6, 14, 22, 30}, Seconds(1)},
                           {4, farthestOffered(4), {10, 25, 40, 55}, Seconds(3)},
                           {5, farthestOffered(5), {10, 20, 30, 40}, Seconds(8)}}};
    for (const std::string_view spelling : spellings(NamedPuzzle{})) {
      NamedChoice& puzzle = made.puzzles.emplace_back(NamedChoice{*fromSpelling<NamedPuzzle>(spelling)});
      if (puzzle.name == NamedPuzzle::easy) puzzle.start = easyLayout();
      if (puzzle.name == NamedPuzzle::longer) puzzle.start = longerLayout();
    }
    for (const std::string_view spelling : spellings(RuleSet{})) {
      const SettingsChange change = changeTo(*fromSpelling<RuleSet>(spelling));
      made.ruleSets.push_back({withChange({}, change), change.puzzle.value()});
    }
    made.series = readySeries();
    for (const std::string_view spelling : spellings(Picture{}))
      made.pictures.push_back(*fromSpelling<Picture>(spelling));
    std::erase(made.pictures, Picture::own);
    return made;
  }();
  return all;
}

SettingsChange changeTo(RuleSet rules) {
  const bool tabletop = rules == RuleSet::tabletop;
  return {.rules = rules,
          .size = tabletop ? 3 : 4,
          .puzzle = tabletop ? NamedPuzzle::easy : NamedPuzzle::shuffle,
          .slides = tabletop ? SlideRule::single : SlideRule::line,
          .undo = tabletop ? UndoRule::recorded : UndoRule::rewind,
          .timeLimit = std::make_optional(tabletop ? std::optional(Seconds(900)) : std::nullopt)};
}

const std::optional<Board>& printedLayout(NamedPuzzle name) {
  return choices().puzzles.at(static_cast<std::size_t>(name)).start;
}

std::optional<PuzzleChoice> puzzleAfter(const std::optional<Board>& start) {
  if (start == printedLayout(NamedPuzzle::easy)) return NamedPuzzle::longer;
  if (start == printedLayout(NamedPuzzle::longer)) return NamedPuzzle::shuffle;
  return std::nullopt;
}

std::optional<PuzzleChoice> extraPuzzleAfter(const std::optional<Board>& start) {
  if (start == printedLayout(NamedPuzzle::easy)) return AtDistance{8};
  if (start == printedLayout(NamedPuzzle::longer)) return AtDistance{14};
  return std::nullopt;
}

}  // namespace tileturn::protocol

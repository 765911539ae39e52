#include "tests/unit/server/room/test_room.hpp"

namespace tileturn::room {
namespace {

using protocol::NamedPuzzle;
using protocol::PuzzleChoice;
using protocol::RuleSet;
using protocol::Settings;
using protocol::SlideRule;
using protocol::SlidesFromTarget;
using protocol::UndoRule;

// Inside a test, "Setup" names a member of GoogleTest's.
using Chosen = Setup;

Chosen changed(const SettingsChange& change, const Chosen& from = {}) {
  return *changeSetup(from, change);
}

TEST(Settings, TheTwoRuleSets) {
  EXPECT_TRUE(changed({}) ==
              (Chosen{{RuleSet::classic, 4, {}, SlideRule::line, UndoRule::rewind, {}, 3, true, 30s},
                      NamedPuzzle::shuffle}));
  EXPECT_TRUE(changed({.rules = RuleSet::tabletop}) ==
              (Chosen{{RuleSet::tabletop, 3, {}, SlideRule::single, UndoRule::recorded, 900s, 3, true, 30s},
                      NamedPuzzle::easy}));
}

TEST(Settings, EachOverridesItsRuleSet) {
  const SettingsChange all{RuleSet::tabletop,
                           5,
                           NamedPuzzle::uniform,
                           SlideRule::line,
                           UndoRule::rewind,
                           std::optional<protocol::Seconds>(),
                           7,
                           false,
                           9s};
  EXPECT_TRUE(changed(all) == (Chosen{{RuleSet::tabletop,
                                       5,
                                       {},
                                       SlideRule::line,
                                       UndoRule::rewind,
                                       {},
                                       7,
                                       false,
                                       9s,
                                       protocol::StartOn::host,
                                       false,
                                       false},
                                      NamedPuzzle::uniform}));
}

TEST(Settings, APuzzleSetsTheSizeAndASizeDropsAPuzzleThatDoesNotFit) {
  EXPECT_EQ(changed({.size = 5, .puzzle = NamedPuzzle::longer}).settings.size, 3);
  EXPECT_TRUE(changed({.rules = RuleSet::tabletop, .size = 4}).puzzle == PuzzleChoice(NamedPuzzle::shuffle));
  EXPECT_TRUE(changed({.size = 3}, changed(tabletop())).puzzle == PuzzleChoice(NamedPuzzle::longer));
  EXPECT_TRUE(changed({.size = 5}, changed(classic())).puzzle == PuzzleChoice(NamedPuzzle::shuffle));
}

TEST(Settings, AChangeOfRulesKeepsWhatTheSetsAgreeOn) {
  const Settings settings =
      changed({.rules = RuleSet::tabletop}, changed({.size = 5, .turnLength = 7})).settings;
  EXPECT_EQ(settings.size, 3);
  EXPECT_EQ(settings.turnLength, 7);
}

TEST(Settings, SlidesStartFromTheTarget) {
  EXPECT_EQ(fixedStart(changed({.size = 3, .puzzle = SlidesFromTarget{{8, 5}}})), board("1 2 3/4 0 6/7 5 8"));
  EXPECT_THAT(say(changeSetup({}, {.size = 3, .puzzle = SlidesFromTarget{{8, 2}}}).error().message),
              HasSubstr("Slide 2 of the puzzle, tile 2"));
}

TEST(Settings, ADistanceMustSuitTheSize) {
  using protocol::AtDistance;
  EXPECT_THAT(say(changeSetup({}, {.size = 3, .puzzle = AtDistance{32}}).error().message),
              HasSubstr("1 to 31 on 3×3"));
  EXPECT_EQ(changeSetup({}, {.puzzle = AtDistance{0}}).error().code, ErrorCode::badSettings);
  EXPECT_TRUE(changed({.size = 3}, changed({.puzzle = AtDistance{31}})).puzzle ==
              PuzzleChoice(AtDistance{31}));
  EXPECT_TRUE(changed({.size = 3}, changed({.puzzle = AtDistance{55}})).puzzle ==
              PuzzleChoice(NamedPuzzle::shuffle));
}

TEST(Settings, AStartMustBeReachableAndUnsolved) {
  const auto refusalOf = [](const PuzzleChoice& puzzle) {
    return changeSetup({}, {.puzzle = puzzle}).error();
  };
  EXPECT_EQ(refusalOf(board("1 2 3 4/5 6 7 8/9 10 11 15/13 14 12 0")).code, ErrorCode::unsolvable);
  EXPECT_THAT(say(refusalOf(Board(4)).message), HasSubstr("already solved"));
  EXPECT_EQ(refusalOf(SlidesFromTarget{{15, 15}}).code, ErrorCode::badBoard);
}

}  // namespace
}  // namespace tileturn::room

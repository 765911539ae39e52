#pragma once

#include "common/puzzle/advice.hpp"

namespace tileturn {

// The squares of the gap and of a goal's first and last tiles. To follow one tile, make both the same.
struct Placing {
  Square gap = 0;
  Square first = 0;
  Square second = 0;
  bool operator==(const Placing&) const = default;
};

// Where a board stands in the human method. Finding it takes no search, and so it has no `next` move.
struct Lesson {
  enum class Stage {
    bringHome,  // One tile, or the last three.
    clear,      // A pair's first tile leaves the corner, where it could be trapped,
    lineUp,     // the second goes to the first one's home,
    tuckIn,     // the first goes next to it,
    fetchGap,   // the gap goes to the end of the line,
    settle      // and both slide home.
  };

  Advice advice;
  Stage stage = Stage::bringHome;
  Square first = 0;  // The homes of the goal's first and last tiles.
  Square last = 0;
  Square waiting = 0;  // Where a pair's first tile is tucked in.

  Placing placingOn(const Board& board) const {
    return {board.gap(), board.squareOf(first + 1), board.squareOf(last + 1)};
  }
  Stage stageOfPair(const Placing& at) const;
};

// For a solvable board that is not solved.
Lesson lessonOn(const Board& board);

// The advice after a move, without asking again. Its step follows the board, and once the goal is reached it
// says so, with no tiles. Nothing is left after that. A finished square that is disturbed becomes the goal
// again.
std::optional<Advice> keptUpWith(const Board& board, const Advice& advice);

}  // namespace tileturn

#pragma once

#include "common/puzzle/advice.hpp"

namespace tileturn {

// Where a board stands in the human method. Finding it takes no search, and so it names no move.
struct Lesson {
  enum class Stage {
    bringHome,  // One tile, or the last three.
    lineUp,     // A pair's second tile goes to the first one's home,
    tuckIn,     // the first goes next to it,
    fetchGap,   // the gap goes to the end of the line,
    settle      // and both slide home.
  };

  Advice advice;
  Stage stage = Stage::bringHome;
  Square first = 0;  // The homes of the goal's first and last tiles.
  Square last = 0;
  Square waiting = 0;  // Where a pair's first tile is tucked in.

  // With the second tile in place, the first cannot leave the end of the line, nor pass a gap shut in there.
  bool isLinedUp(Square gap, Square firstTile, Square secondTile) const {
    return secondTile == first && firstTile != last && !(gap == last && firstTile == waiting + last - first);
  }
};

// For a solvable board that is not solved.
Lesson lessonOn(const Board& board);

// The advice after a move, without asking again. Its step follows the board, and once the goal is reached it
// says so, with no tiles. Nothing is left after that, or when a finished square has been disturbed.
std::optional<Advice> keptUpWith(const Board& board, const Advice& advice);

}  // namespace tileturn

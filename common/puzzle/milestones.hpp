#pragma once

#include <vector>

#include "common/puzzle/board.hpp"

// The stages by which people tell a solve: a row, then a column, until a 3×3 is left.
namespace tileturn {

enum class MilestoneName { firstRow, firstColumn, secondRow, secondColumn, last };
constexpr auto spellings(MilestoneName) {
  return spelled("firstRow", "firstColumn", "secondRow", "secondColumn", "last");
}

struct MilestoneGoal {
  MilestoneName name;
  std::vector<Square> homes;  // Besides those of the ones before it.
};

const std::vector<MilestoneGoal>& milestonesOn(int size);

// How many of them, from the first on.
std::size_t milestonesReached(const Board& board);

}  // namespace tileturn

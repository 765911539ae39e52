#include "common/puzzle/milestones.hpp"

#include <algorithm>

namespace tileturn {

const std::vector<MilestoneGoal>& milestonesOn(int size) {
  using Name = MilestoneName;
  static const std::array<std::vector<MilestoneGoal>, 3> bySize{{
      {{Name::last, {0, 1, 2, 3, 4, 5, 6, 7}}},
      {{Name::firstRow, {0, 1, 2, 3}},
       {Name::firstColumn, {4, 8, 12}},
       {Name::last, {5, 6, 7, 9, 10, 11, 13, 14}}},
      {{Name::firstRow, {0, 1, 2, 3, 4}},
       {Name::firstColumn, {5, 10, 15, 20}},
       {Name::secondRow, {6, 7, 8, 9}},
       {Name::secondColumn, {11, 16, 21}},
       {Name::last, {12, 13, 14, 17, 18, 19, 22, 23}}},
  }};
  return bySize.at(size - Board::minSize);
}

std::size_t milestonesReached(const Board& board) {
  const auto& goals = milestonesOn(board.size());
  const auto isReached = [&](const MilestoneGoal& goal) {
    return std::all_of(goal.homes.begin(), goal.homes.end(), [&](Square home) { return board.isHome(home); });
  };
  return std::find_if_not(goals.begin(), goals.end(), isReached) - goals.begin();
}

}  // namespace tileturn

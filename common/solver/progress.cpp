#include "common/solver/progress.hpp"

#include <algorithm>
#include <bitset>
#include <cstdlib>
#include <map>
#include <mutex>
#include <utility>

#include "common/puzzle/milestones.hpp"
#include "common/solver/gap_steps.hpp"
#include "common/solver/method.hpp"
#include "common/solver/solve.hpp"

namespace tileturn::solver {
namespace {

using FixedSquares = std::bitset<Board::maxSquares>;

// How many moves bring a few tiles home, from wherever they and the gap are, without touching `fixed`.
class WayHome {
 public:
  WayHome(int size, std::vector<Square> homes, const FixedSquares& fixed)
      : squares_(size * size), homes_(std::move(homes)) {
    std::size_t placings = squares_;
    for (std::size_t tile = 0; tile < homes_.size(); ++tile) placings *= squares_;
    moves_.assign(placings, unreachable);

    std::vector<Spots> level;
    Spots spots{};
    std::copy(homes_.begin(), homes_.end(), spots.begin() + 1);
    for (; spots[0] < squares_; ++spots[0]) {
      if (!fixed[spots[0]] && std::count(homes_.begin(), homes_.end(), spots[0]) == 0) reach(spots, 0, level);
    }
    const Neighbours neighbours = neighboursOn(size);
    for (std::uint8_t moves = 1; !level.empty(); ++moves) {
      for (const Spots& from : std::exchange(level, {})) {
        for (const std::uint8_t next : neighbours.at(from[0])) {
          if (next == offBoard || fixed[next]) continue;
          Spots to = from;
          std::replace(to.begin() + 1, to.end(), next, from[0]);
          to[0] = next;
          reach(to, moves, level);
        }
      }
    }
  }

  int movesFrom(const Board& board) const {
    Spots spots{static_cast<std::uint8_t>(board.gap())};
    for (std::size_t tile = 0; tile < homes_.size(); ++tile)
      spots.at(tile + 1) = board.squareOf(homes_[tile] + 1);
    return moves_[indexOf(spots)];
  }

 private:
  using Spots = std::array<std::uint8_t, 5>;  // The gap's square, then the tiles'.
  static constexpr std::uint8_t unreachable = 255;

  std::size_t indexOf(const Spots& spots) const {
    std::size_t index = 0;
    for (std::size_t each = 0; each <= homes_.size(); ++each) index = index * squares_ + spots.at(each);
    return index;
  }

  void reach(const Spots& spots, std::uint8_t moves, std::vector<Spots>& level) {
    std::uint8_t& known = moves_[indexOf(spots)];
    if (known != unreachable) return;
    known = moves;
    level.push_back(spots);
  }

  int squares_;
  std::vector<Square> homes_;
  std::vector<std::uint8_t> moves_;
};

// A whole line of a 5×5 would take up to 244 MB, so there its last two tiles come after the rest. Then all
// the tables together take 2 MB.
const WayHome& wayToMilestone(const Board& board) {
  const auto& goals = milestonesOn(board.size());
  const std::size_t reached = milestonesReached(board);
  FixedSquares fixed;
  for (std::size_t earlier = 0; earlier < reached; ++earlier) {
    for (const Square home : goals[earlier].homes) fixed.set(home);
  }
  std::vector<Square> homes = goals.at(reached).homes;
  if (board.size() == Board::maxSize && homes.size() > 3) {
    const auto pair = homes.end() - 2;
    if (std::all_of(homes.begin(), pair, [&](Square home) { return board.isHome(home); })) {
      std::for_each(homes.begin(), pair, [&](Square home) { fixed.set(home); });
      homes.erase(homes.begin(), pair);
    } else {
      homes.erase(pair, homes.end());
    }
  }

  static std::mutex mutex;
  static std::map<std::pair<int, Square>, WayHome> ways;
  const std::lock_guard lock(mutex);
  return ways.try_emplace({board.size(), homes.front()}, board.size(), homes, fixed).first->second;
}

// With all else finished, the last 3×3 is a puzzle of its own.
int lastNineAway(const Board& board) {
  const int finished = board.size() - Board::minSize;
  const auto renumbered = [&](Tile tile) {
    const auto [row, column] = std::div(tile - 1, board.size());
    return tile == gapTile ? gapTile : (row - finished) * Board::minSize + column - finished + 1;
  };
  Tiles tiles;
  for (const Square home : milestonesOn(board.size()).back().homes)
    tiles.push_back(renumbered(board.at(home)));
  tiles.push_back(renumbered(board.at(board.squares() - 1)));
  return solve(*Board::fromTiles(tiles)).value().length();
}

bool nearsMilestone(const Board& board, const Board& after) {
  const std::size_t reached = milestonesReached(board);
  if (reached + 1 < milestonesOn(board.size()).size()) {
    const WayHome& way = wayToMilestone(board);
    return way.movesFrom(after) < way.movesFrom(board);
  }
  return milestonesReached(after) >= reached && lastNineAway(after) < lastNineAway(board);
}

}  // namespace

bool makesProgress(const Board& board, Tile tile) {
  if (board.isSolved()) return false;
  return nearsMilestone(board, afterSlides(board, {tile}).value()) || followsMethod(board, tile);
}

}  // namespace tileturn::solver

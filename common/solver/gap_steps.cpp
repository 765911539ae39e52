#include "common/solver/gap_steps.hpp"

#include <algorithm>
#include <memory_resource>
#include <numeric>
#include <string>
#include <unordered_map>
#include <unordered_set>

namespace tileturn::solver {
namespace {

constexpr std::size_t longestSeries = 10;

// The gap's step when a tile goes in each Direction.
constexpr std::array rowSteps{1, -1, 0, 0};
constexpr std::array columnSteps{0, 0, 1, -1};

using Series = std::string;  // A Direction in each character.

// The squares that the gap has visited, as rows and columns of a board with no edges in reach.
struct Box {
  int top, bottom, left, right;

  bool holds(const Box& other) const {
    return top <= other.top && bottom >= other.bottom && left <= other.left && right >= other.right;
  }
};

// Tries every series, shortest first and in dictionary order, and keeps those that repeat an earlier one's
// effect.
class RedundancyFinder {
 public:
  std::unordered_set<Series> find() {
    std::iota(tiles_.begin(), tiles_.end(), 0);
    for (std::size_t length = 0; length <= longestSeries; ++length) {
      extend(length, centre, centre, {centre, centre, centre, centre}, 0);
    }
    return std::move(redundant_);
  }

 private:
  static constexpr int centre = longestSeries;
  static constexpr int side = 2 * centre + 1;

  static std::uint64_t hashOf(std::uint64_t tile, std::uint64_t square) {
    std::uint64_t mixed = (tile << 16 | square) * 0x9E3779B97F4A7C15;
    mixed = (mixed ^ mixed >> 32) * 0xD6E8FEB86659FD93;
    return mixed ^ mixed >> 32;
  }

  bool endsRedundantly() const {
    for (std::size_t from = 0; from < series_.size(); ++from) {
      if (redundant_.contains(series_.substr(from))) return true;
    }
    return false;
  }

  void extend(std::size_t length, int row, int column, const Box& box, std::uint64_t effect) {
    if (box.bottom - box.top >= Board::maxSize || box.right - box.left >= Board::maxSize || endsRedundantly())
      return;
    if (series_.size() == length) return judge(box, effect);
    for (std::size_t direction = 0; direction < directionCount; ++direction) {
      // Spares the look-ups for the commonest case: a move straight back.
      if (length > 2 && !series_.empty() && static_cast<std::size_t>(series_.back() ^ 1) == direction)
        continue;
      const int nextRow = row + rowSteps.at(direction);
      const int nextColumn = column + columnSteps.at(direction);
      const int gap = row * side + column;
      const int from = nextRow * side + nextColumn;
      const int tile = tiles_.at(from);
      std::swap(tiles_.at(gap), tiles_.at(from));
      series_ += static_cast<char>(direction);
      extend(length, nextRow, nextColumn,
             {std::min(box.top, nextRow), std::max(box.bottom, nextRow), std::min(box.left, nextColumn),
              std::max(box.right, nextColumn)},
             effect ^ hashOf(tile, from) ^ hashOf(tile, gap));
      series_.pop_back();
      std::swap(tiles_.at(gap), tiles_.at(from));
    }
  }

  // The earlier series must need no square that this one does not, or it might be off the board where this is
  // on.
  void judge(const Box& box, std::uint64_t effect) {
    const auto [first, last] = earlier_.equal_range(effect);
    if (std::any_of(first, last, [&](const auto& earlier) { return box.holds(earlier.second); })) {
      redundant_.insert(series_);
    } else {
      earlier_.emplace(effect, box);
    }
  }

  std::array<int, std::size_t{side} * side> tiles_{};
  Series series_;
  // In large blocks, which go back to the system. A node at a time, they would stay with this thread.
  std::pmr::monotonic_buffer_resource memory_;
  std::pmr::unordered_multimap<std::uint64_t, Box> earlier_{&memory_};
  std::unordered_set<Series> redundant_;
};

// A state is the longest end of the moves so far that some redundant series begins with.
MoveFilter automatonOf(const std::unordered_set<Series>& redundant) {
  std::unordered_map<Series, std::uint16_t> states{{"", 0}};
  for (const Series& series : redundant) {
    for (std::size_t length = 1; length < series.size(); ++length)
      states.emplace(series.substr(0, length), states.size());
  }
  MoveFilter filter(states.size());
  for (const auto& [start, state] : states) {
    for (std::size_t direction = 0; direction < directionCount; ++direction) {
      Series end = start + static_cast<char>(direction);
      while (!redundant.contains(end) && !states.contains(end)) end.erase(0, 1);
      filter[state].at(direction) = redundant.contains(end) ? redundantMove : states.at(end);
    }
  }
  return filter;
}

}  // namespace

Neighbours neighboursOn(int size) {
  Neighbours neighbours{};
  for (Square gap = 0; gap < size * size; ++gap) {
    for (std::size_t direction = 0; direction < directionCount; ++direction) {
      const int row = gap / size + rowSteps.at(direction);
      const int column = gap % size + columnSteps.at(direction);
      const bool onBoard = row >= 0 && row < size && column >= 0 && column < size;
      neighbours.at(gap).at(direction) = static_cast<std::uint8_t>(onBoard ? row * size + column : offBoard);
    }
  }
  return neighbours;
}

const MoveFilter& moveFilter() {
  static const MoveFilter filter = automatonOf(RedundancyFinder().find());
  return filter;
}

}  // namespace tileturn::solver

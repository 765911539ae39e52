#include "common/solver/fifteen/pattern_index.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "common/solver/gap_steps.hpp"

namespace tileturn::solver {
namespace {

constexpr unsigned allSquares = 0xFFFF;

unsigned regionAround(unsigned region, unsigned free) {
  constexpr unsigned notLeftColumn = 0xEEEE;
  constexpr unsigned notRightColumn = 0x7777;
  for (unsigned before = 0; region != before;) {
    before = region;
    region |= (region << 1 & notLeftColumn) | (region >> 1 & notRightColumn) | region << fifteenSize |
              region >> fifteenSize;
    region &= free;
  }
  return region;
}

// Its place in dictionary order among the permutations of 0, 1, 2…
std::uint16_t rankOf(const std::vector<int>& sequence) {
  unsigned seen = 0;
  std::size_t rank = 0;
  for (std::size_t index = 0; index < sequence.size(); ++index) {
    const unsigned bit = 1U << sequence[index];
    rank = rank * (sequence.size() - index) + std::popcount(~seen & (bit - 1));
    seen |= bit;
  }
  return rank;
}

}  // namespace

PatternIndex::PatternIndex(int tiles) : tiles_(tiles), regions_(allSquares + 1) {
  for (int factor = 2; factor <= tiles; ++factor) orders_ *= factor;
  numberShapes();
  tabulateReorderings();
}

void PatternIndex::numberShapes() {
  for (unsigned squares = 0; squares <= allSquares; ++squares) {
    if (std::popcount(squares) != tiles_) continue;
    std::uint64_t& entry = regions_[squares];
    entry = std::uint64_t{shapes_.size()} << firstShapeShift;
    std::uint64_t number = 0;
    for (unsigned free = allSquares ^ squares; free != 0; ++number) {
      const unsigned region = regionAround(1U << std::countr_zero(free), free);
      for (Square square = 0; square < fifteenSquares; ++square) {
        if ((region >> square & 1) != 0) entry |= number << (regionBits * square);
      }
      shapes_.push_back({static_cast<SquareSet>(squares), static_cast<SquareSet>(region)});
      free ^= region;
    }
  }
}

// A vertical move takes a tile past at most three others in reading order.
void PatternIndex::tabulateReorderings() {
  reorderings_.resize(orders_);
  std::iota(reorderings_.begin(), reorderings_.end(), 0);
  std::vector<int> sequence(tiles_);
  std::vector<int> moved;
  for (int before = 0; before < tiles_; ++before) {
    for (int after = 0; after < tiles_; ++after) {
      if (after == before || std::abs(after - before) >= fifteenSize) continue;
      reorderingStarts_.at(before).at(after) = reorderings_.size();
      std::iota(sequence.begin(), sequence.end(), 0);
      do {
        moved = sequence;
        moved.erase(moved.begin() + before);
        moved.insert(moved.begin() + after, sequence[before]);
        reorderings_.push_back(rankOf(moved));
      } while (std::next_permutation(sequence.begin(), sequence.end()));
    }
  }
}

Arrangement PatternIndex::arrangementOn(const Board& board, Tile firstTile) const {
  Arrangement arrangement;
  std::vector<int> sequence;
  for (Square square = 0; square < fifteenSquares; ++square) {
    const int member = board.at(square) - firstTile;
    if (member < 0 || member >= tiles_) continue;
    arrangement.squares |= 1U << square;
    sequence.push_back(member);
  }
  arrangement.order = rankOf(sequence);
  return arrangement;
}

std::vector<PatternIndex::Exit> PatternIndex::exitsOf(int shape) const {
  static const Neighbours neighbours = neighboursOn(fifteenSize);
  const auto [squares, region] = shapes_[shape];
  std::vector<Exit> exits;
  for (Square to = 0; to < fifteenSquares; ++to) {
    if ((region >> to & 1) == 0) continue;
    for (const Square from : neighbours.at(to)) {
      if (from != offBoard && (squares >> from & 1) != 0) exits.push_back({from, to});
    }
  }
  return exits;
}

}  // namespace tileturn::solver

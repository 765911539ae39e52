#include "tests/bench/solver/baseline.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace tileturn::bench {
namespace {

constexpr std::uint8_t unreached = 0xFF;

constexpr int mirror(int square) {
  return (square & 3) << 2 | square >> 2;
}

unsigned spreadOnce(unsigned squares) {
  return (squares | (squares << 1 & 0xEEEE) | (squares >> 1 & 0x7777) | squares << 4 | squares >> 4) & 0xFFFF;
}

unsigned flood(unsigned region, unsigned free) {
  while ((spreadOnce(region) & free) != region) region = spreadOnce(region) & free;
  return region;
}

// Breadth-first with the gap's region tracked; an entry is the least over the regions.
std::vector<std::uint8_t> buildTable(const Tiles& pattern) {
  const int bits = 4 * static_cast<int>(pattern.size());
  std::vector<std::uint8_t> table(std::size_t{1} << bits, unreached);
  std::vector<std::uint16_t> gapsSeen(table.size());
  unsigned goal = 0;
  for (std::size_t member = 0; member < pattern.size(); ++member)
    goal |= (pattern[member] - 1) << (4 * member);

  struct State {
    unsigned index;
    unsigned gap;
  };
  std::vector<State> level{{goal, 1U << 15}};
  for (int depth = 0; !level.empty(); ++depth) {
    for (const auto [index, gap] : std::exchange(level, {})) {
      if ((gapsSeen[index] & gap) != 0) continue;
      unsigned free = 0xFFFF;
      for (int shift = 0; shift < bits; shift += 4) free ^= 1U << (index >> shift & 15);
      const unsigned region = flood(gap, free);
      gapsSeen[index] |= region;
      table[index] = std::min<int>(table[index], depth);
      for (int shift = 0; shift < bits; shift += 4) {
        const unsigned from = index >> shift & 15;
        for (unsigned open = spreadOnce(1U << from) & region; open != 0; open &= open - 1) {
          level.push_back({index ^ (from ^ std::countr_zero(open)) << shift, 1U << from});
        }
      }
    }
  }
  return table;
}

}  // namespace

Baseline::Baseline() {
  const std::array<Tiles, 3> patterns{{{1, 5, 6, 9, 10, 13}, {7, 8, 11, 12, 14, 15}, {2, 3, 4}}};
  for (int table = 0; table < 3; ++table) {
    tables_[table] = buildTable(patterns[table]);
    for (int member = 0; member < std::ssize(patterns[table]); ++member) {
      const Tile tile = patterns[table][member];
      membership_[tile] = mirroredMembership_[mirror(tile - 1) + 1] = {table, 4 * member};
    }
  }
  for (int square = 0; square < 16; ++square) {
    neighbours_[square].fill(-1);
    auto* next = neighbours_[square].begin();
    for (unsigned around = spreadOnce(1U << square) ^ 1U << square; around != 0; around &= around - 1) {
      *next++ = std::countr_zero(around);
    }
  }
}

int Baseline::shortestLength(const Board& board) {
  indexes_ = mirroredIndexes_ = {};
  for (int square = 0; square < 16; ++square) {
    const Tile tile = tiles_[square] = board.at(square);
    if (tile == gapTile) continue;
    indexes_[membership_[tile].table] |= square << membership_[tile].shift;
    mirroredIndexes_[mirroredMembership_[tile].table] |= mirror(square) << mirroredMembership_[tile].shift;
  }
  int sum = 0;
  int mirroredSum = 0;
  for (int table = 0; table < 3; ++table) {
    sum += counts_[table] = tables_[table][indexes_[table]];
    mirroredSum += mirroredCounts_[table] = tables_[table][mirroredIndexes_[table]];
  }
  int bound = std::max(sum, mirroredSum);
  while (!search(board.gap(), -1, bound, sum, mirroredSum)) bound += 2;
  return bound;
}

// The mirrored entry is fetched only when the direct one has not already cut the move off.
bool Baseline::search(int gap, int previous, int movesLeft, int sum, int mirroredSum) {
  if (sum == 0) return true;
  for (const int* next = neighbours_[gap].data(); *next >= 0; ++next) {
    const int square = *next;
    if (square == previous) continue;
    ++nodes_;
    const Tile tile = tiles_[square];
    const auto [table, shift] = membership_[tile];
    const auto [mirroredTable, mirroredShift] = mirroredMembership_[tile];
    const unsigned index = indexes_[table] ^ (square ^ gap) << shift;
    const unsigned mirroredIndex = mirroredIndexes_[mirroredTable] ^ mirror(square ^ gap) << mirroredShift;
    __builtin_prefetch(&tables_[mirroredTable][mirroredIndex]);
    const int count = tables_[table][index];
    const int nextSum = sum + count - counts_[table];
    if (nextSum >= movesLeft) continue;
    const int mirroredCount = tables_[mirroredTable][mirroredIndex];
    const int nextMirroredSum = mirroredSum + mirroredCount - mirroredCounts_[mirroredTable];
    if (nextMirroredSum >= movesLeft) continue;

    tiles_[gap] = tile;
    const unsigned oldIndex = std::exchange(indexes_[table], index);
    const unsigned oldMirroredIndex = std::exchange(mirroredIndexes_[mirroredTable], mirroredIndex);
    const int oldCount = std::exchange(counts_[table], count);
    const int oldMirroredCount = std::exchange(mirroredCounts_[mirroredTable], mirroredCount);
    if (search(square, gap, movesLeft - 1, nextSum, nextMirroredSum)) return true;
    tiles_[square] = tile;
    indexes_[table] = oldIndex;
    mirroredIndexes_[mirroredTable] = oldMirroredIndex;
    counts_[table] = oldCount;
    mirroredCounts_[mirroredTable] = oldMirroredCount;
  }
  return false;
}

}  // namespace tileturn::bench

#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "common/puzzle/board.hpp"

namespace tileturn::bench {

// The peer: IDA* over 6-6-3 pattern tables of a byte an entry, with the mirrored look-up.
// It shares no code with ours, so it also checks our lengths.
class Baseline {
 public:
  // Builds the tables.
  Baseline();

  int shortestLength(const Board& board);
  std::int64_t nodes() const { return nodes_; }

 private:
  struct Membership {
    int table;
    int shift;  // An index has four bits for each tile's square.
  };

  bool search(int gap, int previous, int movesLeft, int sum, int mirroredSum);

  std::array<std::vector<std::uint8_t>, 3> tables_;
  std::array<Membership, 16> membership_{};
  std::array<Membership, 16> mirroredMembership_{};
  std::array<std::array<int, 5>, 16> neighbours_{};  // Each list ends with -1.
  std::array<int, 16> tiles_{};
  std::array<unsigned, 3> indexes_{};
  std::array<unsigned, 3> mirroredIndexes_{};
  std::array<int, 3> counts_{};
  std::array<int, 3> mirroredCounts_{};
  std::int64_t nodes_ = 0;
};

}  // namespace tileturn::bench

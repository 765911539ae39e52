#pragma once

#include <memory>
#include <stop_token>

#include "common/solver/fifteen/pattern_index.hpp"
#include "common/solver/fifteen/word_array.hpp"

namespace tileturn::solver {

// For every arrangement of some consecutive tiles, how many moves of those tiles take them home. With the
// gap's region in the index, a move changes that by exactly one, so an entry is a single bit: the count's
// second lowest (Clausecker's idea).
class PatternTable {
 public:
  // Empty, until `fill` or until its words are read from a file.
  PatternTable(Tile firstTile, int tiles, std::shared_ptr<const PatternIndex> index);

  // False when stopped. Needs twice the table's memory besides.
  bool fill(const std::stop_token& stop);

  bool has(Tile tile) const { return tile >= firstTile_ && tile < firstTile_ + tiles_; }
  const PatternIndex& index() const { return *index_; }
  std::span<std::uint64_t> words() { return bits_.words(); }
  std::span<const std::uint64_t> words() const { return bits_.words(); }

  Arrangement arrangementOn(const Board& board) const { return index_->arrangementOn(board, firstTile_); }

  // The word that holds the entry, at bit `order % 64`.
  const std::uint64_t* wordOf(Arrangement arrangement, Square gap) const {
    return &words()[index_->shapeOf(arrangement.squares, gap) * wordsPerShape_ + arrangement.order / 64];
  }

  // +1 or −1, for a move from an arrangement that needs `moves` to the one whose entry this is.
  static int change(int moves, std::uint64_t word, std::uint16_t order) {
    return 1 - 2 * static_cast<int>((word >> (order % 64) ^ static_cast<unsigned>(moves + 1) >> 1) & 1);
  }

  // The whole count, by walking downhill.
  int movesNeeded(const Board& board) const;

 private:
  Tile firstTile_;
  int tiles_;
  std::shared_ptr<const PatternIndex> index_;
  std::size_t wordsPerShape_;
  WordArray bits_;
};

}  // namespace tileturn::solver

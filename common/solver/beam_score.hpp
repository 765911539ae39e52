#pragma once

#include <array>
#include <cstdint>

#include "common/solver/gap_steps.hpp"
#include "common/solver/line_conflicts.hpp"

namespace tileturn::solver {

// A board in the form that is scored, with a square past the last that stands for offBoard and holds no tile.
struct ScoredBoard {
  LineCodes lines{};
  std::array<std::uint8_t, Board::maxSquares + 1> tiles{};
  std::uint16_t score = 0;
  std::uint8_t gap = 0;
};

// How unpromising a board looks: an estimate that ranks boards well, and no bound. Only the target scores 0.
class BeamScore {
 public:
  explicit BeamScore(int size);

  ScoredBoard score(const Board& board) const;

  const std::array<std::uint8_t, 4>& around(Square square) const { return around_[square]; }

  // The score if the tile on `square` slid into the gap.
  int after(const ScoredBoard& board, Square square) const {
    const Tile tile = board.tiles[square];
    int score = board.score - costs_[tile][square] + costs_[tile][board.gap] +
                conflictWeight *
                    conflictChange(conflicts_, board.lines, places_[tile][square], places_[tile][board.gap]);
    for (std::size_t side = 0; side < 4; ++side) {
      const auto& links = links_[tile][side];
      score += links[board.tiles[around_[square][side]]] - links[board.tiles[around_[board.gap][side]]];
    }
    return score;
  }

  void slide(ScoredBoard& board, Square square, int scoreAfter) const {
    const Tile tile = board.tiles[square];
    moveInLines(board.lines, places_[tile][square], places_[tile][board.gap]);
    board.tiles[board.gap] = tile;
    board.tiles[square] = gapTile;
    board.gap = square;
    board.score = scoreAfter;
  }

 private:
  static constexpr int conflictWeight = 50;
  static constexpr int linkWeight = 8;

  const ConflictTable& conflicts_ = conflictMoves();
  const Places& places_;
  Neighbours around_;
  ByTileAndSquare<std::int16_t> costs_{};
  // By tile, side and the tile on that side: the weight, if they are neighbours that way in the target.
  std::array<std::array<std::array<std::uint8_t, Board::maxSquares>, 4>, Board::maxSquares> links_{};
};

}  // namespace tileturn::solver

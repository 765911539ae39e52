#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "common/puzzle/board.hpp"

namespace tileturn::solver {

// Says how unpromising a board looks: an estimate that ranks boards well, and no bound. It has one hidden
// layer, which a move changes by two rows. It is all whole numbers, so every machine finds the same route.
// scripts/train makes the weights.
struct Network {
  static constexpr std::size_t units = 64;
  static constexpr int one = 256;  // What stands for 1 in a weight. In a score, its square does.

  using Units = std::array<std::int16_t, units>;
  template <typename Value>
  using BySquare = std::array<Value, Board::maxSquares>;

  // These two are by tile, and then by its square. The gap's place follows from the tiles', so it has one
  // row for all squares: the bias.
  std::array<BySquare<Units>, Board::maxSquares> inputs;
  BySquare<Units> outputs;  // By the gap's square.
  std::array<BySquare<std::int16_t>, Board::maxSquares> costs;

  Units unitsOf(const Board& board) const;

  Units after(const Units& before, Tile tile, Square from, Square to) const {
    Units result;
    for (std::size_t unit = 0; unit < units; ++unit)
      result[unit] =
          static_cast<std::int16_t>(before[unit] + inputs[tile][to][unit] - inputs[tile][from][unit]);
    return result;
  }

  // `cost` is the sum of the tiles' costs, less any amount that is the same for all the boards compared.
  int score(const Units& hidden, int cost, Square gap) const {
    int sum = one * cost;
    for (std::size_t unit = 0; unit < units; ++unit)
      sum += std::max<std::int16_t>(hidden[unit], 0) * outputs[gap][unit];
    return sum;
  }
};

// For 4×4 or 5×5.
const Network& networkFor(int size);

}  // namespace tileturn::solver

#pragma once

#include <memory>
#include <span>

#include "common/base/random.hpp"
#include "common/solver/beam/beam.hpp"

namespace tileturn::training {

// Boards that a beam held at one depth. The first went on to the target, and the others are drawn at random.
using Example = std::array<solver::Beam::Squares, 8>;

// A Network in floating point, which learns to give an example's first board the lowest score.
class Learner {
 public:
  Learner(int size, Random& random);

  // From that many examples, drawn at random.
  void learn(std::span<const Example> examples, std::size_t count, float rate);

  std::unique_ptr<solver::Network> network() const;

 private:
  static constexpr std::size_t units = solver::Network::units;
  using Row = std::array<float, units + 1>;  // The last of an input's row is its cost.

  // A row for each tile on each square, an output row for each square of the gap, and one that they share.
  static constexpr std::size_t firstOutput = std::size_t{Board::maxSquares} * Board::maxSquares;
  static constexpr std::size_t sharedOutput = firstOutput + Board::maxSquares;
  using Rows = std::vector<Row>;

  struct Reading {
    std::array<std::size_t, Board::maxSquares> inputs;
    std::size_t output;
    Row sums;
    float score;
  };

  Reading read(const solver::Beam::Squares& board, bool mirrored) const;
  void addGradient(const Example& example);
  void addGradient(const Reading& reading, float slope);
  void descend(float rate);

  int size_;
  Random& random_;
  std::vector<Square> mirror_;  // In the main diagonal.
  Rows weights_ = Rows(sharedOutput + 1);
  Rows gradient_ = weights_;
  Rows mean_ = weights_;  // These two are of recent gradients.
  Rows meanSquare_ = weights_;
  int descents_ = 0;
};

}  // namespace tileturn::training

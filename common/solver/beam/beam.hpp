#pragma once

#include <optional>
#include <vector>

#include "common/solver/beam/network.hpp"
#include "common/solver/gap_steps.hpp"
#include "common/solver/line_conflicts.hpp"

namespace tileturn::solver {

// The most promising boards that so many moves lead to.
class Beam {
 public:
  using Squares = Network::BySquare<std::uint8_t>;  // The tile on each.

  Beam(const Board& start, const Network& network, int width);

  // Goes a move further. False if it has reached the target, or lost its way.
  bool advance();

  std::size_t size() const { return size_; }
  const Squares& board(std::size_t index) const { return nodes_[index].tiles; }

  // If it has reached the target.
  std::optional<Tiles> route() const;

 private:
  struct Node {
    std::uint64_t hash = 0;
    int cost = 0;
    Squares tiles{};
    std::uint8_t gap = 0;
    std::uint8_t distance = 0;  // Of all its tiles from their homes.
  };

  // A move from a board of the beam, as its index and the direction. The same leads back afterwards.
  using Move = std::uint32_t;
  struct Step {
    Move move;
    int score;
  };

  std::size_t presentWidth() const;
  void keepBestSteps(std::size_t width);
  void takeSteps();

  Board start_;
  const Network& network_;
  std::size_t width_;
  Neighbours neighbours_;
  const Places& places_;
  std::vector<std::uint32_t> seen_;  // Part of the hashes of recent boards; a newer one overwrites an older.

  // Each has its greatest size throughout, and a twin for the next depth.
  std::vector<Node> nodes_, nextNodes_;
  std::vector<Network::Units> units_, nextUnits_;
  std::vector<Step> steps_, nextSteps_;
  std::size_t size_ = 1;
  std::size_t stepCount_ = 0;
  int bestScore_ = 0;          // Among the steps.
  std::size_t distances_ = 0;  // Added up over the boards.

  std::vector<std::vector<Move>> history_;  // By depth, how each board was reached.
};

}  // namespace tileturn::solver

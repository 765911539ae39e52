#include "common/solver/beam_search.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <numeric>
#include <random>
#include <utility>

#include "common/puzzle/route.hpp"
#include "common/solver/line_conflicts.hpp"

namespace tileturn::solver {
namespace {

// A score is in quarter moves: Manhattan distance, 1.5 × the conflicts' moves, and 0.25 × each tile's
// distance squared, which brings far tiles along early. Only the target scores 0.
constexpr int distanceWeight = 4;
constexpr int conflictWeight = 6;
constexpr int scoreLimit = 4096;

// Far past any real route: a beam still going here is wandering, and a wider one takes over.
constexpr int depthLimit = 400;

template <typename Value>
using ByTileAndSquare = std::array<std::array<Value, Board::maxSquares>, Board::maxSquares>;

struct Node {
  std::uint64_t hash = 0;
  LineCodes lines{};
  std::array<std::uint8_t, Board::maxSquares> tiles{};
  std::uint8_t gap = 0;
  std::uint8_t lastGap = 0;
  std::uint16_t score = 0;
};

// The tile on `square` slides into the gap of node `parent`.
struct Step {
  std::uint32_t parent;
  std::uint16_t score;
  std::uint8_t square;
  std::uint8_t tile;
};

// What one tile on one square adds to a node.
struct Placement {
  std::uint64_t hash;
  std::uint16_t score;
  LineCode rowCode;
  LineCode columnCode;
  std::uint8_t homeRow;
  std::uint8_t homeColumn;  // Its index in LineCodes.
};

class Beam {
 public:
  Beam(const Board& start, int width) : width_(width), seen_(std::bit_ceil(8U * width)) {
    describeSquares(start.size());
    Node root{.lines = lineCodes(start), .gap = static_cast<std::uint8_t>(start.gap())};
    root.lastGap = root.gap;
    for (Square square = 0; square < start.squares(); ++square) {
      root.tiles[square] = start.at(square);
      root.hash ^= placements_[start.at(square)][square].hash;
      root.score += placements_[start.at(square)][square].score;
    }
    for (const LineCode code : root.lines) root.score += conflictWeight * conflicts_[code];
    nodes_.push_back(root);
  }

  std::optional<Tiles> search(const std::stop_token& stop) {
    while (!nodes_.empty() && std::ssize(history_) < depthLimit && !stop.stop_requested()) {
      if (nodes_.front().score == 0) return routeToBest();
      listSteps();
      takeBestSteps();
    }
    return std::nullopt;
  }

 private:
  void describeSquares(int size) {
    std::mt19937_64 hashes;
    for (Square square = 0; square < size * size; ++square) {
      const int row = square / size;
      const int column = square % size;
      if (row > 0) neighbours_[square].push_back(square - size);
      if (row + 1 < size) neighbours_[square].push_back(square + size);
      if (column > 0) neighbours_[square].push_back(square - 1);
      if (column + 1 < size) neighbours_[square].push_back(square + 1);
      for (Tile tile = 1; tile < size * size; ++tile) {
        const int homeRow = (tile - 1) / size;
        const int homeColumn = (tile - 1) % size;
        const int distance = std::abs(row - homeRow) + std::abs(column - homeColumn);
        Placement& placement = placements_[tile][square];
        placement.hash = hashes();
        placement.score = distanceWeight * distance + distance * distance;
        placement.rowCode = row == homeRow ? (homeColumn + 1) * lineDigitWeights[column] : 0;
        placement.columnCode = column == homeColumn ? (homeRow + 1) * lineDigitWeights[row] : 0;
        placement.homeRow = homeRow;
        placement.homeColumn = Board::maxSize + homeColumn;
      }
    }
  }

  int scoreAfter(const Node& node, Square square) const {
    const Placement& from = placements_[node.tiles[square]][square];
    const Placement& to = placements_[node.tiles[square]][node.gap];
    const int row = node.lines[from.homeRow];
    const int column = node.lines[from.homeColumn];
    const int conflictChange = conflicts_[row - from.rowCode + to.rowCode] - conflicts_[row] +
                               conflicts_[column - from.columnCode + to.columnCode] - conflicts_[column];
    return node.score - from.score + to.score + conflictWeight * conflictChange;
  }

  // Leaves every step from the present nodes in `sorted_`, best first.
  void listSteps() {
    steps_.clear();
    std::array<std::uint32_t, scoreLimit> starts{};
    for (std::uint32_t parent = 0; parent < nodes_.size(); ++parent) {
      const Node& node = nodes_[parent];
      for (const std::uint8_t square : neighbours_[node.gap]) {
        if (square == node.lastGap) continue;
        const auto score = static_cast<std::uint16_t>(scoreAfter(node, square));
        steps_.push_back({parent, score, square, node.tiles[square]});
        ++starts[score];
      }
    }
    std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
    sorted_.resize(steps_.size());
    for (const Step& step : steps_) sorted_[starts[step.score]++] = step;
  }

  void takeBestSteps() {
    next_.clear();
    std::vector<Step>& taken = history_.emplace_back();
    for (const Step& step : sorted_) {
      if (std::ssize(next_) == width_) break;
      const Node& parent = nodes_[step.parent];
      const Placement& from = placements_[step.tile][step.square];
      const Placement& to = placements_[step.tile][parent.gap];
      const std::uint64_t hash = parent.hash ^ from.hash ^ to.hash;
      if (std::exchange(seen_[hash & (seen_.size() - 1)], hash) == hash) continue;

      Node& node = next_.emplace_back(parent);
      node.hash = hash;
      node.score = step.score;
      node.lines[from.homeRow] += to.rowCode - from.rowCode;
      node.lines[from.homeColumn] += to.columnCode - from.columnCode;
      std::swap(node.tiles[node.gap], node.tiles[step.square]);
      node.lastGap = std::exchange(node.gap, step.square);
      taken.push_back(step);
    }
    nodes_.swap(next_);
  }

  Tiles routeToBest() const {
    Tiles route(history_.size());
    std::uint32_t index = 0;
    for (std::size_t depth = history_.size(); depth-- > 0;) {
      route[depth] = history_[depth][index].tile;
      index = history_[depth][index].parent;
    }
    return route;
  }

  int width_;
  const ConflictTable& conflicts_ = conflictMoves();
  ByTileAndSquare<Placement> placements_{};
  std::array<std::vector<std::uint8_t>, Board::maxSquares> neighbours_;
  std::vector<std::uint64_t> seen_;  // Recent boards' hashes; a newer one overwrites an older.
  std::vector<Node> nodes_;
  std::vector<Node> next_;
  std::vector<Step> steps_;
  std::vector<Step> sorted_;
  std::vector<std::vector<Step>> history_;
};

}  // namespace

std::optional<Tiles> beamSearch(const Board& board, int width, const std::stop_token& stop) {
  for (; !stop.stop_requested(); width *= 2) {
    if (const auto route = Beam(board, width).search(stop)) return withoutLoops(board, *route);
  }
  return std::nullopt;
}

}  // namespace tileturn::solver

#include "common/solver/beam_search.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <random>
#include <utility>

#include "common/puzzle/route.hpp"
#include "common/solver/beam_score.hpp"

namespace tileturn::solver {
namespace {

// Far past any real route: a beam still going here is wandering, and a wider one takes over.
constexpr int depthLimit = 400;

struct Node {
  std::uint64_t hash = 0;
  ScoredBoard board;
  std::uint8_t lastGap = 0;
};

// The tile on `square` slides into the gap of node `parent`.
struct Step {
  std::uint32_t parent;
  std::uint16_t score;
  std::uint8_t square;
  std::uint8_t tile;
};

// All that is kept of earlier depths, to read the route back from.
struct Trace {
  static constexpr int tileBits = 5;
  static_assert(Board::maxSquares <= 1 << tileBits, "The highest tile must fit its field.");

  std::uint32_t parent : 32 - tileBits;
  std::uint32_t tile : tileBits;
};

class Beam {
 public:
  Beam(const Board& start, int width)
      : width_(width), score_(start.size()), seen_(std::bit_ceil(8U * width)) {
    std::mt19937_64 random;
    for (auto& ofTile : hashes_) std::ranges::generate(ofTile, std::ref(random));
    nodes_.push_back({random(), score_.score(start), offBoard});
  }

  std::optional<Tiles> search(const std::stop_token& stop) {
    while (!nodes_.empty() && std::ssize(history_) < depthLimit && !stop.stop_requested()) {
      if (nodes_.front().board.score == 0) return routeToBest();
      listSteps();
      sortSteps();
      takeBestSteps();
    }
    return std::nullopt;
  }

 private:
  void listSteps() {
    steps_.clear();
    for (std::uint32_t parent = 0; parent < nodes_.size(); ++parent) {
      const Node& node = nodes_[parent];
      for (const std::uint8_t square : score_.around(node.board.gap)) {
        if (square == offBoard || square == node.lastGap) continue;
        const auto score = static_cast<std::uint16_t>(score_.after(node.board, square));
        steps_.push_back({parent, score, square, node.board.tiles[square]});
      }
    }
  }

  // By counting, since the scores at one depth lie close together.
  void sortSteps() {
    int least = steps_.front().score;
    int most = least;
    for (const Step& step : steps_) {
      least = std::min<int>(least, step.score);
      most = std::max<int>(most, step.score);
    }
    std::vector<std::uint32_t> starts(most - least + 1);
    for (const Step& step : steps_) ++starts[step.score - least];
    std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
    sorted_.resize(steps_.size());
    for (const Step& step : steps_) sorted_[starts[step.score - least]++] = step;
  }

  void takeBestSteps() {
    constexpr std::size_t lookAhead = 16;
    next_.clear();
    std::vector<Trace>& taken = history_.emplace_back();
    taken.reserve(std::min<std::size_t>(width_, sorted_.size()));
    for (std::size_t index = 0; index < sorted_.size() && std::ssize(next_) < width_; ++index) {
      // A wide beam outgrows the cache: ask early for a parent, and then for its child's slot.
      if (index + 2 * lookAhead < sorted_.size()) {
        __builtin_prefetch(&nodes_[sorted_[index + 2 * lookAhead].parent]);
        __builtin_prefetch(&slotOf(hashAfter(sorted_[index + lookAhead])));
      }
      const Step& step = sorted_[index];
      const std::uint64_t hash = hashAfter(step);
      if (std::exchange(slotOf(hash), hash) == hash) continue;

      Node& node = next_.emplace_back(nodes_[step.parent]);
      node.hash = hash;
      node.lastGap = node.board.gap;
      score_.slide(node.board, step.square, step.score);
      taken.push_back({step.parent, step.tile});
    }
    nodes_.swap(next_);
  }

  std::uint64_t hashAfter(const Step& step) const {
    const Node& parent = nodes_[step.parent];
    return parent.hash ^ hashes_[step.tile][step.square] ^ hashes_[step.tile][parent.board.gap];
  }

  std::uint64_t& slotOf(std::uint64_t hash) { return seen_[hash & (seen_.size() - 1)]; }

  Tiles routeToBest() const {
    Tiles route(history_.size());
    std::uint32_t index = 0;
    for (std::size_t depth = history_.size(); depth-- > 0;) {
      route[depth] = static_cast<Tile>(history_[depth][index].tile);
      index = history_[depth][index].parent;
    }
    return route;
  }

  int width_;
  BeamScore score_;
  ByTileAndSquare<std::uint64_t> hashes_{};
  std::vector<std::uint64_t> seen_;  // Recent boards' hashes; a newer one overwrites an older.
  std::vector<Node> nodes_;
  std::vector<Node> next_;
  std::vector<Step> steps_;
  std::vector<Step> sorted_;
  std::vector<std::vector<Trace>> history_;
};

}  // namespace

std::optional<Tiles> beamSearch(const Board& board, int width, const std::stop_token& stop) {
  for (; !stop.stop_requested(); width *= 2) {
    if (const auto route = Beam(board, width).search(stop)) return withoutLoops(board, *route);
  }
  return std::nullopt;
}

}  // namespace tileturn::solver

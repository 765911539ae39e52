#include "common/solver/beam/beam.hpp"

#include <bit>
#include <limits>
#include <random>
#include <span>
#include <utility>

namespace tileturn::solver {
namespace {

constexpr std::size_t depthLimit = 250;  // Far past any real route.

// Within this distance, added over the tiles, few boards are in doubt, and the beam narrows.
constexpr std::size_t nearDistance = 45;
constexpr std::size_t leastWidth = 16;

const ByTileAndSquare<std::uint64_t>& tileHashes() {
  static const auto hashes = [] {
    ByTileAndSquare<std::uint64_t> drawn{};
    std::mt19937_64 random;
    for (auto& ofTile : drawn) std::ranges::generate(ofTile, std::ref(random));
    return drawn;
  }();
  return hashes;
}

}  // namespace

Beam::Beam(const Board& start, const Network& network, int width)
    : start_(start),
      network_(network),
      width_(width),
      neighbours_(neighboursOn(start.size())),
      places_(placesOn(start.size())),
      seen_(std::bit_ceil(4 * width_)),
      nodes_(width_),
      nextNodes_(width_),
      units_(width_),
      nextUnits_(width_),
      steps_(directionCount * width_),
      nextSteps_(directionCount * width_),
      distances_(start.manhattanDistance()) {
  Node& root = nodes_.front();
  root = {.hash = tileHashes()[gapTile][0],
          .gap = static_cast<std::uint8_t>(start.gap()),
          .distance = static_cast<std::uint8_t>(distances_)};
  for (Square square = 0; square < start.squares(); ++square) root.tiles.at(square) = start.at(square);
  units_.front() = network.unitsOf(start);
  for (Move move = 0; move < directionCount; ++move) {
    if (neighbours_[root.gap][move] != offBoard) steps_[stepCount_++] = {move, 0};
  }
}

bool Beam::advance() {
  if (size_ == 0 || nodes_[size_ - 1].distance == 0 || history_.size() == depthLimit) return false;
  keepBestSteps(presentWidth());
  takeSteps();
  nodes_.swap(nextNodes_);
  units_.swap(nextUnits_);
  steps_.swap(nextSteps_);
  return size_ > 0;
}

std::size_t Beam::presentWidth() const {
  const std::size_t distance = std::min(distances_ / size_, nearDistance);
  return std::min(width_, leastWidth + width_ * distance * distance / (nearDistance * nearDistance));
}

// By counting. They stay in their order, so that their boards are read from memory in a row.
void Beam::keepBestSteps(std::size_t width) {
  if (stepCount_ <= width) return;
  constexpr int classes = 1024;
  constexpr int scoresInClass = Network::one * Network::one / 32;
  const auto classOf = [best = bestScore_](const Step& step) {
    return std::min<unsigned>(classes - 1, static_cast<unsigned>(step.score - best) / scoresInClass);
  };
  const std::span steps(steps_.data(), stepCount_);
  std::array<std::uint32_t, classes> counts{};
  for (const Step& step : steps) ++counts[classOf(step)];
  unsigned last = 0;
  for (; counts[last] <= width; ++last) width -= counts[last];

  // Without branching, since which are kept cannot be predicted.
  std::size_t kept = 0;
  for (const Step step : steps) {
    const auto tie = static_cast<unsigned>(classOf(step) == last) & static_cast<unsigned>(width > 0);
    width -= tie;
    steps[kept] = step;
    kept += static_cast<unsigned>(classOf(step) < last) | tie;
  }
  stepCount_ = kept;
}

// Scores each new board's own steps at once, while its units are at hand. The target ends it.
void Beam::takeSteps() {
  const auto& hashes = tileHashes();
  const Network& network = network_;
  std::vector<Move>& taken = history_.emplace_back();
  taken.reserve(stepCount_);
  Step* next = nextSteps_.data();
  int best = std::numeric_limits<int>::max();
  std::size_t distances = 0;
  for (const Step& step : std::span(steps_.data(), stepCount_)) {
    const Node& parent = nodes_[step.move / directionCount];
    const Square to = parent.gap;
    const Square gap = neighbours_[to][step.move % directionCount];
    const Tile tile = parent.tiles[gap];
    const std::uint64_t hash = parent.hash ^ hashes[tile][gap] ^ hashes[tile][to];
    if (std::exchange(seen_[hash & (seen_.size() - 1)], hash >> 32) == hash >> 32) continue;

    const auto index = static_cast<Move>(taken.size());
    taken.push_back(step.move);
    Node& node = nextNodes_[index] = parent;
    node.hash = hash;
    node.tiles[to] = tile;
    node.tiles[gap] = gapTile;
    node.gap = gap;
    const int cost = node.cost = parent.cost + network.costs[tile][to] - network.costs[tile][gap];
    node.distance += places_[tile][to].distance - places_[tile][gap].distance;
    if (node.distance == 0) break;
    distances += node.distance;

    const Network::Units units = network.after(units_[step.move / directionCount], tile, gap, to);
    nextUnits_[index] = units;
    for (Move way = 0; way < directionCount; ++way) {
      const Square from = neighbours_[gap][way];
      if (from == offBoard || from == to) continue;
      const Tile moved = parent.tiles[from];
      const int score = network.score(network.after(units, moved, from, gap),
                                      cost + network.costs[moved][gap] - network.costs[moved][from], from);
      best = std::min(best, score);
      *next++ = {static_cast<Move>(index * directionCount + way), score};
    }
  }
  size_ = taken.size();
  stepCount_ = next - nextSteps_.data();
  bestScore_ = best;
  distances_ = distances;
}

std::optional<Tiles> Beam::route() const {
  if (size_ == 0 || nodes_[size_ - 1].distance != 0) return std::nullopt;
  std::vector<Direction> ways(history_.size());
  for (std::size_t depth = history_.size(), index = size_ - 1; depth-- > 0;) {
    ways[depth] = directions.at(history_[depth][index] % directionCount);
    index = history_[depth][index] / directionCount;
  }
  Board board = start_;
  Tiles tiles;
  for (const Direction way : ways) tiles.push_back(board.slide(way).value());
  return tiles;
}

}  // namespace tileturn::solver

#include <algorithm>

#include "common/solver/fifteen/fifteen_tables.hpp"
#include "common/solver/gap_steps.hpp"

namespace tileturn::solver {
namespace {

// The board is looked up as it is and mirrored in its main diagonal, and the larger sum counts.
constexpr std::size_t views = 2;
constexpr std::size_t slots = views * FifteenTables::mostPatterns;

// Nearly every look-up misses the cache. So a batch of nodes is expanded at a time, and all their children's
// entries are on their way from memory before the first is read.
constexpr std::size_t batchSize = 32;

constexpr int longestRoute = 80;

constexpr Square mirrored(Square square) {
  return (square & 3) << 2 | square >> 2;
}

constexpr Tile mirroredTile(Tile tile) {
  return tile == gapTile ? gapTile : mirrored(tile - 1) + 1;
}

Board mirrored(const Board& board) {
  Tiles tiles(fifteenSquares);
  for (Square square = 0; square < fifteenSquares; ++square)
    tiles[mirrored(square)] = mirroredTile(board.at(square));
  return *Board::fromTiles(tiles);
}

static_assert(fifteenSquares <= 1 << 4 && directionCount <= 1 << 2, "A node packs its tiles and its path.");

struct TableNode {
  std::uint64_t tiles = 0;  // Four bits a square.
  std::array<Arrangement, slots> arrangements;
  std::array<std::uint8_t, longestRoute / 4> path{};  // Two bits a move.
  std::array<std::uint8_t, slots> counts{};
  std::array<std::uint8_t, views> sums{};
  std::uint16_t filterState = 0;
  std::uint8_t gap = 0;
  std::uint8_t depth = 0;
};

struct Child {
  std::array<const std::uint64_t*, views> words;
  std::array<Arrangement, views> arrangements;
  std::array<std::uint8_t, views> slot;
  std::uint8_t parent;
  std::uint8_t direction;
};

class TableSearch {
 public:
  TableSearch(const Board& start, const FifteenTables& tables, const SearchLimits& limits)
      : start_(start), limits_(limits) {
    root_.gap = start.gap();
    for (Square square = 0; square < fifteenSquares; ++square) {
      root_.tiles |= static_cast<std::uint64_t>(start.at(square)) << (4 * square);
    }
    for (std::size_t view = 0; view < views; ++view) {
      const Board seen = view == 0 ? start : mirrored(start);
      std::size_t slot = view * FifteenTables::mostPatterns;
      for (const PatternTable& pattern : tables.patterns) {
        patterns_[slot] = &pattern;
        root_.arrangements[slot] = pattern.arrangementOn(seen);
        root_.counts[slot] = pattern.movesNeeded(seen);
        root_.sums[view] += root_.counts[slot];
        for (Tile tile = 1; tile < fifteenSquares; ++tile) {
          if (pattern.has(view == 0 ? tile : mirroredTile(tile))) slotsOf_[tile][view] = slot;
        }
        ++slot;
      }
    }
  }

  int estimate() const { return std::max(root_.sums[0], root_.sums[1]); }

  Pass pass(int bound, SearchOutcome& outcome) {
    stack_.assign(1, root_);
    while (!stack_.empty()) {
      if (outcome.nodes > limits_.nodes || limits_.stop.stop_requested()) return Pass::cutShort;
      const std::size_t children = expandBatch();
      outcome.nodes += static_cast<std::int64_t>(children);
      for (std::size_t index = 0; index < children; ++index) {
        if (isBarred(children_[index]) || !admit(children_[index], bound) || stack_.back().sums[0] != 0)
          continue;
        outcome.shortest = routeTo(stack_.back());
        return Pass::found;
      }
    }
    return Pass::exhausted;
  }

 private:
  std::size_t expandBatch() {
    const std::size_t parents = std::min(batchSize, stack_.size());
    std::copy_n(stack_.end() - static_cast<std::ptrdiff_t>(parents), parents, batch_.begin());
    stack_.resize(stack_.size() - parents);

    // Listed without branching, since which moves are open cannot be predicted.
    std::size_t children = 0;
    for (std::size_t parent = 0; parent < parents; ++parent) {
      const TableNode& node = batch_[parent];
      for (std::size_t direction = 0; direction < directionCount; ++direction) {
        children_[children].parent = parent;
        children_[children].direction = direction;
        children += static_cast<int>(neighbours_[node.gap][direction] != offBoard) &
                    static_cast<int>(filter_[node.filterState][direction] != redundantMove);
      }
    }
    for (std::size_t index = 0; index < children; ++index) locate(children_[index]);
    return children;
  }

  void locate(Child& child) const {
    const TableNode& node = batch_[child.parent];
    const Square square = neighbours_[node.gap][child.direction];
    child.slot = slotsOf_[node.tiles >> (4 * square) & 0xF];
    locateIn<0>(child, square, node.gap);
    locateIn<1>(child, mirrored(square), mirrored(node.gap));
  }

  template <std::size_t view>
  void locateIn(Child& child, Square from, Square to) const {
    const PatternTable& pattern = *patterns_[child.slot[view]];
    child.arrangements[view] =
        pattern.index().slide(batch_[child.parent].arrangements[child.slot[view]], from, to);
    child.words[view] = pattern.wordOf(child.arrangements[view], from);
    __builtin_prefetch(child.words[view]);
  }

  bool isBarred(const Child& child) const {
    return batch_[child.parent].depth == 0 &&
           start_.tileGoing(directions.at(child.direction)) == limits_.barred;
  }

  // Pushes the child if a route within the bound may go through it.
  bool admit(const Child& child, int bound) {
    const TableNode& parent = batch_[child.parent];
    std::array<int, views> changes{};
    for (std::size_t view = 0; view < views; ++view) {
      changes[view] = PatternTable::change(parent.counts[child.slot[view]], *child.words[view],
                                           child.arrangements[view].order);
    }
    if (parent.depth + std::max(parent.sums[0] + changes[0], parent.sums[1] + changes[1]) >= bound)
      return false;

    TableNode& node = stack_.emplace_back(parent);
    for (std::size_t view = 0; view < views; ++view) {
      node.arrangements[child.slot[view]] = child.arrangements[view];
      node.counts[child.slot[view]] += changes[view];
      node.sums[view] += changes[view];
    }
    node.gap = neighbours_[parent.gap][child.direction];
    const std::uint64_t tile = parent.tiles >> (4 * node.gap) & 0xF;
    node.tiles ^= tile << (4 * node.gap) | tile << (4 * parent.gap);
    node.filterState = filter_[parent.filterState][child.direction];
    node.path[parent.depth / 4] |= child.direction << (2 * (parent.depth % 4));
    ++node.depth;
    return true;
  }

  Tiles routeTo(const TableNode& node) const {
    Board board = start_;
    Tiles route;
    for (int depth = 0; depth < node.depth; ++depth) {
      route.push_back(board.slide(directions.at(node.path[depth / 4] >> (2 * (depth % 4)) & 3)).value());
    }
    return route;
  }

  const Board& start_;
  const SearchLimits& limits_;
  const MoveFilter& filter_ = moveFilter();
  Neighbours neighbours_ = neighboursOn(fifteenSize);
  std::array<const PatternTable*, slots> patterns_{};
  std::array<std::array<std::uint8_t, views>, fifteenSquares> slotsOf_{};
  TableNode root_;
  std::vector<TableNode> stack_;
  std::array<TableNode, batchSize> batch_;
  std::array<Child, batchSize * directionCount + 1> children_{};
};

}  // namespace

SearchOutcome searchWithTables(const Board& board, const FifteenTables& tables, const SearchLimits& limits) {
  TableSearch search(board, tables, limits);
  return deepen(search, search.estimate(), limits);
}

}  // namespace tileturn::solver

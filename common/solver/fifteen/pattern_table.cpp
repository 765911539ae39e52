#include "common/solver/fifteen/pattern_table.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace tileturn::solver {
namespace {

using Words = std::span<std::uint64_t>;

// Breadth-first over a bitset of orders per shape. Every move changes the colour of one tile's square, so
// shapes alternate with the depth, and one array holds both the present frontier and the next.
class Filler {
 public:
  Filler(const PatternIndex& index, Words bits)
      : index_(index),
        width_(bits.size() / index.shapes()),
        bits_(bits),
        frontier_(bits.size()),
        seen_(bits.size()),
        reached_(index.shapes()) {}

  bool fillFrom(int goal, const std::stop_token& stop) {
    of(frontier_.words(), goal).front() = 1;
    std::vector<int> shapes{goal};
    for (int depth = 0; !shapes.empty(); ++depth) {
      for (const int shape : shapes) {
        if (stop.stop_requested()) return false;
        if (keepNew(shape, depth)) spread(shape);
        std::ranges::fill(of(frontier_.words(), shape), 0);
      }
      shapes.clear();
      for (int shape = 0; shape < index_.shapes(); ++shape) {
        if (std::exchange(reached_[shape], 0) != 0) shapes.push_back(shape);
      }
    }
    return true;
  }

 private:
  Words of(Words all, int shape) const { return all.subspan(shape * width_, width_); }

  // Cuts the shape's frontier down to orders not seen before, records their depth, and lists them in
  // `orders_`.
  bool keepNew(int shape, int depth) {
    std::uint64_t* frontier = of(frontier_.words(), shape).data();
    std::uint64_t* seen = of(seen_.words(), shape).data();
    std::uint64_t* bits = of(bits_, shape).data();
    const std::uint64_t entry = (depth & 2) != 0 ? ~std::uint64_t{0} : 0;
    std::uint16_t* listed = orders_.data();
    for (std::size_t word = 0; word < width_; ++word) {
      std::uint64_t fresh = frontier[word] &= ~seen[word];
      seen[word] |= fresh;
      bits[word] |= fresh & entry;
      for (; fresh != 0; fresh &= fresh - 1) *listed++ = word * 64 + std::countr_zero(fresh);
    }
    listEnd_ = listed;
    return listed != orders_.data();
  }

  void spread(int shape) {
    const SquareSet squares = index_.squaresOf(shape);
    const std::uint64_t* frontier = of(frontier_.words(), shape).data();
    for (const auto [from, to] : index_.exitsOf(shape)) {
      const int next = index_.shapeOf(squares ^ (1U << from | 1U << to), from);
      std::uint64_t* target = of(frontier_.words(), next).data();
      reached_[next] = 1;
      const std::uint16_t* reordering = index_.reordering(squares, from, to);
      if (reordering[0] == 0) {  // Only a move that passes no other tile keeps the first order.
        for (std::size_t word = 0; word < width_; ++word) target[word] |= frontier[word];
        continue;
      }
      for (const std::uint16_t* order = orders_.data(); order != listEnd_; ++order) {
        target[reordering[*order] / 64] |= std::uint64_t{1} << (reordering[*order] % 64);
      }
    }
  }

  const PatternIndex& index_;
  std::size_t width_;
  Words bits_;
  WordArray frontier_;
  WordArray seen_;
  std::vector<std::uint8_t> reached_;
  std::vector<std::uint16_t> orders_ = std::vector<std::uint16_t>(index_.orders());
  const std::uint16_t* listEnd_ = nullptr;
};

int oddSquaresIn(SquareSet squares) {
  constexpr unsigned oddSquares = 0x5A5A;
  return std::popcount(squares & oddSquares);
}

}  // namespace

PatternTable::PatternTable(Tile firstTile, int tiles, std::shared_ptr<const PatternIndex> index)
    : firstTile_(firstTile),
      tiles_(tiles),
      index_(std::move(index)),
      wordsPerShape_((index_->orders() + 63) / 64),
      bits_(wordsPerShape_ * index_->shapes()) {}

bool PatternTable::fill(const std::stop_token& stop) {
  const Board target(fifteenSize);
  return Filler(*index_, words())
      .fillFrom(index_->shapeOf(arrangementOn(target).squares, target.gap()), stop);
}

int PatternTable::movesNeeded(const Board& board) const {
  const Board target(fifteenSize);
  const Arrangement home = arrangementOn(target);
  const int homeShape = index_->shapeOf(home.squares, target.gap());
  Arrangement here = arrangementOn(board);
  Square gap = board.gap();

  // The squares' colours give the count's lowest bit, and the entry its second.
  int lowBits = (oddSquaresIn(here.squares) + oddSquaresIn(home.squares)) % 2;
  lowBits += 2 * static_cast<int>(*wordOf(here, gap) >> (here.order % 64) & 1);
  constexpr int beyondAnyCount = 80;
  for (int moves = 0; moves < beyondAnyCount; ++moves, lowBits = (lowBits + 3) % 4) {
    const int shape = index_->shapeOf(here.squares, gap);
    if (here == home && shape == homeShape) return moves;
    for (const auto [from, to] : index_->exitsOf(shape)) {
      const Arrangement next = index_->slide(here, from, to);
      if (change(lowBits, *wordOf(next, from), next.order) > 0) continue;
      here = next;
      gap = from;
      break;
    }
  }
  throw std::logic_error("a pattern table has no way downhill");
}

}  // namespace tileturn::solver

#include "common/puzzle/board.hpp"

#include <algorithm>
#include <cstdlib>

namespace tileturn {
namespace {

// Each tile that is there too often, and then each that is missing.
std::vector<Phrase> miscounts(const Tiles& tiles) {
  std::vector<Phrase> repeated;
  std::vector<Phrase> missing;
  for (Tile tile = gapTile; tile < std::ssize(tiles); ++tile) {
    const auto count = std::count(tiles.begin(), tiles.end(), tile);
    if (count == 1) continue;
    auto& faults = count == 0 ? missing : repeated;
    faults.push_back(tile == gapTile ? phrase("notation.gapCount", {{"count", count}})
                                     : phrase("notation.tileCount", {{"tile", tile}, {"count", count}}));
  }
  repeated.insert(repeated.end(), missing.begin(), missing.end());
  return repeated;
}

}  // namespace

Board::Board(int size) : size_(size), gap_(size * size - 1) {
  for (Square square = 0; square < gap_; ++square) tiles_[square] = square + 1;
}

Result<Board, BoardError> Board::fromTiles(const Tiles& tiles) {
  const auto unreadable = [](Phrase message) {
    return BoardError{BoardError::Kind::unreadable, std::move(message)};
  };
  const int count = static_cast<int>(tiles.size());
  int size = minSize;
  while (size < maxSize && size * size < count) ++size;
  if (size * size != count) return unreadable(phrase("notation.squareCount", {{"count", count}}));
  for (const Tile tile : tiles) {
    if (tile >= gapTile && tile < count) continue;
    return unreadable(phrase("notation.tileOffBoard", {{"tile", tile}, {"size", size}, {"last", count - 1}}));
  }
  if (const auto faults = miscounts(tiles); !faults.empty()) {
    return unreadable(phrase("notation.miscounted", {{"faults", faults}}));
  }
  Board board(size);
  std::copy(tiles.begin(), tiles.end(), board.tiles_.begin());
  board.gap_ = board.squareOf(gapTile);
  return board;
}

Square Board::squareOf(Tile tile) const {
  return static_cast<Square>(std::find(tiles_.begin(), tiles_.end(), tile) - tiles_.begin());
}

int Board::stepsBetween(Square from, Square to) const {
  return std::abs(from / size_ - to / size_) + std::abs(from % size_ - to % size_);
}

int Board::tilesHome() const {
  int home = 0;
  for (Square square = 0; square < squares(); ++square) home += isHome(square) ? 1 : 0;
  return home;
}

// A slide swaps two squares and takes the gap one step, so the parities of the two change together.
bool Board::isSolvable() const {
  const auto rank = [&](Square square) { return square == gap_ ? squares() : at(square); };
  int inversions = 0;
  for (Square first = 0; first < squares(); ++first) {
    for (Square second = first + 1; second < squares(); ++second)
      inversions += rank(first) > rank(second) ? 1 : 0;
  }
  return inversions % 2 == stepsBetween(gap_, squares() - 1) % 2;
}

int Board::manhattanDistance() const {
  int distance = 0;
  for (Square square = 0; square < squares(); ++square) {
    if (square != gap_) distance += stepsBetween(square, at(square) - 1);
  }
  return distance;
}

std::optional<Square> Board::squareGoing(Direction direction) const {
  if (direction == Direction::up && gap_ + size_ < squares()) return gap_ + size_;
  if (direction == Direction::down && gap_ >= size_) return gap_ - size_;
  if (direction == Direction::left && gap_ % size_ + 1 < size_) return gap_ + 1;
  if (direction == Direction::right && gap_ % size_ > 0) return gap_ - 1;
  return std::nullopt;
}

std::optional<Tile> Board::tileGoing(Direction direction) const {
  const auto square = squareGoing(direction);
  return square ? std::optional(at(*square)) : std::nullopt;
}

Tiles Board::lineTo(Tile tile) const {
  if (!hasTile(tile)) return {};
  const Square end = squareOf(tile);
  const bool sameRow = end / size_ == gap_ / size_;
  if (!sameRow && end % size_ != gap_ % size_) return {};
  const int step = (sameRow ? 1 : size_) * (end > gap_ ? 1 : -1);
  Tiles line;
  for (Square square = gap_; square != end; square += step) line.push_back(at(square + step));
  return line;
}

Tiles Board::movableTiles(int reach) const {
  Tiles movable;
  for (Tile tile = 1; tile < squares(); ++tile) {
    const auto length = std::ssize(lineTo(tile));
    if (length > 0 && length <= reach) movable.push_back(tile);
  }
  return movable;
}

std::optional<Direction> Board::slide(Tile tile) {
  for (const Direction direction : directions) {
    if (tileGoing(direction) == tile && slide(direction)) return direction;
  }
  return std::nullopt;
}

std::optional<Tile> Board::slide(Direction direction) {
  const auto from = squareGoing(direction);
  if (!from) return std::nullopt;
  const Tile tile = at(*from);
  std::swap(tiles_[*from], tiles_[gap_]);
  gap_ = *from;
  return tile;
}

std::size_t slideWhileLegal(Board& board, const Tiles& slides) {
  std::size_t played = 0;
  while (played < slides.size() && board.slide(slides[played])) ++played;
  return played;
}

std::optional<Board> afterSlides(Board board, const Tiles& slides) {
  return slideWhileLegal(board, slides) == slides.size() ? std::optional(board) : std::nullopt;
}

std::optional<BoardError> objectionToStart(const Board& board) {
  if (board.isSolved()) return BoardError{BoardError::Kind::alreadySolved, phrase("notation.alreadySolved")};
  if (board.isSolvable()) return std::nullopt;
  // The other half holds the gap-first target on an even size, and the spiral one on 3×3 and 5×5.
  Phrase message = phrase(board.size() % 2 == 0 ? "notation.maybeBlankFirst" : "notation.maybeSpiral",
                          {{"reason", phrase("notation.unsolvable")}});
  return BoardError{BoardError::Kind::unsolvable, std::move(message)};
}

}  // namespace tileturn

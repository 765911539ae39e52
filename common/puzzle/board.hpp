#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/base/result.hpp"
#include "common/base/spelling.hpp"
#include "common/words/phrase.hpp"

namespace tileturn {

using Tile = int;    // The number printed on it.
using Square = int;  // From 0, row by row.
using Tiles = std::vector<Tile>;

constexpr Tile gapTile = 0;

// The way a tile goes; the gap goes the other way.
enum class Direction { up, down, left, right };
constexpr auto spellings(Direction) {
  return spelled("up", "down", "left", "right");
}

inline constexpr std::array directions{Direction::up, Direction::down, Direction::left, Direction::right};

struct Move {
  Tile tile = gapTile;
  Direction direction = Direction::up;
  bool operator==(const Move&) const = default;
};

struct BoardError {
  enum class Kind { unreadable, unsolvable, alreadySolved };
  Kind kind;
  Phrase message;
};

// Every tile once, and one gap. It need not be solvable.
class Board {
 public:
  static constexpr int minSize = 3;
  static constexpr int maxSize = 5;
  static constexpr int maxSquares = maxSize * maxSize;

  // The target of that size.
  explicit Board(int size = minSize);
  static Result<Board, BoardError> fromTiles(const Tiles& tiles);

  int size() const { return size_; }
  int squares() const { return size_ * size_; }
  Square gap() const { return gap_; }
  Tile at(Square square) const { return tiles_[square]; }
  Tiles tiles() const { return {tiles_.begin(), tiles_.begin() + squares()}; }

  bool hasTile(Tile tile) const { return tile > gapTile && tile < squares(); }
  Square squareOf(Tile tile) const;

  bool isHome(Square square) const { return at(square) == square + 1; }
  int tilesHome() const;
  bool isSolved() const { return tilesHome() == squares() - 1; }
  bool isSolvable() const;

  // The tiles' distances from home, added up: no route is shorter.
  int manhattanDistance() const;

  // The tile beside the gap that would go that way.
  std::optional<Tile> tileGoing(Direction direction) const;

  // The tiles that go when `tile` is pushed, nearest the gap first. Empty unless it is in the gap's row or
  // column.
  Tiles lineTo(Tile tile) const;

  // In rising order, the tiles whose line is no longer than `reach`.
  Tiles movableTiles(int reach = 1) const;

  // Nothing happens, and nothing is returned, unless the tile is beside the gap.
  std::optional<Direction> slide(Tile tile);
  std::optional<Tile> slide(Direction direction);

  bool operator==(const Board&) const = default;
  bool operator<(const Board& other) const { return tiles_ < other.tiles_; }

 private:
  int stepsBetween(Square from, Square to) const;
  std::optional<Square> squareGoing(Direction direction) const;

  std::array<std::uint8_t, maxSquares> tiles_{};
  std::uint8_t size_;
  std::uint8_t gap_;
};

// Plays single slides up to the first that is illegal, and gives how many it played.
std::size_t slideWhileLegal(Board& board, const Tiles& slides);

// Where they lead, if all are legal.
std::optional<Board> afterSlides(Board board, const Tiles& slides);

// Why a round cannot start from this board, if it cannot.
std::optional<BoardError> objectionToStart(const Board& board);

}  // namespace tileturn

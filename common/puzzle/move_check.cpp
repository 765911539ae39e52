#include "common/puzzle/move_check.hpp"

#include <fmt/core.h>

#include "common/base/text.hpp"
#include "common/puzzle/board_notation.hpp"

namespace tileturn {
namespace {

Result<Tile, std::string> tileMovedBy(const WrittenMove& move, Board board) {
  if (!move.tile) {
    if (const auto tile = board.tileGoing(move.direction.value())) return *tile;
    return fmt::format("no tile can move {}", spell(*move.direction));
  }
  if (!board.hasTile(*move.tile)) {
    const bool isRunTogether = *move.tile > Board::maxSquares;
    return fmt::format("there is no tile {}{}", *move.tile,
                       isRunTogether ? " (put a space between tiles)" : "");
  }
  const auto direction = board.slide(*move.tile);
  if (!direction) return fmt::format("tile {} is not beside the gap", *move.tile);
  if (move.direction.value_or(*direction) == direction) return *move.tile;
  return fmt::format("tile {} can only go {}, not {}", *move.tile, spell(*direction), spell(*move.direction));
}

MoveCheck replay(const Board& start, const WrittenMoves& moves) {
  MoveCheck check{.reached = start};
  std::string solvedBefore;
  for (const WrittenMove& move : moves) {
    if (solvedBefore.empty() && check.reached.isSolved() && !check.played.empty())
      solvedBefore = fmt::format(" It was solved at move {}, but the log goes on.", check.played.size());
    const auto tile = tileMovedBy(move, check.reached);
    if (!tile) {
      check.allPossible = false;
      check.verdict =
          fmt::format("Move {} is impossible: {}. The board is then {}, where only {} can move.{}",
                      check.played.size() + 1, tile.error(), writeBoard(check.reached),
                      listInWords(check.reached.movableTiles(), "or"), solvedBefore);
      return check;
    }
    check.reached.slide(*tile);
    check.played.push_back(*tile);
  }
  const std::string count = countOf(std::ssize(moves), "move");
  check.verdict = check.solves() ? fmt::format("Solved in {}.", count)
                                 : fmt::format("Not solved: after {} the board is {}.{}", count,
                                               writeBoard(check.reached), solvedBefore);
  return check;
}

Direction opposite(Direction direction) {
  constexpr std::array opposites{Direction::down, Direction::up, Direction::right, Direction::left};
  return opposites.at(static_cast<std::size_t>(direction));
}

WrittenMoves withOppositeDirections(WrittenMoves moves) {
  for (WrittenMove& move : moves) {
    if (move.direction) move.direction = opposite(*move.direction);
  }
  return moves;
}

}  // namespace

MoveCheck checkMoves(const Board& start, const WrittenMoves& moves) {
  MoveCheck check = replay(start, moves);
  if (!check.solves() && replay(start, withOppositeDirections(moves)).solves()) {
    check.verdict +=
        " Read as the gap's directions, these moves do solve it; here a direction is the way the tile goes.";
  }
  return check;
}

}  // namespace tileturn

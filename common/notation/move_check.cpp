#include "common/notation/move_check.hpp"

#include "common/notation/boards.hpp"

namespace tileturn {
namespace {

// Plays the move, or says why that cannot be done and leaves the board as it is.
std::optional<Phrase> tryMove(const WrittenMove& move, std::int64_t number, Board& board) {
  const auto impossible = [&](std::string key, Arguments facts) {
    facts.push_back({"move", number});
    return phrase(std::move(key), std::move(facts));
  };
  if (!move.tile) {
    if (board.slide(move.direction.value())) return std::nullopt;
    return impossible("notation.verdict.nothingGoes", {{"direction", *move.direction}});
  }
  const Tile tile = *move.tile;
  if (tile > Board::maxSquares) return impossible("notation.verdict.runTogether", {{"tile", tile}});
  if (!board.hasTile(tile)) return impossible("notation.verdict.noSuchTile", {{"tile", tile}});
  Board after = board;
  const auto direction = after.slide(tile);
  if (!direction) return impossible("notation.verdict.notBesideGap", {{"tile", tile}});
  if (move.direction && move.direction != direction) {
    return impossible("notation.verdict.wrongWay",
                      {{"tile", tile}, {"direction", *direction}, {"written", *move.direction}});
  }
  board = after;
  return std::nullopt;
}

Direction opposite(Direction direction) {
  constexpr std::array opposites{Direction::down, Direction::up, Direction::right, Direction::left};
  return opposites.at(static_cast<std::size_t>(direction));
}

}  // namespace

void MoveChecker::push_back(const WrittenMove& move) {
  if (!fault_) {
    if (solvedAt_ == 0 && reached_.isSolved()) solvedAt_ = played_;
    fault_ = tryMove(move, played_ + 1, reached_);
    if (!fault_) ++played_;
  }
  const WrittenMove reversed{move.tile,
                             move.direction ? std::optional(opposite(*move.direction)) : std::nullopt};
  if (asTheGaps_ && tryMove(reversed, played_, *asTheGaps_)) asTheGaps_.reset();
}

Phrase MoveChecker::verdict() const {
  if (solves()) return phrase("notation.verdict.solved", {{"moves", played_}});
  const Argument board{"board", writeBoard(reached_)};
  Phrase verdict = fault_ ? phrase("notation.verdict.stuck",
                                   {{"reason", *fault_}, board, {"anyTile", reached_.movableTiles()}})
                          : phrase("notation.verdict.notSolved", {{"moves", played_}, board});
  if (solvedAt_ > 0)
    verdict = phrase("notation.verdict.solvedEarlier", {{"verdict", verdict}, {"move", solvedAt_}});
  if (asTheGaps_ && asTheGaps_->isSolved())
    verdict = phrase("notation.verdict.gapDirections", {{"verdict", verdict}});
  return verdict;
}

MoveCheck checkMoves(const Board& start, const WrittenMoves& moves) {
  MoveChecker checker(start);
  Tiles played;
  for (const WrittenMove& move : moves) {
    const Square gap = checker.reached().gap();
    checker.push_back(move);
    if (checker.allPossible()) played.push_back(checker.reached().at(gap));
  }
  return {std::move(played), checker.reached(), checker.allPossible(), checker.verdict()};
}

}  // namespace tileturn

#include "common/notation/move_check.hpp"

#include "common/notation/boards.hpp"

namespace tileturn {
namespace {

Direction opposite(Direction direction) {
  constexpr std::array opposites{Direction::down, Direction::up, Direction::right, Direction::left};
  return opposites.at(static_cast<std::size_t>(direction));
}

// Plays the move, or says why that cannot be done and leaves the board as it is.
std::optional<Phrase> tryMove(const WrittenMove& move, std::int64_t number, bool gap, Board& board) {
  const auto impossible = [&](std::string key, Arguments facts) {
    facts.push_back({"move", number});
    return phrase(std::move(key), std::move(facts));
  };
  const auto meant = gap && move.direction ? opposite(*move.direction) : move.direction;
  if (!move.tile) {
    if (board.slide(meant.value())) return std::nullopt;
    return impossible(gap ? "notation.verdict.gapStays" : "notation.verdict.nothingGoes",
                      {{"direction", move.direction.value()}});
  }
  const Tile tile = *move.tile;
  if (tile > Board::maxSquares) return impossible("notation.verdict.runTogether", {{"tile", tile}});
  if (!board.hasTile(tile)) return impossible("notation.verdict.noSuchTile", {{"tile", tile}});
  Board after = board;
  const auto direction = after.slide(tile);
  if (!direction) return impossible("notation.verdict.notBesideGap", {{"tile", tile}});
  if (meant && meant != direction) {
    return impossible("notation.verdict.wrongWay",
                      {{"tile", tile}, {"direction", *direction}, {"written", *meant}});
  }
  board = after;
  return std::nullopt;
}

}  // namespace

MoveChecker::MoveChecker(const Board& start, const CheckOptions& options)
    : options_(options),
      check_{.reached = start},
      asTheGaps_(options.gap ? std::nullopt : std::optional(start)) {}

void MoveChecker::play(const WrittenMove& move) {
  if (asTheGaps_ && tryMove(move, played_, true, *asTheGaps_)) asTheGaps_.reset();
  if (fault_) return;
  Board& board = check_.reached;
  if (solvedAt_ == 0 && board.isSolved()) solvedAt_ = played_;
  const Square gap = board.gap();
  fault_ = tryMove(move, played_ + 1, options_.gap, board);
  if (fault_) return;
  ++played_;
  if (check_.played.size() < options_.mostListed) check_.played.push_back(board.at(gap));
}

void MoveChecker::endTurn() {
  if (!fault_ && check_.turnEnds.size() < options_.mostListed)
    check_.turnEnds.push_back(static_cast<int>(check_.played.size()));
}

MoveCheck MoveChecker::result() const {
  MoveCheck check = check_;
  check.allPossible = allPossible();
  check.verdict = verdict();
  return check;
}

Phrase MoveChecker::verdict() const {
  if (solves()) return phrase("notation.verdict.solved", {{"moves", played_}});
  const Argument board{"board", writeBoard(check_.reached)};
  Phrase verdict = phrase("notation.verdict.notSolved", {{"moves", played_}, board});
  if (fault_)
    verdict = phrase("notation.verdict.stuck",
                     {{"reason", *fault_}, board, {"anyTile", check_.reached.movableTiles()}});
  if (solvedAt_ > 0)
    verdict = phrase("notation.verdict.solvedEarlier", {{"verdict", verdict}, {"move", solvedAt_}});
  if (asTheGaps_ && asTheGaps_->isSolved())
    verdict = phrase("notation.verdict.gapDirections", {{"verdict", verdict}});
  return verdict;
}

MoveCheck checkMoves(const Board& start, const Tiles& tiles) {
  MoveChecker checker(start, {});
  for (const Tile tile : tiles) checker.play({tile});
  return checker.result();
}

}  // namespace tileturn

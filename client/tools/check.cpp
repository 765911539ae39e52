#include <fmt/core.h>

#include "client/tools/files.hpp"
#include "client/tools/tools.hpp"
#include "common/notation/move_check.hpp"

namespace tileturn::tools {
namespace {

// What reads as moves is moves, even if a file has that name.
Result<MoveChecker, Phrase> playMoves(const CheckCommand& command, const Board& start) {
  auto typed = readMovesInto(MoveChecker(start), sourceOf(command.moves), command.round);
  const bool hasExtension = command.moves.ends_with(".csv") || command.moves.ends_with(".txt");
  if (command.moves != "-" && (typed || !(hasExtension || namesAFile(command.moves)))) return typed;
  TextInput input(command.moves);
  auto filed = readMovesInto(
      MoveChecker(start), [&] { return input.read(); }, command.round);
  if (const auto& failure = input.failure()) return *failure;
  return filed;
}

}  // namespace

Failure run(const CheckCommand& command) {
  const auto written = readBoard(command.board);
  if (!written) return say(written.error().message);
  const Board board = command.blankFirst ? fromBlankFirst(*written) : *written;
  if (!board.isSolvable()) return say(objectionToStart(board).value().message);
  const auto checker = playMoves(command, board);
  if (!checker) return say(checker.error());
  if (!checker->solves()) return say(checker->verdict());
  fmt::print("{}\n", say(checker->verdict()));
  return std::nullopt;
}

}  // namespace tileturn::tools

#include <fmt/core.h>

#include "client/tools/files.hpp"
#include "client/tools/tools.hpp"
#include "common/puzzle/move_check.hpp"

namespace tileturn::tools {
namespace {

// What reads as moves is moves, even if a file has that name.
Result<WrittenMoves, std::string> readArgument(const CheckCommand& command) {
  auto moves = readMoves(command.moves, command.round);
  const bool hasExtension = command.moves.ends_with(".csv") || command.moves.ends_with(".txt");
  if (command.moves != "-" && (moves || !(hasExtension || namesAFile(command.moves)))) return moves;
  const auto text = readTextFile(command.moves);
  if (!text) return text.error().message;
  return readMoves(*text, command.round);
}

}  // namespace

Failure run(const CheckCommand& command) {
  const auto written = readBoard(command.board);
  if (!written) return written.error().message;
  const Board board = command.blankFirst ? fromBlankFirst(*written) : *written;
  if (!board.isSolvable()) return objectionToStart(board).value().message;
  const auto moves = readArgument(command);
  if (!moves) return moves.error();

  const MoveCheck check = checkMoves(board, *moves);
  if (!check.solves()) return check.verdict;
  fmt::print("{}\n", check.verdict);
  return std::nullopt;
}

}  // namespace tileturn::tools

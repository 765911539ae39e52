#include <fmt/format.h>

#include "client/tools/files.hpp"
#include "client/tools/tools.hpp"
#include "common/notation/board_file.hpp"
#include "common/notation/moves.hpp"

namespace tileturn::tools {
namespace {

Result<Board, Phrase> writtenStart(const std::string& argument) {
  const auto typed = readBoard(argument);
  if (typed) return *typed;
  if (!namesAFile(argument)) return typed.error().message;
  TextInput input(argument);
  BoardFile file([&] { return input.read(); });
  const auto entry = file.next();
  const bool hasMore = file.next().has_value();
  if (const auto& failure = input.failure()) return *failure;
  if (!entry) return phrase("tool.noBoards");
  if (!entry->board) return entry->board.error().message;
  if (hasMore) return phrase("notation.severalBoards");
  if (const auto miscount = file.miscount()) return *miscount;
  return *entry->board;
}

// What is plainly moves is moves, even if a file has that name.
Result<MoveCheck, Phrase> playMoves(const CheckCommand& command, const Board& start) {
  const CheckOptions options{.round = command.round, .gap = command.gap, .mostListed = 100};
  auto typed = checkMoves(start, sourceOf(command.moves), options);
  const bool isPlain = typed && typed->allPossible && !typed->note;
  const bool hasExtension = command.moves.ends_with(".csv") || command.moves.ends_with(".txt");
  if (command.moves != "-" && (isPlain || !(hasExtension || namesAFile(command.moves)))) return typed;
  TextInput input(command.moves);
  auto filed = checkMoves(start, [&] { return input.read(); }, options);
  if (const auto& failure = input.failure()) return *failure;
  return filed;
}

}  // namespace

Failure run(const CheckCommand& command) {
  const auto written = writtenStart(command.board);
  if (!written) return say(written.error());
  const Board board = command.blankFirst ? fromBlankFirst(*written) : *written;
  if (!board.isSolvable()) return say(objectionToStart(board).value().message);
  const auto check = playMoves(command, board);
  if (!check) return say(check.error());
  if (const auto& note = check->note) fmt::print(stderr, "tileturn: {}\n", say(*note));
  if (!check->solves()) return say(check->verdict);
  fmt::print("{}\n", say(check->verdict));
  return std::nullopt;
}

}  // namespace tileturn::tools

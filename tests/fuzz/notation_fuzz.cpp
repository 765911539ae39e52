#include "common/base/text_file.hpp"
#include "common/notation/board_file.hpp"
#include "common/notation/boards.hpp"
#include "common/notation/move_check.hpp"
#include "common/puzzle/starts.hpp"
#include "tests/fuzz/target.hpp"

namespace tileturn::fuzz {
namespace {

void judge(const Result<Board, BoardError>& board) {
  if (!board) return requireFitToShow(say(board.error().message));
  for (const auto notation : {BoardNotation::slidysim, BoardNotation::tatham}) {
    require(*readBoard(writeBoard(*board, notation)) == *board);
  }
}

void judge(const Result<WrittenMoves, Phrase>& moves) {
  if (!moves) return requireFitToShow(say(moves.error()));
  const MoveCheck check = checkMoves(longerLayout(), *moves);
  requireFitToShow(say(check.verdict));
  require(checkMoves(longerLayout(), *readMoves(writeDirections(longerLayout(), check.played))).played ==
          check.played);
}

}  // namespace

// Whatever the bytes, each reader gives something that reads back the same, or a message that is safe to
// print.
void notation(std::string_view bytes) {
  judge(readBoard(bytes));
  TextFileDecoder decoder;
  std::string text = decoder.decode(bytes);
  text += decoder.decode("");
  judge(readMoves(text));
  std::int64_t lastLine = 0;
  for (BoardFile file(sourceOf(text)); const auto entry = file.next();) {
    require(entry->line > lastLine);
    lastLine = entry->line;
    judge(entry->board);
  }
}

}  // namespace tileturn::fuzz

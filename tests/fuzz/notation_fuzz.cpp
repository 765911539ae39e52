#include <cstdint>
#include <cstdlib>

#include "common/base/text.hpp"
#include "common/base/text_file.hpp"
#include "common/puzzle/board_file.hpp"
#include "common/puzzle/board_notation.hpp"
#include "common/puzzle/move_check.hpp"
#include "common/puzzle/starts.hpp"

namespace tileturn {
namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

void requireFitToShow(const std::string& message) {
  require(!message.empty() && printable(message) == message);
}

void judge(const Result<Board, BoardError>& board) {
  if (!board) return requireFitToShow(board.error().message);
  for (const auto notation : {BoardNotation::slidysim, BoardNotation::tatham}) {
    require(*readBoard(writeBoard(*board, notation)) == *board);
  }
}

void judge(const Result<WrittenMoves, std::string>& moves) {
  if (!moves) return requireFitToShow(moves.error());
  const MoveCheck check = checkMoves(longerLayout(), *moves);
  requireFitToShow(check.verdict);
  require(checkMoves(longerLayout(), *readMoves(writeDirections(longerLayout(), check.played))).played ==
          check.played);
}

}  // namespace
}  // namespace tileturn

// Whatever the bytes, each reader gives something that reads back the same, or a message that is safe to
// print.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace tileturn;
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  judge(readBoard(bytes));
  const std::string text = decodeTextFile(bytes);
  judge(readMoves(text));
  int lastLine = 0;
  for (const BoardEntry& entry : readBoards(text)) {
    require(entry.line > lastLine);
    lastLine = entry.line;
    judge(entry.board);
  }
  return 0;
}

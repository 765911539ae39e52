#include <algorithm>

#include "common/base/text_file.hpp"
#include "common/notation/board_file.hpp"
#include "common/notation/boards.hpp"
#include "common/notation/moves.hpp"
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

void judge(const Result<MoveCheck, Phrase>& check) {
  if (!check) return requireFitToShow(say(check.error()));
  requireFitToShow(say(check->verdict));
  if (const auto& note = check->note) requireFitToShow(say(*note));
  require(std::ranges::is_sorted(check->turnEnds));
  require(check->turnEnds.empty() || check->turnEnds.back() <= std::ssize(check->played));
  const std::string written = writeDirections(longerLayout(), check->played);
  require(checkMoves(longerLayout(), sourceOf(written))->played == check->played);
}

}  // namespace

// Whatever the bytes, each reader gives something that reads back the same, or a message that is safe to
// print.
void notation(std::string_view bytes) {
  judge(readBoard(bytes));
  TextFileDecoder decoder;
  std::string text = decoder.decode(bytes);
  text += decoder.decode("");
  for (const bool gap : {false, true}) judge(checkMoves(longerLayout(), sourceOf(text), {.gap = gap}));
  std::int64_t lastLine = 0;
  BoardFile file(sourceOf(text));
  while (const auto entry = file.next()) {
    require(entry->line > lastLine);
    lastLine = entry->line;
    judge(entry->board);
  }
  if (const auto miscount = file.miscount()) requireFitToShow(say(*miscount));
}

}  // namespace tileturn::fuzz

#pragma once

#include <string>
#include <string_view>

#include "common/puzzle/board.hpp"

namespace tileturn {

// Reads any spelling in docs/notation.md. The board may be unsolvable or solved: see objectionToStart.
Result<Board, BoardError> readBoard(std::string_view text);

// The same puzzle, from one whose target has the gap first, as in research lists.
Board fromBlankFirst(const Board& board);

// "2 3 6/1 0 5/4 7 8", or "3x3:2,3,6,1,0,5,4,7,8".
enum class BoardNotation { slidysim, tatham };
constexpr auto spellings(BoardNotation) {
  return spelled("slidysim", "tatham");
}
std::string writeBoard(const Board& board, BoardNotation style = BoardNotation::slidysim);

}  // namespace tileturn

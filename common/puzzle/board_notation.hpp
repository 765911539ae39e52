#pragma once

#include <string>
#include <string_view>

#include "common/puzzle/board.hpp"

namespace tileturn {

// Reads any spelling in docs/notation.md. The board may be unsolvable or solved: see objectionToStart.
Result<Board, BoardError> readBoard(std::string_view text);

// "2 3 6/1 0 5/4 7 8"
std::string writeBoard(const Board& board);

}  // namespace tileturn

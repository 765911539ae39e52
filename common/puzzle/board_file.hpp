#pragma once

#include <string_view>
#include <vector>

#include "common/puzzle/board.hpp"

namespace tileturn {

struct BoardEntry {
  int line;  // Where it begins, from 1.
  Result<Board, BoardError> board;
};

// The boards of a decoded file, one a line or as grids, each in any spelling that readBoard takes. A bad one
// spoils no other. Remarks are passed over, and so are headings at the top or right above a grid.
std::vector<BoardEntry> readBoards(std::string_view text);

}  // namespace tileturn

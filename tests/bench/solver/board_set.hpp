#pragma once

#include <string>
#include <vector>

#include "common/puzzle/board.hpp"

namespace tileturn::bench {

// Solvable boards of one size.
struct BoardSet {
  std::vector<Board> boards;
  std::vector<int> optimal;  // For each, if they are known.
};

BoardSet seededBoards(int size, int count);

// Tab-separated id, tiles and optimal length, under a header. Throws, naming the line, when that is not so.
BoardSet readBoardSet(const std::string& path, int mostBoards);

}  // namespace tileturn::bench

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/puzzle/board.hpp"

namespace tileturn::bench {

// Solvable boards of one size.
struct BoardSet {
  std::vector<Board> boards;
  std::optional<int> optimalTotal;
};

BoardSet seededBoards(int size, int count);

// Tab-separated id, tiles and optimal length, under a header. Throws, naming the line, when that is not so.
BoardSet readBoardSet(const std::string& path, int mostBoards);

}  // namespace tileturn::bench

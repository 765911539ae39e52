#include "tests/bench/solver/board_set.hpp"

#include <cstdlib>
#include <fmt/format.h>
#include <fstream>
#include <stdexcept>

#include "common/base/text.hpp"
#include "common/notation/boards.hpp"
#include "common/puzzle/starts.hpp"

namespace tileturn::bench {

BoardSet seededBoards(int size, int count) {
  Random random(1);
  BoardSet set;
  while (std::ssize(set.boards) < count) set.boards.push_back(uniformBoard(size, random));
  return set;
}

BoardSet readBoardSet(const std::string& path, int mostBoards) {
  std::ifstream file(path);
  if (!file) throw std::runtime_error("cannot read " + path);
  BoardSet set;
  std::string line;
  for (int number = 1; std::ssize(set.boards) < mostBoards && std::getline(file, line); ++number) {
    if (trim(line).empty() || (number == 1 && line.find("tiles") != std::string::npos)) continue;
    const auto fault = [&](std::string_view cause) {
      return std::runtime_error(fmt::format("{}, line {}: {}", path, number, cause));
    };
    const auto columns = split(trim(line), "\t");
    const int optimal = columns.size() == 3 ? std::atoi(columns[2].data()) : 0;
    if (optimal <= 0) throw fault("expected an id, the tiles and the optimal length, with tabs between");
    const auto board = readBoard(columns[1]);
    if (!board) throw fault(say(board.error().message));
    if (const auto objection = objectionToStart(*board)) throw fault(say(objection->message));
    if (!set.boards.empty() && board->size() != set.boards.front().size())
      throw fault("the size changes here");
    set.boards.push_back(*board);
    set.optimal.push_back(optimal);
  }
  if (set.boards.empty()) throw std::runtime_error(path + " has no boards");
  return set;
}

}  // namespace tileturn::bench

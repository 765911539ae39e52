#pragma once

#include <deque>

#include "common/notation/text_lines.hpp"
#include "common/puzzle/board.hpp"

namespace tileturn {

struct BoardEntry {
  std::int64_t line;  // Where it begins, from 1.
  Result<Board, BoardError> board;
};

// The boards of a file, one a line or as grids, each in any spelling that readBoard takes. A bad one spoils
// no other. Remarks are passed over, and so are headings at the top or right above a grid.
class BoardFile {
 public:
  explicit BoardFile(TextSource source) : text_(std::move(source)) {}

  // A sound board is given as soon as its last line is read.
  std::optional<BoardEntry> next();

 private:
  struct Line {
    enum class Kind { heading, gridRow, wholeBoard };

    BoardEntry alone;  // What it is by itself.
    std::string text;
    Kind kind;
    bool afterBlank;
  };

  bool has(std::size_t index);
  bool isGridRow(std::size_t index);
  std::size_t gridLength(std::size_t first);
  BoardEntry entryOf(std::size_t first, std::size_t length) const;

  TextLines text_;
  std::deque<Line> ahead_;  // Only those with something to read: no blanks, borders or remarks.
  bool atTop_ = true;
};

}  // namespace tileturn

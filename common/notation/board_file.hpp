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
// no other. Remarks are passed over, and so are headings at the top or right above a grid. A number
// on a line of its own is the side of the next board, its place in the file, or at the top the count of
// boards.
class BoardFile {
 public:
  explicit BoardFile(TextSource source) : text_(std::move(source)) {}

  // A sound board is given as soon as its last line is read.
  std::optional<BoardEntry> next();

  // Once all are read: what is wrong with the number at the top, if anything is.
  std::optional<Phrase> miscount() const;

 private:
  struct Line {
    enum class Kind { heading, gridRow, wholeBoard };

    BoardEntry alone;  // What it is by itself.
    std::string text;
    Kind kind;
    bool afterBlank;
    std::size_t words = 0;
    std::optional<int> loneNumber;
  };

  bool has(std::size_t index);
  bool isGridRow(std::size_t index);
  bool isLeadingNumber(std::size_t index);
  std::size_t gridLength(std::size_t first);
  BoardEntry entryOf(std::size_t first, std::size_t length) const;

  TextLines text_;
  std::deque<Line> ahead_;  // Only those with something to read: no blanks, borders or remarks.
  std::int64_t given_ = 0;
  std::optional<int> count_;  // The number at the top, if it was no side.
  int firstSize_ = 0;
  bool inSavedGame_ = false;
};

}  // namespace tileturn

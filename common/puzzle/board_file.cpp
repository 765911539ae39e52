#include "common/puzzle/board_file.hpp"

#include <algorithm>
#include <span>
#include <string>

#include "common/base/text.hpp"
#include "common/puzzle/board_notation.hpp"
#include "common/puzzle/plain_spelling.hpp"

namespace tileturn {
namespace {

struct Line {
  enum class Kind { heading, gridRow, wholeBoard };

  int number;
  std::string_view text;
  Kind kind;
  bool afterBlank;
};

using Lines = std::span<const Line>;

Line::Kind kindOf(std::string_view text, std::size_t words) {
  if (readBoard(text)) return Line::Kind::wholeBoard;
  if (notation::isHeading(text)) return Line::Kind::heading;
  const bool isLong = words > Board::maxSize + 1 ||
                      notation::withoutRemark(text).find_first_of("/#") != std::string_view::npos;
  return isLong ? Line::Kind::wholeBoard : Line::Kind::gridRow;
}

// Only those with something to read: no blanks, borders or remarks.
std::vector<Line> linesOf(std::string_view plain) {
  std::vector<Line> lines;
  int number = 0;
  bool afterBlank = false;
  for (const auto text : split(plain, "\n")) {
    ++number;
    const std::size_t words = notation::wordsIn(notation::withoutRemark(text)).size();
    if (words == 0 || notation::isRemark(text)) {
      afterBlank = afterBlank || text.find_first_of("-[]") == std::string_view::npos;
      continue;
    }
    lines.push_back({number, text, kindOf(text, words), afterBlank});
    afterBlank = false;
  }
  return lines;
}

BoardEntry entryOf(Lines lines) {
  std::string text;
  for (const Line& line : lines) text.append(text.empty() ? "" : "\n").append(line.text);
  return {lines.front().number, readBoard(text)};
}

bool isGridRow(const Line& line) {
  return line.kind == Line::Kind::gridRow;
}

// How many lines the grid at the front has. A sound one is known by its rows alone, wherever the blank lines
// fall.
std::size_t gridLength(Lines lines) {
  for (std::size_t size = Board::minSize; size <= Board::maxSize && size <= lines.size(); ++size) {
    const Lines rows = lines.first(size);
    if (std::all_of(rows.begin(), rows.end(), isGridRow) && entryOf(rows).board) return size;
  }
  std::size_t length = 1;
  while (length < std::min<std::size_t>(lines.size(), Board::maxSquares) && isGridRow(lines[length]) &&
         !lines[length].afterBlank) {
    ++length;
  }
  return length;
}

}  // namespace

std::vector<BoardEntry> readBoards(std::string_view text) {
  const std::string plain = notation::plainSpelling(text);
  const std::vector<Line> all = linesOf(plain);
  std::vector<BoardEntry> entries;
  for (Lines lines = all; !lines.empty();) {
    const Line& first = lines.front();
    const std::size_t length = isGridRow(first) ? gridLength(lines) : 1;
    const bool isTitle =
        first.kind == Line::Kind::heading && lines.size() > 1 &&
        (entries.empty() || (isGridRow(lines[1]) && gridLength(lines.subspan(1)) >= Board::minSize));
    if (!isTitle) entries.push_back(entryOf(lines.first(length)));
    lines = lines.subspan(length);
  }
  return entries;
}

}  // namespace tileturn

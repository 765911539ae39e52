#include "common/notation/board_file.hpp"

#include <utility>

#include "common/notation/boards.hpp"
#include "common/notation/plain_spelling.hpp"

namespace tileturn {

std::optional<BoardEntry> BoardFile::next() {
  while (has(0) && ahead_.front().kind == Line::Kind::heading && has(1) &&
         (atTop_ || (isGridRow(1) && gridLength(1) >= Board::minSize))) {
    ahead_.pop_front();
  }
  if (!has(0)) return std::nullopt;
  const std::size_t length = isGridRow(0) ? gridLength(0) : 1;
  BoardEntry entry = entryOf(0, length);
  ahead_.erase(ahead_.begin(), ahead_.begin() + static_cast<std::ptrdiff_t>(length));
  atTop_ = false;
  return entry;
}

// Reads as far as that line, if there is one.
bool BoardFile::has(std::size_t index) {
  using namespace notation;
  for (bool afterBlank = false; ahead_.size() <= index;) {
    auto piece = text_.next();
    if (!piece) return false;
    if (!text_.completeLine(*piece)) {
      BoardError error{BoardError::Kind::unreadable, phrase("notation.longLine")};
      ahead_.push_back({{piece->line, std::move(error)}, "", Line::Kind::wholeBoard, afterBlank});
      continue;
    }
    std::string text = plainSpelling(piece->text);
    const std::size_t words = wordsIn(withoutRemark(text)).size();
    if (words == 0 || isRemark(text)) {
      afterBlank = afterBlank || text.find_first_of("-[]") == std::string::npos;
      continue;
    }
    auto board = readBoard(text);
    const bool isLong =
        words > Board::maxSize + 1 || withoutRemark(text).find_first_of("/#") != std::string_view::npos;
    const Line::Kind kind = !board && isHeading(text) ? Line::Kind::heading
                            : board || isLong         ? Line::Kind::wholeBoard
                                                      : Line::Kind::gridRow;
    ahead_.push_back(
        {{piece->line, std::move(board)}, std::move(text), kind, std::exchange(afterBlank, false)});
  }
  return true;
}

bool BoardFile::isGridRow(std::size_t index) {
  return has(index) && ahead_[index].kind == Line::Kind::gridRow;
}

// How many lines the grid that begins there has. A sound one is known by its rows alone, wherever the blank
// lines fall.
std::size_t BoardFile::gridLength(std::size_t first) {
  for (std::size_t size = 1; size <= Board::maxSize && isGridRow(first + size - 1); ++size) {
    if (size >= Board::minSize && entryOf(first, size).board) return size;
  }
  std::size_t length = 1;
  while (length < Board::maxSquares && isGridRow(first + length) && !ahead_[first + length].afterBlank)
    ++length;
  return length;
}

BoardEntry BoardFile::entryOf(std::size_t first, std::size_t length) const {
  if (length == 1) return ahead_[first].alone;
  std::string text = ahead_[first].text;
  for (std::size_t row = 1; row < length; ++row) text.append("\n").append(ahead_[first + row].text);
  return {ahead_[first].alone.line, readBoard(text)};
}

}  // namespace tileturn

#include "common/notation/board_file.hpp"

#include <utility>
#include <vector>

#include "common/notation/boards.hpp"
#include "common/notation/plain_spelling.hpp"
#include "common/notation/saved_game.hpp"

namespace tileturn {

namespace {

Phrase misfit(int number, int size, std::int64_t count) {
  return phrase("notation.leadingNumber", {{"number", number}, {"size", size}, {"count", count}});
}

}  // namespace

std::optional<BoardEntry> BoardFile::next() {
  std::vector<int> numbers;
  for (; has(0); ahead_.pop_front()) {
    if (const auto number = ahead_.front().loneNumber; number && numbers.size() < 2 && isLeadingNumber(0)) {
      numbers.push_back(*number);
    } else if (ahead_.front().kind != Line::Kind::heading || !has(1) ||
               (given_ > 0 && !isLeadingNumber(1) && !(isGridRow(1) && gridLength(1) >= Board::minSize))) {
      break;
    }
  }
  if (!has(0)) return std::nullopt;
  const std::size_t length = isGridRow(0) ? gridLength(0) : 1;
  BoardEntry entry = entryOf(0, length);
  ahead_.erase(ahead_.begin(), ahead_.begin() + static_cast<std::ptrdiff_t>(length));
  ++given_;
  for (const int number : numbers) {
    if (!entry.board || number == entry.board->size()) continue;
    if (given_ == 1) {
      count_ = number;
      firstSize_ = entry.board->size();
    } else if (number != given_) {
      entry.board = BoardError{BoardError::Kind::unreadable, misfit(number, entry.board->size(), 1)};
    } else if (count_ == 1) {
      count_.reset();
    }
  }
  return entry;
}

std::optional<Phrase> BoardFile::miscount() const {
  if (!count_ || *count_ == given_) return std::nullopt;
  return misfit(*count_, firstSize_, given_);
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
    if (beginsSavedGame(text)) {
      inSavedGame_ = true;
      ahead_.push_back(
          {{piece->line, readSavedStart(std::move(text), text_)}, "", Line::Kind::wholeBoard, afterBlank});
      continue;
    }
    if (inSavedGame_ && isSavedRecord(text)) continue;
    const std::size_t words = wordsIn(withoutRemark(text)).size();
    if (words == 0 || isRemark(text)) {
      afterBlank = afterBlank || text.find_first_of("-[]") == std::string::npos;
      continue;
    }
    auto board = readBoard(text);
    const bool isLong =
        words > Board::maxSize + 1 || withoutRemark(text).find_first_of("/#") != std::string_view::npos;
    const Line::Kind kind = !board && isHeading(withoutRemark(text)) ? Line::Kind::heading
                            : board || isLong                        ? Line::Kind::wholeBoard
                                                                     : Line::Kind::gridRow;
    const auto number = board ? std::nullopt : loneNumberIn(text);
    ahead_.push_back({{piece->line, std::move(board)},
                      std::move(text),
                      kind,
                      std::exchange(afterBlank, false),
                      words,
                      number});
  }
  return true;
}

bool BoardFile::isGridRow(std::size_t index) {
  return has(index) && ahead_[index].kind == Line::Kind::gridRow;
}

// A count and a side may come together. More numbers in a column are tiles.
bool BoardFile::isLeadingNumber(std::size_t index) {
  const auto isNumber = [&](std::size_t line) { return has(line) && ahead_[line].loneNumber; };
  if (!isNumber(index)) return false;
  const std::size_t after = index + (isNumber(index + 1) ? 2 : 1);
  return has(after) && !isNumber(after) && (ahead_[after].words > 1 || ahead_[after].alone.board);
}

// How many lines the grid that begins there has. A sound one is known by its rows alone, wherever the blank
// lines fall.
std::size_t BoardFile::gridLength(std::size_t first) {
  for (std::size_t size = 1; size <= Board::maxSize && isGridRow(first + size - 1); ++size) {
    if (size >= Board::minSize && entryOf(first, size).board) return size;
  }
  // An unsound one ends at a blank line, or once it is square.
  std::size_t length = 1;
  const std::size_t width = ahead_[first].words;
  for (bool isEven = width >= Board::minSize;
       length < Board::maxSquares && isGridRow(first + length) && !ahead_[first + length].afterBlank;
       ++length) {
    if (isEven && length == width) break;
    isEven = isEven && ahead_[first + length].words == width;
  }
  return length;
}

BoardEntry BoardFile::entryOf(std::size_t first, std::size_t length) const {
  if (length == 1) return ahead_[first].alone;
  std::string text = ahead_[first].text;
  for (std::size_t row = 1; row < length; ++row) text.append("\n").append(ahead_[first + row].text);
  return {ahead_[first].alone.line, readBoard(text)};
}

}  // namespace tileturn

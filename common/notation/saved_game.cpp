#include "common/notation/saved_game.hpp"

#include <utility>

#include "common/base/text.hpp"
#include "common/notation/boards.hpp"
#include "common/notation/plain_spelling.hpp"

namespace tileturn::notation {
namespace {

struct SavedRecord {
  std::string key;
  std::string value;
};

// Takes one off the front. Pasting may have joined the lines.
std::optional<SavedRecord> takeRecord(std::string_view& text) {
  const std::size_t keyEnd = text.find(':');
  const std::size_t lengthEnd = keyEnd == std::string_view::npos ? keyEnd : text.find(':', keyEnd + 1);
  if (lengthEnd == std::string_view::npos) return std::nullopt;
  const auto length = numberIn(text.substr(keyEnd + 1, lengthEnd - keyEnd - 1));
  if (!length || std::cmp_less(text.size() - lengthEnd - 1, *length)) return std::nullopt;
  SavedRecord record{std::string(trim(text.substr(0, keyEnd))),
                     std::string(text.substr(lengthEnd + 1, *length))};
  text.remove_prefix(lengthEnd + 1 + *length);
  return record;
}

class SavedRecords {
 public:
  SavedRecords(std::string firstLine, TextLines& rest) : line_(std::move(firstLine)), rest_(rest) {}

  // Nothing at the end, or at one that is damaged.
  std::optional<SavedRecord> next() {
    while (trim(std::string_view(line_).substr(taken_)).empty()) {
      const auto piece = rest_.next();
      if (!piece) return std::nullopt;
      line_ = plainSpelling(piece->text);
      taken_ = 0;
    }
    std::string_view text = std::string_view(line_).substr(taken_);
    auto record = takeRecord(text);
    taken_ = line_.size() - text.size();
    return record;
  }

  Result<Board, BoardError> start() {
    const auto refusal = [](Phrase why) { return BoardError{BoardError::Kind::unreadable, std::move(why)}; };
    std::string size;
    while (const auto record = next()) {
      if (record->key == "game" && record->value != "fifteen")
        return refusal(phrase("notation.saved.otherGame", {{"game", quote(record->value)}}));
      if (record->key == "cparams") size = record->value;
      if (record->key != "desc") continue;
      if (!isDigits(size.substr(0, 1)) || !isDigits(record->value.substr(0, 1))) break;
      return readBoard(size + ":" + record->value);
    }
    return refusal(phrase("notation.saved.damaged"));
  }

 private:
  std::string line_;
  std::size_t taken_ = 0;
  TextLines& rest_;
};

// "m2,1" pushes the tile in that column and row, and with it those between it and the gap.
Tiles tilesPushed(const Board& board, std::string_view move) {
  if (move.size() != 4 || move[0] != 'm' || move[2] != ',') return {};
  const int column = numberIn(move.substr(1, 1)).value_or(board.size());
  const int row = numberIn(move.substr(3)).value_or(board.size());
  if (column >= board.size() || row >= board.size()) return {};
  return board.lineTo(board.at(row * board.size() + column));
}

}  // namespace

bool beginsSavedGame(std::string_view text) {
  return trim(text).starts_with("savefile:");
}

bool isSavedRecord(std::string_view line) {
  return !line.empty() && isLetter(line.front()) && takeRecord(line) && trim(line).empty();
}

Result<Board, BoardError> readSavedStart(std::string firstLine, TextLines& rest) {
  return SavedRecords(std::move(firstLine), rest).start();
}

Result<MoveCheck, Phrase> checkSavedMoves(const MoveChecker& fresh, std::string firstLine, TextLines& rest) {
  SavedRecords records(std::move(firstLine), rest);
  const auto start = records.start();
  if (!start) return start.error().message;
  Board board = *start;
  MoveChecker checker = fresh;
  bool gaveUp = false;
  std::optional<int> position;  // Counts states from 1, the start.
  for (int state = 1; state != position;) {
    const auto record = records.next();
    if (!record) return phrase("notation.saved.damaged");
    if (record->key == "statepos") position = numberIn(record->value);
    if (record->key != "move" && record->key != "solve" && record->key != "restart") continue;
    ++state;
    gaveUp = record->key != "restart" && (gaveUp || record->key == "solve");
    if (record->key == "restart") {
      board = *start;
      checker = fresh;
    } else if (!gaveUp) {
      const Tiles tiles = tilesPushed(board, record->value);
      if (tiles.empty()) return phrase("notation.saved.damaged");
      slideWhileLegal(board, tiles);
      for (const Tile tile : tiles) checker.play({tile});
    }
  }
  if (gaveUp) return phrase("notation.saved.gaveUp");
  return checker.result();
}

}  // namespace tileturn::notation

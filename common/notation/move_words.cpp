#include "common/notation/move_words.hpp"

#include <algorithm>
#include <utility>

#include "common/base/text.hpp"
#include "common/notation/plain_spelling.hpp"

namespace tileturn::notation {
namespace {

constexpr std::string_view letters = "udlr";  // In the order of Direction.
constexpr std::string_view pass = "pass";

// "up", or letters with repeat counts like "ldr2". Nothing for any other word.
std::optional<WrittenMoves> directionsIn(std::string_view word) {
  if (const auto direction = fromSpelling<Direction>(word)) return WrittenMoves{{std::nullopt, direction}};
  WrittenMoves moves;
  while (!word.empty()) {
    const std::size_t letter = letters.find(word.front());
    const std::size_t end = std::min(word.size(), word.find_first_not_of("0123456789", 1));
    if (letter == std::string_view::npos || end > 2 || word.substr(1, 1) == "0") return std::nullopt;
    moves.insert(moves.end(), end == 1 ? 1 : word[1] - '0', {std::nullopt, directions.at(letter)});
    word.remove_prefix(end);
  }
  return moves;
}

// "Ana 5" and "Ben pass" are turns. Only its noun tells "Table 5" from them.
bool mayBeATurn(const std::vector<std::string_view>& words) {
  constexpr auto numbered = spelled("attempt", "board", "class", "day", "example", "game", "grade", "group",
                                    "lesson", "level", "log", "page", "period", "puzzle", "room", "round",
                                    "session", "sheet", "solution", "table", "team", "try", "week", "year");
  const auto isPlay = [](std::string_view word) {
    if (word.ends_with('.')) word.remove_suffix(1);
    return word == pass || numberIn(word).value_or(Board::maxSquares) < Board::maxSquares;
  };
  const auto first = std::find_if(words.begin(), words.end(), isPlay);
  return first != words.end() && std::all_of(first, words.end(), isPlay) &&
         std::find_first_of(words.begin(), first, numbered.begin(), numbered.end()) == first;
}

// A lone word may be a slip of the pen, so it is a title only if it is one that a list of moves would have.
bool isTitle(std::string_view line) {
  constexpr auto titles =
      spelled("move", "moves", "tile", "tiles", "direction", "directions", "solution", "key", "log");
  const auto words = wordsIn(line);
  if (words.size() == 1) return std::find(titles.begin(), titles.end(), words.front()) != titles.end();
  const auto own = wordsIn(withoutLabel(line));
  const bool labelsMoves = own.size() < words.size() && !own.empty();
  return isHeading(line) && !labelsMoves && !mayBeATurn(words) && !numberIn(words.front()) &&
         std::none_of(words.begin(), words.end(), [](auto word) { return directionsIn(word).has_value(); });
}

// A turn as the printed log has it, "2. Ben 2 1 pass", once its number is gone.
void dropPlayerName(std::vector<std::string_view>& words) {
  const auto isPlay = [](std::string_view word) { return numberIn(word) || word == pass; };
  const auto first = std::find_if(words.begin(), words.end(), isPlay);
  const bool isName = std::none_of(words.begin(), first, [](std::string_view word) {
    return directionsIn(word) || word.find_first_of("0123456789") != std::string_view::npos;
  });
  if (isName && first != words.end() && std::all_of(first, words.end(), isPlay))
    words.erase(words.begin(), first);
}

}  // namespace

void MoveWords::read(const TextLines::Piece& piece) {
  if (piece.beginsLine) inRemark_ = false;
  if (fault_ || inRemark_ || trim(piece.text).empty()) return;
  passedOver_.clear();
  const bool isWholeRemark = piece.beginsLine && isRemark(piece.text);
  const std::string_view text = isWholeRemark ? "" : withoutRemark(piece.text);
  inRemark_ = text.size() < piece.text.size();
  if (!isWholeRemark && tiles_ + directions_ == 0 && piece.beginsLine && piece.endsLine &&
      isTitle(piece.text)) {
    passedOver_ = text;
  } else {
    readWords(text, piece.beginsLine);
  }
}

std::optional<Phrase> MoveWords::finish() {
  readWords(std::exchange(passedOver_, {}), true);
  if (fault_) return fault_;
  if (tiles_ > 0 && directions_ > 0 && (!alternates_ || unpaired_)) return phrase("notation.mixedMoves");
  if (unpaired_) sink_({unpaired_});
  return std::nullopt;
}

void MoveWords::readWords(std::string_view text, bool beginsLine) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t")));
  const std::string_view unlabelled = beginsLine ? withoutLabel(text) : text;
  auto words = wordsIn(unlabelled);
  if (words.empty()) passedOver_ = trim(text);
  if (!words.empty() && words.back().ends_with('.')) words.back().remove_suffix(1);
  std::erase(words, "");
  if (unlabelled.size() < text.size()) dropPlayerName(words);
  std::erase(words, pass);
  for (const auto word : words) {
    if (const auto tile = numberIn(word)) {
      add({tile});
    } else if (const auto run = directionsIn(word)) {
      for (const WrittenMove& move : *run) add(move);
    } else {
      fault_ = complaintAbout(word, "notation.notAMove");
      return;
    }
  }
}

void MoveWords::add(const WrittenMove& part) {
  alternates_ = alternates_ && part.direction.has_value() == unpaired_.has_value();
  ++(part.tile ? tiles_ : directions_);
  const std::optional<Tile> before = std::exchange(unpaired_, part.tile);
  if (before || part.direction) sink_({before, part.direction});
}

}  // namespace tileturn::notation

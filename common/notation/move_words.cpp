#include "common/notation/move_words.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "common/base/text.hpp"
#include "common/notation/plain_spelling.hpp"

namespace tileturn::notation {
namespace {

using WrittenMoves = std::vector<WrittenMove>;

constexpr std::string_view numerals = "0123456789";
constexpr std::string_view letters = "udlr";  // These two are in the order of Direction.
constexpr std::array<std::string_view, 4> arrows{"↑", "↓", "←", "→"};
constexpr std::ptrdiff_t boxesInATurn = 3;
constexpr std::size_t longestName = 5;  // In words.

// The last word that some language has for it, as in "nach links".
std::optional<Direction> directionCalled(std::string_view word) {
  static const auto names = [] {
    std::map<std::string, Direction, std::less<>> all;
    for (const Direction direction : directions) {
      for (const std::string& name : sayInEveryLanguage(phrase("log.direction", {{"direction", direction}})))
        all.emplace(plainSpelling(name.substr(name.rfind(' ') + 1)), direction);
    }
    return all;
  }();
  const auto found = names.find(word);
  return found == names.end() ? std::nullopt : std::optional(found->second);
}

// "up", letters with counts like "ldr2", or tiles with their ways like "5l6d". Nothing for any other word.
std::optional<WrittenMoves> directionsIn(std::string_view word) {
  const bool hasTiles = isDigits(word.substr(0, 1));
  WrittenMoves parts;
  const auto takeDigits = [&] {
    const auto taken = word.substr(0, word.find_first_not_of(numerals));
    word.remove_prefix(taken.size());
    return taken;
  };
  while (!word.empty()) {
    if (hasTiles && !parts.emplace_back(WrittenMove{numberIn(takeDigits())}).tile) return std::nullopt;
    if (const auto direction = directionCalled(word); direction && std::ssize(parts) <= int{hasTiles}) {
      parts.push_back({std::nullopt, direction});
      break;
    }
    const std::size_t letter = word.empty() ? std::string_view::npos : letters.find(word.front());
    if (letter == std::string_view::npos) return std::nullopt;
    word.remove_prefix(1);
    const std::string_view count = hasTiles ? "" : takeDigits();
    if (count.size() > 1 || count == "0") return std::nullopt;
    parts.insert(parts.end(), count.empty() ? 1 : count.front() - '0', {std::nullopt, directions.at(letter)});
  }
  return parts;
}

bool isDirections(std::string_view word) {
  return directionsIn(word).has_value();
}

// As the button says it, in any language.
bool saysPass(std::string_view word) {
  static const auto spellings = [] {
    std::vector<std::string> plain = sayInEveryLanguage(phrase("turn.pass"));
    for (std::string& each : plain) each = plainSpelling(each);
    return plain;
  }();
  return std::ranges::find(spellings, word) != spellings.end();
}

bool isPass(std::string_view word) {
  return saysPass(word) || word.find_first_not_of('_') == std::string_view::npos;
}

// What a box of the printed log can hold.
bool fillsABox(std::string_view word) {
  return numberIn(word) || isPass(word);
}

// Letters, and perhaps a number after them as in "p1".
bool mayBeAName(std::string_view word) {
  const std::size_t end = std::min(word.size(), word.find_first_of(numerals));
  const bool hasLetter = word.substr(0, end).find_first_not_of("\uFFFD") != std::string_view::npos;
  return hasLetter && isLetter(word.front()) && !isPass(word) &&
         (end == word.size() || isDigits(word.substr(end)));
}

// Without a leading "12.", "12)" or "#12", and then "Key:" or "Player 2:".
std::string_view withoutLabels(std::string_view line) {
  if (line.starts_with('#') || isDigits(line.substr(0, 1))) line = withoutLabel(line);
  const std::size_t colon = line.find(':');
  if (colon == std::string_view::npos) return line;
  const auto label = wordsIn(line.substr(0, colon));
  const bool isLabel = !label.empty() && label.size() <= longestName && isLetter(label.front().front()) &&
                       std::ranges::count_if(label, fillsABox) <= 1;
  return isLabel ? line.substr(colon + 1) : line;
}

// With a number set free from the name or label that it ends: "Ana5 6 3" and "Ana 5: 6 3" may be three moves.
std::string withNumberFreed(std::string line) {
  const std::string_view rest = withoutLabels(trim(line));
  const auto words = wordsIn(line);
  const auto label = wordsIn(trim(line).substr(0, trim(line).size() - rest.size()));
  if (label.size() > 1 && numberIn(label.back()) && !std::ranges::all_of(wordsIn(rest), isPass)) {
    std::ranges::replace(line, ':', ' ');
    return line;
  }
  const auto name =
      std::ranges::find_if_not(words, [](std::string_view word) { return isDigits(word.substr(0, 1)); });
  if (name == words.end() || !mayBeAName(*name) || isDirections(*name)) return line;
  const std::size_t digit = name->find_first_of(numerals);
  return digit == std::string_view::npos ? line : line.insert(name->data() - line.data() + digit, " ");
}

std::vector<std::string_view> wordsOfSentence(std::string_view text) {
  auto words = wordsIn(text);
  if (!words.empty() && words.back().ends_with('.')) words.back().remove_suffix(1);
  std::erase(words, "");
  return words;
}

Phrase passedOver(std::int64_t line, std::string_view text) {
  return phrase("notation.passedOver", {{"line", line}, {"words", quote(trim(text))}});
}

}  // namespace

void MoveWords::read(const TextLines::Piece& piece, Readings& others) {
  if (fault_) return;
  std::string spelt = withArrowsAsLetters(piece.text, others);
  if (piece.beginsLine) {
    std::string freed = withNumberFreed(spelt);
    if (freed != spelt && supposes(Guess::numbersAreTiles, others)) spelt = std::move(freed);
  }
  const std::string_view text =
      std::string_view(spelt).substr(std::min(spelt.size(), spelt.find_first_not_of(" \t")));
  if (!piece.beginsLine) return play(wordsOfSentence(text));

  if (piece.endsLine && isTitle(text, others)) {
    onlyTitles_ = complaintAbout(wordsIn(text).back(), "notation.notAMove");
    if (supposed(Guess::title) && ++doubtfulTitles_ == 1) numberNote_ = passedOver(piece.line, text);
  } else {
    Words words;
    const Lead lead = takeLead(text, words, others);
    turn_ = lead.turn.value_or(turn_);
    if (lead.nameLength > 0) {
      if (++namedLines_ == 1) nameNote_ = passedOver(piece.line, words.front());
      if (const auto last = words[lead.nameLength - 1];
          numberIn(last) && ++numberedLines_ == 1 && !numberNote_)
        numberNote_ = passedOver(piece.line, std::string(words.front()).append(" ").append(last));
      words.erase(words.begin(), words.begin() + static_cast<std::ptrdiff_t>(lead.nameLength));
      longestNamedTurn_ = std::max(longestNamedTurn_, words.size());
    }
    wordsRead_ += static_cast<std::int64_t>(lead.nameLength) + (lead.turn ? 1 : 0);
    if (!words.empty()) ++lines_;
    play(words);
    // A column of tiles, or a long list that wraps, says nothing about turns.
    const bool isRow =
        directions_ == 0 && !words.empty() && std::ssize(words) <= boxesInATurn && wordsIn(text).size() > 1;
    if ((lead.turn || lead.nameLength > 0 || isRow) && piece.endsLine &&
        std::ranges::none_of(words, isPass)) {
      add({});
      checker_.endTurn();
    }
  }
  guesses_.at(static_cast<std::size_t>(Guess::title)).reset();
}

void MoveWords::finish() {
  if (!fault_) add({});
  if (!fault_ && lines_ == 0) fault_ = onlyTitles_;
}

// Where few lines begin with a name, it may well be a misspelt move.
std::optional<Phrase> MoveWords::note() const {
  if (numberNote_) return numberNote_;
  return namedLines_ == 1 || 2 * namedLines_ < lines_ ? nameNote_ : std::nullopt;
}

bool MoveWords::isCredible() const {
  // In "R 2" the number may be a count.
  if (supposed(Guess::initials) && longestNamedTurn_ < 2 && !checker_.solves()) return false;
  // "Turn 1 5 6" is told from "Ana 1 5 6" only by every later line's counting on.
  if (supposed(Guess::turnWords) && (turn_ < 2 || lines_ > turn_)) return false;
  return tiles_ > 0 || !supposed(Guess::arrowsSeparate);
}

bool MoveWords::supposes(Guess guess, Readings& others) {
  std::optional<bool>& answer = guesses_.at(static_cast<std::size_t>(guess));
  if (!answer) {
    answer = true;
    others.push_back(*this);
    answer = false;
  }
  return supposed(guess);
}

// An arrow is a direction, unless it only separates as in "5 → 6". One that leads a tile is put after it.
std::string MoveWords::withArrowsAsLetters(std::string_view text, Readings& others) {
  const bool onlyRight = std::none_of(arrows.begin(), arrows.end() - 1, [&](std::string_view arrow) {
    return text.find(arrow) != std::string_view::npos;
  });
  std::string spelt;
  while (!text.empty()) {
    const auto* arrow =
        std::ranges::find_if(arrows, [&](std::string_view one) { return text.starts_with(one); });
    if (arrow == arrows.end()) {
      spelt += text.front() == '>' ? ' ' : text.front();
      text.remove_prefix(1);
      // "1.Ana" is numbered as "1. Ana" is.
      if (spelt.back() == '.' && !text.empty() && isLetter(text.front())) {
        if (spelt.size() <= 4 && isDigits(std::string_view(spelt).substr(0, spelt.size() - 1))) spelt += ' ';
      }
      continue;
    }
    text.remove_prefix(arrow->size());
    const char letter = letters[arrow - arrows.begin()];
    const std::string_view next = text.substr(text.starts_with(' ') ? 1 : 0);
    const std::string_view tile = next.substr(0, next.find_first_not_of(numerals));
    if (onlyRight && supposes(Guess::arrowsSeparate, others)) {
      spelt += ' ';
    } else if (!tile.empty() && supposes(Guess::arrowsLeadTiles, others)) {
      spelt.append(" ").append(tile).append({letter, ' '});
      text = next.substr(tile.size());
    } else {
      spelt += letter;
    }
  }
  return spelt;
}

// Only its meaning tells "Table 5" from "Ana 5", so that is left to the board.
bool MoveWords::isTitle(std::string_view line, Readings& others) {
  constexpr int mostDoubtful = 6;
  constexpr std::size_t mostReadings = 64;
  if (tiles_ + directions_ > 0) return false;
  const auto words = wordsIn(line);
  if (words.size() == 1) {
    // Any other lone word may be a slip of the pen.
    constexpr auto titles =
        spelled("move", "moves", "tile", "tiles", "direction", "directions", "solution", "key", "log");
    return std::ranges::find(titles, words.front()) != titles.end();
  }
  const auto isPlay = [](std::string_view word) { return saysPass(word) || isDirections(word); };
  if (!isHeading(line) || isDigits(line.substr(0, 1)) || std::ranges::any_of(words, isPlay)) return false;
  // Tiles that were run together make three digits, and a year four.
  if (std::ranges::none_of(wordsOfSentence(line),
                           [](auto word) { return numberIn(word).value_or(1000) < 1000; }))
    return true;
  const bool mayHoldMove = mayBeAName(words.front()) && !wordsIn(withoutLabels(line)).empty();
  const bool hasRoom = doubtfulTitles_ < mostDoubtful && others.size() < mostReadings;
  return supposed(Guess::title) || (mayHoldMove && hasRoom && supposes(Guess::title, others));
}

// Leaves the name and the moves in `words`.
MoveWords::Lead MoveWords::takeLead(std::string_view line, Words& words, Readings& others) {
  Lead lead;
  words = wordsOfSentence(withoutLabels(line));
  const Words labels = wordsOfSentence(line.substr(0, line.size() - withoutLabels(line).size()));
  if (!labels.empty()) {
    lead.turn = numberIn(labels.front().substr(0, labels.front().find('.')));
    // Alone and out of turn, "8. " is a tile and a full stop.
    if (lead.turn && lead.turn != turn_ + 1 && labels.size() == 1 && words.empty()) {
      words = labels;
      return {};
    }
  } else if (isTurnNumber(words, others)) {
    lead.turn = numberIn(words.front());
    words.erase(words.begin());
  } else if (words.size() > 2 && mayBeAName(words[0]) && numberIn(words[1]) == turn_ + 1 && lines_ <= turn_ &&
             supposes(Guess::turnWords, others)) {
    lead.turn = turn_ + 1;
    words.erase(words.begin(), words.begin() + 2);
  }
  lead.nameLength = nameLength(words, others);
  const bool onlyNames = words.size() == 1 && lead.turn && namedLines_ > 0 && mayBeAName(words.front());
  if (onlyNames && (!isDirections(words.front()) || supposed(Guess::initials))) lead.nameLength = 1;
  return lead;
}

// Turns count up from 1. They may begin later only before a name, and if that is no misspelt move.
bool MoveWords::isTurnNumber(const Words& words, Readings& others) {
  const int number = words.empty() ? 0 : numberIn(words.front()).value_or(0);
  if (number <= turn_) return false;
  if (words.size() == 1) return turn_ > 0 && number == turn_ + 1 && supposes(Guess::turnNumbers, others);
  const bool isNamed = !fillsABox(words[1]);
  const bool mayBeFirst = (lines_ == 0 && number == 1) ||
                          (isNamed && number > (namedLines_ > 0 ? lines_ : Board::maxSquares - 1));
  if (turn_ == 0 && !mayBeFirst) return false;
  const bool fits = isNamed || std::ranges::count_if(words, fillsABox) <= 1 + boxesInATurn;
  return fits && supposes(Guess::turnNumbers, others);
}

// A name has moves after it. One like "L" or "Lulu" could be moves itself.
std::size_t MoveWords::nameLength(const Words& words, Readings& others) {
  const auto afterName = std::ranges::find_if_not(words, mayBeAName);
  auto end = std::find_if(words.begin(), afterName, isDirections);
  const auto startsMove = [](std::string_view word) {
    return fillsABox(word) || isDigits(word.substr(0, 1));
  };
  if (end != afterName && afterName != words.end() && startsMove(*afterName) &&
      supposes(Guess::initials, others))
    end = afterName;
  if (end != words.begin() && end != words.end() && numberEndsName({end, words.end()}) &&
      supposes(Guess::numberedNames, others))
    ++end;
  const auto length = static_cast<std::size_t>(end - words.begin());
  const bool hasMoves = end != words.end() && (fillsABox(*end) || isDirections(*end));
  return hasMoves && length <= longestName ? length : 0;
}

// As in "Sam (2)", "Sam 2:" or "Player 2": it is set apart, or one too many for a turn, or every name has
// one.
bool MoveWords::numberEndsName(std::span<const std::string_view> rest) const {
  if (rest.size() < 2 || !numberIn(rest.front())) return false;
  const char next = *(rest.front().data() + rest.front().size());
  return next == ']' || next == ':' || std::ssize(rest) == 1 + boxesInATurn ||
         (numberedLines_ > 0 && numberedLines_ == namedLines_);
}

void MoveWords::play(const Words& words) {
  for (bool passed = false; const auto word : words) {
    if (const auto tile = numberIn(word)) {
      add({tile});
    } else if (const auto parts = directionsIn(word)) {
      for (const WrittenMove& part : *parts) add(part);
    } else if (!isPass(word)) {
      fault_ = complaintAbout(word, "notation.notAMove");
    } else if (!passed) {
      add({});
      checker_.endTurn();
    }
    if (fault_) return;
    passed = isPass(word);
    ++wordsRead_;
  }
}

// An empty part settles that the last tile has no direction.
void MoveWords::add(const WrittenMove& part) {
  if (!part.tile && !part.direction && !unpaired_) return;
  alternates_ = alternates_ && part.direction.has_value() == unpaired_.has_value();
  if (part.tile) ++tiles_;
  if (part.direction) ++directions_;
  const std::optional<Tile> before = std::exchange(unpaired_, part.tile);
  if (before || part.direction) checker_.play({before, part.direction});
  if (tiles_ > 0 && directions_ > 0 && !alternates_) fault_ = phrase("notation.mixedMoves");
}

}  // namespace tileturn::notation

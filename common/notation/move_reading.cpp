#include "common/notation/move_reading.hpp"

#include <algorithm>
#include <utility>

#include "common/base/text.hpp"
#include "common/notation/plain_spelling.hpp"

namespace tileturn::notation {
namespace {

using Kind = MoveWord::Kind;
using Words = std::span<const MoveWord>;

bool has(Words words, Kind kind) {
  return std::ranges::find(words, kind, &MoveWord::kind) != words.end();
}

Phrase passedOver(std::int64_t line, Words words) {
  const std::string_view text(words.front().text.begin(), words.back().text.end());
  return phrase("notation.passedOver", {{"line", line}, {"words", quote(text)}});
}

}  // namespace

void MoveReading::readLine(std::int64_t number, const MoveLine& line, const Lead& lead, bool isWhole) {
  const Words name = Words(line.words).first(lead.length).subspan(lead.hasTurn ? 1 : 0);
  const Words moves = Words(line.words).subspan(lead.length);
  wordsRead_ += static_cast<std::int64_t>(lead.length);
  if (lead.hasNumber && !numberNote_) numberNote_ = passedOver(number, name);
  if (lead.hasNumber && moves.empty() && !above_.haveMoves) above_.titles.emplace_back(name.front().text);
  if (lead.isTitle) {
    titleNote_ = passedOver(number, name);
    onlyTitles_ = complaintAbout(name.back().whole, "notation.notAMove");
    return;
  }
  if (lead.hasName && ++namedLines_ == 1) nameNote_ = passedOver(number, name);
  if (!moves.empty()) ++lines_;
  if (lead.hasTurn || !moves.empty())
    above_.turn = lead.hasTurn ? line.words.front().number : above_.turn + 1;
  above_.areNumbered = above_.areNumbered || lead.hasTurn;
  above_.areNamed = namedLines_ > 0;
  above_.haveMoves = lines_ > 0;
  hasInitials_ = hasInitials_ || lead.hasInitial;
  hasLongTurn_ = hasLongTurn_ || (lead.hasName && moves.size() > 1);
  play(moves);
  // A column of tiles, or a long list that wraps, says nothing about turns.
  const bool isRow = line.words.size() > 1 && !moves.empty() && moves.size() <= boxesInATurn &&
                     std::ranges::all_of(moves, [](const MoveWord& word) { return word.is(Kind::number); });
  if ((lead.hasTurn || lead.hasName || isRow) && isWhole && !has(moves, Kind::pass)) endTurn();
}

void MoveReading::play(Words words) {
  // "5 → 6" may be two tiles, or one that goes right and another. The tiles say it all either way.
  const auto pointsOtherwise = [](const MoveWord& word) { return word.is(Kind::arrow) && word.text != "→"; };
  const bool separates =
      has(words, Kind::number) && has(words, Kind::arrow) && std::ranges::none_of(words, pointsOtherwise);
  for (bool passed = false; const MoveWord& word : words) {
    if (fault_) return;
    if (word.is(Kind::pass)) {
      if (!passed) endTurn();
    } else if (!separates || !word.is(Kind::arrow)) {
      take(word);
    }
    passed = word.is(Kind::pass);
    ++wordsRead_;
  }
}

// A tile pairs with the direction after it, or with an arrow before it.
void MoveReading::take(const MoveWord& word) {
  if (word.is(Kind::number) && held_.direction && hasDirections_ && word.number < Board::maxSize) {
    for (int count = 1; count < word.number; ++count) checker_.play(held_);  // "←↓→2".
    settle();
  } else if (word.is(Kind::number)) {
    if (held_.tile) settle();
    held_.tile = word.number;
    if (held_.direction) settle();
  } else if (word.directions.empty()) {
    fault_ = complaintAbout(word.whole, "notation.notAMove");
  }
  for (const Direction direction : word.directions) {
    if (held_.direction) settle();
    held_.direction = direction;
    if (held_.tile || !word.is(Kind::arrow)) settle();
  }
}

void MoveReading::settle() {
  const WrittenMove move = std::exchange(held_, {});
  if (!move.tile && !move.direction) return;
  checker_.play(move);
  (move.tile ? hasTiles_ : hasDirections_) = true;
  if (hasTiles_ && hasDirections_ && !fault_) fault_ = phrase("notation.mixedMoves");
}

void MoveReading::endTurn() {
  settle();
  checker_.endTurn();
}

void MoveReading::finish() {
  settle();
  if (!fault_ && lines_ == 0) fault_ = onlyTitles_;
}

// Among turns with no numbers a title may be a misspelt turn, and where few lines have a name it may be a
// misspelt move.
std::optional<Phrase> MoveReading::note() const {
  if (numberNote_) return numberNote_;
  if (titleNote_ && above_.areNamed && !above_.areNumbered) return titleNote_;
  return namedLines_ == 1 || 2 * namedLines_ < lines_ ? nameNote_ : std::nullopt;
}

}  // namespace tileturn::notation

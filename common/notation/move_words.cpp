#include "common/notation/move_words.hpp"

#include <algorithm>
#include <map>

#include "common/base/text.hpp"
#include "common/notation/plain_spelling.hpp"

namespace tileturn::notation {
namespace {

using Kind = MoveWord::Kind;
using Directions = std::vector<Direction>;

constexpr std::string_view numerals = "0123456789";

// Each language's word for a direction (the last, as in "nach links"), and its Pass button's, which has none.
const std::map<std::string, Directions, std::less<>>& vocabulary() {
  static const auto words = [] {
    std::map<std::string, Directions, std::less<>> all;
    for (const Direction direction : directions) {
      for (const std::string& name : sayInEveryLanguage(phrase("log.direction", {{"direction", direction}})))
        all[plainSpelling(name.substr(name.rfind(' ') + 1))] = {direction};
    }
    for (const std::string& pass : sayInEveryLanguage(phrase("turn.pass"))) all[plainSpelling(pass)] = {};
    return all;
  }();
  return words;
}

// Letters with counts, like "ldr2". None for any other word.
Directions lettersIn(std::string_view word) {
  Directions all;
  while (!word.empty()) {
    const std::size_t letter = std::string_view("udlr").find(word.front());
    const std::string_view count = word.substr(1, word.find_first_not_of(numerals, 1) - 1);
    if (letter == std::string_view::npos || count.size() > 1 || count == "0") return {};
    all.insert(all.end(), numberIn(count).value_or(1), directions.at(letter));
    word.remove_prefix(1 + count.size());
  }
  return all;
}

void classify(MoveWord& word) {
  const std::string_view text = word.text;
  if (const auto number = numberIn(text)) {
    word.kind = Kind::number;
    word.number = *number;
  } else if (const auto known = vocabulary().find(text); known != vocabulary().end()) {
    word.directions = known->second;
    word.kind = word.directions.empty() ? Kind::pass : Kind::directions;
  } else if (word.directions = lettersIn(text); !word.directions.empty()) {
    word.kind = Kind::directions;
  } else if (text.find_first_not_of('_') == std::string_view::npos) {
    word.kind = Kind::pass;  // An empty box.
  } else if (std::ranges::any_of(text, isLetter) &&
             text.find_first_not_of("\uFFFD") != std::string_view::npos &&
             text.find_first_of(numerals) == std::string_view::npos) {
    word.kind = Kind::name;
  }
}

// Numbers come apart from letters in "5l6d" and "ana5", but a slip like "ldx2u" stays whole.
void add(MoveWord word, std::vector<MoveWord>& words) {
  classify(word);
  std::string_view rest = word.text;
  const std::size_t digit = rest.find_first_of(numerals);
  if (!word.is(Kind::other) || digit == std::string_view::npos ||
      (digit > 0 && !isDigits(rest.substr(digit))))
    return words.push_back(std::move(word));
  while (!rest.empty()) {
    const std::size_t end = std::max(rest.find_first_of(numerals), rest.find_first_not_of(numerals));
    classify(words.emplace_back(MoveWord{Kind::other, rest.substr(0, end), word.whole, word.next}));
    rest.remove_prefix(words.back().text.size());
  }
}

std::optional<Direction> arrowAt(std::string_view text) {
  constexpr std::array<std::string_view, 4> arrows{"↑", "↓", "←", "→"};
  const auto* arrow = std::ranges::find_if(arrows, [&](auto one) { return text.starts_with(one); });
  return arrow == arrows.end() ? std::nullopt : std::optional(directions.at(arrow - arrows.begin()));
}

}  // namespace

std::vector<MoveWord> moveWordsIn(std::string_view text) {
  constexpr std::size_t arrowLength = std::string_view("→").size();
  std::vector<std::string_view> wholes = wordsIn(text);
  if (!wholes.empty() && wholes.back().ends_with('.')) wholes.back().remove_suffix(1);
  std::vector<MoveWord> words;
  for (const std::string_view whole : wholes) {
    const std::string_view after = text.substr(whole.data() + whole.size() - text.data());
    const std::size_t mark = after.find_first_not_of(' ');
    const char next = mark == std::string_view::npos ? ' ' : after[mark];
    for (std::size_t from = 0, to = 0; from < whole.size();) {
      const auto arrow = arrowAt(whole.substr(to));
      if (to < whole.size() && !arrow && whole[to] != '>') {
        ++to;
        continue;
      }
      if (to > from) add({Kind::other, whole.substr(from, to - from), whole, next}, words);
      if (arrow) words.push_back({Kind::arrow, whole.substr(to, arrowLength), whole, next, 0, {*arrow}});
      from = to += arrow ? arrowLength : 1;
    }
  }
  return words;
}

}  // namespace tileturn::notation

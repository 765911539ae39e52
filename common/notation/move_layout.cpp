#include "common/notation/move_layout.hpp"

#include <algorithm>

#include "common/base/text.hpp"
#include "common/notation/plain_spelling.hpp"

namespace tileturn::notation {
namespace {

using Kind = MoveWord::Kind;
using Words = std::span<const MoveWord>;

// Tiles that were run together make three digits, and a year four.
bool mayBeTile(const MoveWord& word) {
  return word.is(Kind::number) && word.number < 1000;
}

bool looksLikeTitle(std::string_view text, Words words) {
  // Any other lone word may be a slip of the pen.
  constexpr auto titles =
      spelled("move", "moves", "tile", "tiles", "direction", "directions", "solution", "key", "log");
  if (words.size() == 1) return std::ranges::find(titles, words.front().text) != titles.end();
  const auto isPlay = [](const MoveWord& word) { return word.is(Kind::pass) || !word.directions.empty(); };
  return isHeading(text) && !words.front().is(Kind::number) && std::ranges::none_of(words, isPlay);
}

// Turns count up, from 1 unless the number is too large for a tile.
bool countsTheTurn(Words words, const LinesAbove& above) {
  const int number = words.front().number;
  const bool isNamed = words.size() > 1 && !words[1].is(Kind::number) && !words[1].is(Kind::pass);
  if (!isNamed && std::ranges::count_if(words, mayBeTile) > std::ptrdiff_t{1 + boxesInATurn}) return false;
  if (above.areNumbered && words.size() > 1) return isNamed || number > above.turn;
  return number == above.turn + 1 || (isNamed && number >= Board::maxSquares);
}

// Takes the name or label that begins the words, if one does.
bool takeName(Words words, bool initials, bool mayStandAlone, Lead& lead) {
  constexpr std::size_t longest = 5;
  const auto isSpelt = [](const MoveWord& word) { return word.is(Kind::name) || word.is(Kind::directions); };
  const Words spelt(words.begin(),
                    std::ranges::find_if_not(words.first(std::min(words.size(), longest)), isSpelt));
  if (const auto colon = std::ranges::find(spelt, ':', &MoveWord::next); colon != spelt.end()) {
    if (colon->text.end() == colon->whole.end()) {
      lead.length += colon - spelt.begin() + 1;
      return false;
    }
  }
  const Words rest = words.subspan(spelt.size());
  const bool tilesFollow = rest.empty() ? mayStandAlone && spelt.size() == 1 : !rest.front().is(Kind::arrow);
  const std::size_t plain = std::ranges::find(spelt, Kind::directions, &MoveWord::kind) - spelt.begin();
  const std::size_t length = initials && tilesFollow ? spelt.size() : plain;
  if (length == 0 || (length == words.size() && !mayStandAlone)) return false;
  lead.length += length;
  lead.hasInitial = lead.hasInitial || length > plain;
  return true;
}

// As in "P2", "Sam (2)" and "Sam 2:", or it is one too many for a turn.
bool isSetApart(Words words) {
  const MoveWord& number = words.front();
  return !isDigits(number.whole.substr(0, 1)) || (number.next == ']' && words.size() > 1) ||
         number.next == ':' || (words.size() > 1 && words[1].is(Kind::name)) ||
         words.size() == 1 + boxesInATurn;
}

}  // namespace

std::vector<Layout> everyLayout() {
  using enum Layout::NameNumbers;
  constexpr int mostTitles = 4;
  std::vector<Layout> layouts;
  for (int titles = 0; titles <= mostTitles; ++titles) {
    for (const auto nameNumbers : {none, setApart, all}) {
      for (const int flags : {0, 1, 2, 3})
        layouts.push_back({titles, flags % 2 == 1, flags > 1, nameNumbers});
    }
  }
  return layouts;
}

MoveLine::MoveLine(std::string_view text, bool mayBeTitle) {
  text = trim(text);
  const std::size_t start = text.starts_with('#') ? 1 : 0;
  const std::size_t end = std::min(text.size(), text.find_first_not_of("0123456789", start));
  const std::string_view mark = text.substr(end, 1);
  const bool isMarked = (mark == "." || mark == "]" || mark == ":") && !isDigits(text.substr(end + 1, 1));
  const std::string_view number = text.substr(start, end - start);
  isListItem = numberIn(number) && (start > 0 || isMarked);
  words = moveWordsIn(isListItem ? text.substr(end + (isMarked ? 1 : 0)) : text);
  if (isListItem) words.insert(words.begin(), moveWordsIn(number).front());
  isTitleLike = mayBeTitle && !words.empty() && looksLikeTitle(text, words);
}

std::optional<Lead> leadOf(const MoveLine& line, const Layout& layout, const LinesAbove& above) {
  const Words words = line.words;
  if (line.isTitleLike && !above.haveMoves) {
    const bool isDoubtful = std::ranges::any_of(words, mayBeTile);
    if (!isDoubtful || (std::ssize(above.titles) < layout.titles && words.front().is(Kind::name)))
      return Lead{.length = words.size(), .isTitle = true, .hasNumber = isDoubtful};
  }
  Lead lead;
  if (line.isListItem) {
    // Alone and out of turn, "8." is a tile and a full stop.
    lead.hasTurn = words.size() > 1 || (above.areNumbered && words.front().number == above.turn + 1);
  } else if (layout.turnNumbers && words.front().is(Kind::number)) {
    if (!countsTheTurn(words, above)) return std::nullopt;
    lead.hasTurn = true;
  }
  lead.length = lead.hasTurn ? 1 : 0;

  const auto rest = [&] { return words.subspan(lead.length); };
  const bool isEmptyTurn = above.areNamed && (lead.hasTurn || words.back().next == '-');
  lead.hasName = takeName(rest(), layout.initials, isEmptyTurn, lead);
  // If Ana plays again, "Ana 4" was no title.
  if (lead.hasName && layout.titles > 0 && std::ranges::count(above.titles, words.front().text) > 0)
    return std::nullopt;
  if (!lead.hasName || layout.nameNumbers == Layout::NameNumbers::none) return lead;
  const bool numberFollows = !rest().empty() && rest().front().is(Kind::number);
  if (layout.nameNumbers == Layout::NameNumbers::all) {
    // They count turns or players, so none is ahead of the turn.
    if (!numberFollows || rest().front().number > above.turn + 1) return std::nullopt;
  } else if (!numberFollows || !isSetApart(rest())) {
    return lead;
  }
  lead.hasNumber = true;
  const bool isTurn = words[lead.length++].number == above.turn + 1;
  if (isTurn) takeName(rest(), layout.initials, false, lead);  // "Turn 2 Ben".
  return lead;
}

}  // namespace tileturn::notation

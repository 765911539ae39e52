#include "common/notation/plain_spelling.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "common/base/text.hpp"

namespace tileturn::notation {
namespace {

constexpr std::string_view digits = "0123456789";

char32_t plainCharacter(char32_t character, char32_t previous) {
  const auto among = [&](std::u32string_view kind) {
    return kind.find(character) != std::u32string_view::npos;
  };
  if (character == ' ' || (character >= '0' && character <= '9'))
    return character;  // Most are, so this saves time.
  if (among(U"│┃║")) return '|';
  if (character == '+' && (previous == 'e' || previous == 'E')) return character;
  if (among(U"‐‑‒–—―−=+") || (character >= U'─' && character <= U'╿')) return '-';
  if (among(U"\uFEFF\u200B\u00A0\u2009\u202F\u3000")) return ' ';
  if (among(U"'“”‘’")) return '"';
  if (among(U"({")) return '[';
  if (among(U")}")) return ']';
  if (character == U'、') return ',';
  if (character == U'×') return 'x';
  return character == '\r' ? '\n' : character;
}

bool isLetter(char byte) {
  return (byte >= 'a' && byte <= 'z') || (byte & 0x80) != 0;
}

}  // namespace

std::string plainSpelling(std::string_view text) {
  constexpr char32_t fullWidthOffset = U'！' - U'!';
  std::u32string characters = decodeUtf8(text);
  char32_t previous = 0;
  for (char32_t& character : characters) {
    if (character >= U'！' && character <= U'～') character -= fullWidthOffset;
    previous = character = plainCharacter(character, previous);
  }
  return lowerCase(encodeUtf8(characters));
}

bool isDigits(std::string_view word) {
  return !word.empty() && word.find_first_not_of(digits) == std::string_view::npos;
}

std::optional<int> numberIn(std::string_view word) {
  constexpr double largest = 999'999;
  if (word.find_first_of(digits) != 0 || word.ends_with('.')) return std::nullopt;
  double number = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
  const bool whole = error == std::errc() && end == word.data() + word.size() && number == std::floor(number);
  return whole && number <= largest ? std::optional(static_cast<int>(number)) : std::nullopt;
}

std::optional<Tile> tileIn(std::string_view word) {
  constexpr auto gapWords = spelled("x", "*", ".", "gap", "blank", "empty", "null", "none", "nan");
  const bool underscores = !word.empty() && word.find_first_not_of('_') == std::string_view::npos;
  if (underscores || std::find(gapWords.begin(), gapWords.end(), word) != gapWords.end()) return gapTile;
  return numberIn(word);
}

std::vector<std::string_view> wordsIn(std::string_view line) {
  auto words = split(line, " \t\n,;:|/-[]\"`");
  std::erase(words, "");
  return words;
}

bool isRemark(std::string_view line) {
  line = trim(line);
  if (line.starts_with("```")) return line.find_first_of(digits) == std::string_view::npos;
  if (!line.starts_with('#')) return line.starts_with("//");
  // "#12" numbers a line, and "#REF!", "#N/A" and "###," are a spreadsheet's broken cells.
  const std::string_view cell = line.substr(0, line.find_first_of(" \t,;"));
  const bool isBroken = cell.ends_with('!') || cell.ends_with('?') || cell == "#n/a" ||
                        (cell.starts_with("##") && line.substr(cell.size()).find_first_of("\t,;") == 0);
  return !isBroken && !isDigits(line.substr(1, 1));
}

std::string_view withoutRemark(std::string_view line) {
  return line.substr(0, line.find(" # "));
}

bool isHeading(std::string_view line) {
  constexpr int fewestOnABoard = Board::minSize * Board::minSize - 1;
  const auto words = wordsIn(line);
  const auto countWords = [&](auto holds) { return std::count_if(words.begin(), words.end(), holds); };
  const auto isName = [](std::string_view word) { return isLetter(word.front()) && !tileIn(word); };
  const auto prose = countWords(
      [&](auto word) { return isName(word) && word.find_first_of(digits) == std::string_view::npos; });
  const auto tiles =
      countWords([](auto word) { return tileIn(word).value_or(Board::maxSquares) < Board::maxSquares; });
  if (words.size() > 1 && countWords(isName) == std::ssize(words)) return true;
  if (prose == 0 || tiles >= fewestOnABoard || trim(line).starts_with('#')) return false;
  // A date or a large number shows that the line is no row of a grid.
  return prose >= tiles || (isName(words.front()) && prose + tiles < std::ssize(words));
}

std::string_view withoutLabel(std::string_view line) {
  constexpr std::string_view linkEnd = ".html#";
  if (const auto link = line.find(linkEnd); link != std::string_view::npos)
    return line.substr(link + linkEnd.size());
  const std::string_view text = line.substr(std::min(line.size(), line.find_first_not_of(' ')));
  const std::size_t end = text.find_first_not_of(digits, text.starts_with('#') ? 1 : 0);
  if (end != 0 && end != std::string_view::npos) {
    if (text.starts_with('#') && end > 1) return text.substr(end + (text[end] == ':' ? 1 : 0));
    const std::string_view mark = text.substr(end, 2);
    if (mark == ". " || mark == ".\t" || mark == "] " || mark == ": " || mark == ":\t")
      return text.substr(end + 2);
  }
  const std::size_t colon = text.find_first_of(":[");
  const auto label = wordsIn(text.substr(0, colon));
  const bool named = colon != std::string_view::npos && !label.empty() && label.size() <= 3 &&
                     isLetter(label.front().front()) && !tileIn(label.front()) && text.find('\n') > colon;
  return named ? text.substr(colon + 1) : line;
}

}  // namespace tileturn::notation

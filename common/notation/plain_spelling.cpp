#include "common/notation/plain_spelling.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>

#include "common/base/text.hpp"

namespace tileturn::notation {
namespace {

constexpr std::string_view digits = "0123456789";

bool isDigit(char32_t character) {
  return character >= '0' && character <= '9';
}

bool isAscii(char byte) {
  return (byte & 0x80) == 0;
}

// The plainer character that one stands for, if any. Folding more than width would make 5² into 52.
char32_t plainLookalike(char32_t character) {
  if (character < 0x80) return character;
  const auto code = static_cast<UChar32>(character);
  if (u_isdigit(code) != 0) return U'0' + u_charDigitValue(code);
  if (u_getIntPropertyValue(code, UCHAR_DECOMPOSITION_TYPE) == U_DT_WIDE) {
    UErrorCode status = U_ZERO_ERROR;
    return icu::Normalizer2::getNFKCInstance(status)->normalize(icu::UnicodeString(code), status).char32At(0);
  }
  if (character == U'│' || character == U'┃' || character == U'║') return '|';
  if (u_hasBinaryProperty(code, UCHAR_DASH) != 0 || ublock_getCode(code) == UBLOCK_BOX_DRAWING) return '-';
  if (u_charType(code) == U_SPACE_SEPARATOR ||
      u_hasBinaryProperty(code, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) != 0)
    return ' ';
  if (u_hasBinaryProperty(code, UCHAR_QUOTATION_MARK) != 0) return '"';
  constexpr std::u32string_view others = U"、،؛。×⬆⬇⬅➡";
  constexpr std::u32string_view plain = U",,;.x↑↓←→";
  const std::size_t index = others.find(character);
  return index == std::u32string_view::npos ? character : plain[index];
}

char plainAscii(char character, char previous) {
  switch (character) {
    case '+': return previous == 'e' ? '+' : '-';
    case '=': return '-';
    case '\'': return '"';
    case '(':
    case '{': return '[';
    case ')':
    case '}': return ']';
    case '\r': return '\n';
    default:
      return character >= 'A' && character <= 'Z' ? static_cast<char>(character - 'A' + 'a') : character;
  }
}

// An unreadable character between two numbers can only be what parts them, as an ANSI file's dash is, or the
// sign in a size like 4×4.
void partNumbers(std::u32string& text) {
  constexpr std::u32string_view between = U"\uFFFD ";
  const auto isDigitAt = [&](std::size_t index) { return index < text.size() && isDigit(text[index]); };
  for (std::size_t first = 0, end = 0; (first = text.find_first_of(between, end)) != std::u32string::npos;) {
    end = std::min(text.size(), text.find_first_not_of(between, first));
    if (!isDigitAt(first - 1) || !isDigitAt(end)) continue;
    const bool isSize = text[first - 1] == text[end] && !isDigitAt(first - 2) && !isDigitAt(end + 1);
    std::replace(&text[first], &text[end], between.front(), isSize ? U'x' : U' ');
  }
}

}  // namespace

std::string plainSpelling(std::string_view text) {
  std::string plain(text);
  if (!std::ranges::all_of(text, isAscii)) {
    std::u32string characters = decodeUtf8(text);
    std::ranges::transform(characters, characters.begin(), plainLookalike);
    partNumbers(characters);
    plain = encodeUtf8(characters);
  }
  for (char previous = 0; char& byte : plain) previous = byte = plainAscii(byte, previous);
  return plain;
}

Phrase complaintAbout(std::string_view word, const char* key) {
  return phrase(word.find("\uFFFD") == std::string_view::npos ? key : "notation.unreadable",
                {{"word", quote(word)}});
}

bool isLetter(char byte) {
  return (byte >= 'a' && byte <= 'z') || !isAscii(byte);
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
  constexpr std::size_t enough = 16;
  for (std::size_t at = 0; (at = line.find_first_of("#/", at + 1)) != std::string_view::npos;) {
    const std::string_view rest = line.substr(at, enough);
    if (isLetter(line[at - 1]) || line[at - 1] == line[at] || line[at - 1] == ':' || !isRemark(rest))
      continue;
    // Two slashes before a number part rows.
    if (rest.front() == '#' || !isDigits(trim(rest.substr(2)).substr(0, 1))) return line.substr(0, at);
  }
  return line;
}

std::optional<int> loneNumberIn(std::string_view line) {
  const auto words = wordsIn(withoutRemark(line));
  if (words.empty() || words.size() > 2 || words.front() != words.back()) return std::nullopt;
  const auto sides = split(words.front(), "x");
  return sides.size() <= 2 && sides.front() == sides.back() ? numberIn(sides.front()) : std::nullopt;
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

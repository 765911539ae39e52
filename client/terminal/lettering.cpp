#include "client/terminal/lettering.hpp"

#include <algorithm>
#include <cstdlib>
#include <cwchar>
#include <langinfo.h>
#include <memory>
#include <unicode/brkiter.h>

#include "client/core/namesakes.hpp"
#include "common/base/text.hpp"

namespace tileturn::client {
namespace {

std::u32string asciiFor(char32_t character) {
  constexpr std::u32string_view symbols = U"×·–▸←↑→↓─│╭╮╰╯═║╔╗╚╝━┃┏┓┗┛▁▂▃▄▅▆▇█░";
  constexpr std::u32string_view standIns = U"x--><^>v-|++++=#####=|++++..::::##:";
  static_assert(symbols.size() == standIns.size());
  if (character <= U'~') return {character};
  if (character == U'…') return U"...";
  const auto index = symbols.find(character);
  return {index == std::u32string_view::npos ? U'?' : standIns[index]};
}

bool hasDisputedWidth(char32_t character) {
  const bool joinerOrMark = character >= 0x200B && character <= 0x200F;
  const bool variationSelector = character >= 0xFE00 && character <= 0xFE0F;
  const bool skinTone = character >= 0x1F3FB && character <= 0x1F3FF;
  return joinerOrMark || variationSelector || skinTone;
}

int widthOf(char32_t character) {
  return ::wcwidth(static_cast<wchar_t>(character));
}

// Chinese has no spaces, so a line may end within what stands between two.
std::vector<std::string> unbreakablePartsOf(std::string_view word) {
  if (std::ranges::none_of(decodeUtf8(word), [](char32_t character) { return widthOf(character) > 1; }))
    return {std::string(word)};
  UErrorCode status = U_ZERO_ERROR;
  static const std::unique_ptr<icu::BreakIterator> breaks(
      icu::BreakIterator::createLineInstance(icu::Locale::getRoot(), status));
  const auto text = icu::UnicodeString::fromUTF8(word);
  breaks->setText(text);
  std::vector<std::string> parts;
  for (std::int32_t from = 0, to = 0; (to = breaks->next()) != icu::BreakIterator::DONE; from = to)
    text.tempSubStringBetween(from, to).toUTF8String(parts.emplace_back());
  return parts;
}

}  // namespace

Charset localeCharset() {
  return std::string_view(::nl_langinfo(CODESET)) == "UTF-8" ? Charset::utf8 : Charset::ascii;
}

std::string localeOfMessages() {
  for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (const char* name = std::getenv(variable); name != nullptr && *name != '\0') return name;
  }
  return "en";
}

std::string spelledFor(Charset charset, std::string_view text) {
  if (charset == Charset::utf8) return printable(text);
  std::u32string ascii;
  for (const char32_t character : decodeUtf8(printable(text))) ascii += asciiFor(character);
  return encodeUtf8(ascii);
}

std::string spelledForGrid(Charset charset, std::string_view text) {
  std::u32string characters = decodeUtf8(spelledFor(charset, text));
  std::erase_if(characters, hasDisputedWidth);
  std::replace_if(characters.begin(), characters.end(), [](char32_t one) { return widthOf(one) < 0; }, U'?');
  return encodeUtf8(characters);
}

int columnsOf(std::string_view text) {
  int columns = 0;
  for (const char32_t character : decodeUtf8(text)) columns += widthOf(character);
  return columns;
}

std::string cutTo(int columns, std::string_view text) {
  if (columnsOf(text) <= columns) return std::string(text);
  // A namesake keeps the number, and at least an initial.
  if (const std::string_view number = namesakeNumber(text); !number.empty() && columns > std::ssize(number)) {
    const std::string_view name = trim(text.substr(0, text.size() - number.size()));
    const int spare = columns - static_cast<int>(number.size());
    const std::string initial = encodeUtf8(decodeUtf8(name).substr(0, 1));
    const bool isTight = spare < columnsOf(initial) + 2 && columnsOf(initial) <= spare;
    return (isTight ? initial : cutTo(spare, name)) + std::string(number);
  }
  constexpr std::u32string_view mark = U"..";
  int room = columns - static_cast<int>(mark.size());
  if (room < 0) return "";
  std::u32string kept;
  for (const char32_t character : decodeUtf8(text)) {
    room -= widthOf(character);
    if (room < 0) break;
    kept += character;
  }
  return encodeUtf8(kept.append(mark));
}

std::vector<std::string> wrapped(int columns, std::string_view text) {
  std::vector<std::string> lines;
  for (const std::string_view word : split(text, " ")) {
    std::string_view joint = " ";
    for (const std::string& part : unbreakablePartsOf(word)) {
      if (!lines.empty() && columnsOf(lines.back()) + std::ssize(joint) + columnsOf(part) <= columns) {
        lines.back().append(joint).append(part);
      } else {
        lines.push_back(cutTo(columns, part));
      }
      joint = "";
    }
  }
  return lines;
}

std::string repeated(std::string_view text, int times) {
  std::string all;
  for (; times > 0; --times) all += text;
  return all;
}

}  // namespace tileturn::client

#include "common/base/text.hpp"

#include <algorithm>
#include <array>
#include <fmt/core.h>

namespace tileturn {
namespace {

constexpr char32_t replacement = 0xFFFD;

// Takes one character, or one bad byte, off the front.
char32_t takeCharacter(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  if (lead < 0x80) return lead;
  if (lead < 0xC0 || lead > 0xF4) return replacement;

  const std::size_t trailing = lead < 0xE0 ? 1 : lead < 0xF0 ? 2 : 3;
  if (text.size() < trailing) return replacement;
  char32_t character = lead & (0x3FU >> trailing);
  for (const char byte : text.substr(0, trailing)) {
    if ((byte & 0xC0) != 0x80) return replacement;
    character = character << 6 | (byte & 0x3F);
  }
  constexpr std::array<char32_t, 3> leastForLength{0x80, 0x800, 0x10000};
  const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
  if (character < leastForLength.at(trailing - 1) || character > 0x10FFFF || surrogate) return replacement;
  text.remove_prefix(trailing);
  return character;
}

bool breaksLine(char32_t character) {
  return (character >= '\t' && character <= '\r') || character == 0x2028 || character == 0x2029;
}

bool isControl(char32_t character) {
  return character < 0x20 || (character >= 0x7F && character <= 0x9F);
}

bool overridesDirection(char32_t character) {
  return (character >= 0x202A && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
}

}  // namespace

std::u32string decodeUtf8(std::string_view text) {
  std::u32string characters;
  while (!text.empty()) characters += takeCharacter(text);
  return characters;
}

std::string encodeUtf8(std::u32string_view text) {
  std::string bytes;
  for (const char32_t character : text) {
    if (character < 0x80) {
      bytes += static_cast<char>(character);
      continue;
    }
    int trailing = character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
    bytes += static_cast<char>(0xFF80U >> trailing | character >> (6 * trailing));
    while (trailing-- > 0) bytes += static_cast<char>(0x80 | (character >> (6 * trailing) & 0x3F));
  }
  return bytes;
}

std::string printable(std::string_view text) {
  std::u32string kept;
  for (const char32_t character : decodeUtf8(text)) {
    if (overridesDirection(character)) continue;
    kept += breaksLine(character) ? U' ' : isControl(character) ? replacement : character;
  }
  return encodeUtf8(kept);
}

std::string quote(std::string_view text) {
  constexpr std::size_t longest = 40;
  std::u32string characters = decodeUtf8(printable(text));
  if (characters.size() > longest) characters = characters.substr(0, longest) + U"…";
  return '"' + encodeUtf8(characters) + '"';
}

std::string_view trim(std::string_view text) {
  constexpr std::string_view space = " \t\r\n";
  const auto first = text.find_first_not_of(space);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(space) - first + 1);
}

std::string lowerCase(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> pieces;
  for (;;) {
    const auto end = text.find_first_of(separators);
    pieces.push_back(text.substr(0, end));
    if (end == std::string_view::npos) return pieces;
    text.remove_prefix(end + 1);
  }
}

std::string listInWords(const std::vector<std::string>& items, std::string_view conjunction) {
  std::string list;
  for (std::size_t index = 0; index < items.size(); ++index) {
    if (index > 0) list += index + 1 == items.size() ? fmt::format(" {} ", conjunction) : ", ";
    list += items[index];
  }
  return list;
}

std::string listInWords(const std::vector<int>& numbers, std::string_view conjunction) {
  std::vector<std::string> items(numbers.size());
  std::transform(numbers.begin(), numbers.end(), items.begin(),
                 [](int number) { return std::to_string(number); });
  return listInWords(items, conjunction);
}

std::string countOf(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string durationInWords(std::chrono::seconds duration) {
  const auto minutes = floor<std::chrono::minutes>(duration);
  const auto seconds = (duration - minutes).count();
  if (minutes.count() == 0) return countOf(seconds, "second");
  return countOf(minutes.count(), "minute") + (seconds == 0 ? "" : " " + countOf(seconds, "second"));
}

}  // namespace tileturn

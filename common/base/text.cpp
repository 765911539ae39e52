#include "common/base/text.hpp"

#include <algorithm>
#include <cstdint>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>
#include <unicode/ustring.h>

namespace tileturn {
namespace {

// Marks that only lean one way are harmless, and Arabic and Hebrew names need them.
bool overridesDirection(UChar32 character) {
  const UCharDirection way = u_charDirection(character);
  return u_hasBinaryProperty(character, UCHAR_BIDI_CONTROL) != 0 && way != U_LEFT_TO_RIGHT &&
         way != U_RIGHT_TO_LEFT && way != U_RIGHT_TO_LEFT_ARABIC;
}

}  // namespace

bool isUtf8(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  u_strFromUTF8(nullptr, 0, nullptr, text.data(), static_cast<std::int32_t>(text.size()), &status);
  return status != U_INVALID_CHAR_FOUND;
}

std::u32string decodeUtf8(std::string_view text) {
  const auto units = icu::UnicodeString::fromUTF8(text);
  std::u32string characters;
  characters.reserve(units.length());
  for (std::int32_t index = 0; index < units.length(); index += U16_LENGTH(characters.back()))
    characters += static_cast<char32_t>(units.char32At(index));
  return characters;
}

std::string encodeUtf8(std::u32string_view text) {
  std::string bytes;
  icu::UnicodeString::fromUTF32(reinterpret_cast<const UChar32*>(text.data()),
                                static_cast<std::int32_t>(text.size()))
      .toUTF8String(bytes);
  return bytes;
}

std::string printable(std::string_view text) {
  std::u32string kept;
  for (const char32_t character : decodeUtf8(text)) {
    const auto code = static_cast<UChar32>(character);
    if (overridesDirection(code)) continue;
    const bool isControl = (U_GET_GC_MASK(code) & (U_GC_CC_MASK | U_GC_ZL_MASK | U_GC_ZP_MASK)) != 0;
    kept += !isControl ? character : u_isUWhiteSpace(code) != 0 ? U' ' : U'\uFFFD';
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

std::string comparable(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  std::string folded;
  static const icu::Normalizer2* const folding = icu::Normalizer2::getNFKCCasefoldInstance(status);
  folding->normalize(icu::UnicodeString::fromUTF8(text), status).toUTF8String(folded);
  std::u32string characters = decodeUtf8(folded);
  constexpr char32_t emptyBraille = U'\u2800';
  std::erase_if(characters, [](char32_t character) {
    return character == emptyBraille || u_isUWhiteSpace(static_cast<UChar32>(character)) != 0;
  });
  return encodeUtf8(characters);
}

bool isBlank(std::string_view text) {
  return comparable(text).empty();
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

}  // namespace tileturn

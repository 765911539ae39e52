#include "common/base/text_file.hpp"

#include <cstdint>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>

namespace tileturn {

std::string TextFileDecoder::decode(std::string_view block) {
  constexpr std::int32_t longestMark = 4;
  const auto length = static_cast<std::int32_t>(waiting_.append(block).size());
  const char* bytes = waiting_.data();
  UErrorCode status = U_ZERO_ERROR;
  if (!converter_) {
    if (length < longestMark && !block.empty()) return "";
    // With no name, ICU opens its default converter, which on Linux and macOS is always UTF-8.
    converter_.reset(ucnv_open(ucnv_detectUnicodeSignature(bytes, length, nullptr, &status), &status),
                     ucnv_close);
  }
  // A byte gives two units at most, and the last block may have left a character unfinished.
  std::u16string units(2 * waiting_.size() + longestMark, u'\0');
  char16_t* end = units.data();
  ucnv_toUnicode(converter_.get(), &end, end + units.size(), &bytes, bytes + length, nullptr,
                 static_cast<UBool>(block.empty()), &status);
  waiting_.clear();
  std::string text;
  icu::UnicodeString(units.data(), static_cast<std::int32_t>(end - units.data()))
      .findAndReplace(u"\uFEFF", u"")
      .toUTF8String(text);
  return text;
}

}  // namespace tileturn

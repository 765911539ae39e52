#include "common/base/text.hpp"

#include <gtest/gtest.h>

namespace tileturn {
namespace {

TEST(Utf8, RoundTripsEveryLength) {
  EXPECT_EQ(decodeUtf8("aé€😀"), U"aé€😀");
  EXPECT_EQ(encodeUtf8(U"aé€😀"), "aé€😀");
}

TEST(Utf8, ReplacesWhatIsMalformed) {
  EXPECT_EQ(decodeUtf8("a\xE2\x82"), U"a\uFFFD");                // Cut short.
  EXPECT_EQ(decodeUtf8("\xC0\xAF"), U"\uFFFD\uFFFD");            // Overlong.
  EXPECT_EQ(decodeUtf8("\xED\xA0\x80"), U"\uFFFD\uFFFD\uFFFD");  // A surrogate.
}

TEST(Printable, LeavesNothingForATerminalToObey) {
  EXPECT_EQ(printable("\x1b[2Ja\r\nb\u009bc"), "\uFFFD[2Ja  b\uFFFDc");
  EXPECT_EQ(printable(encodeUtf8(std::u32string{'a', 0x202E, 'b'})), "ab");
  EXPECT_EQ(printable(encodeUtf8(std::u32string{'a', 0x2066, 0x200F, 0x2028, 'b'})), "a\u200F b");
  EXPECT_EQ(printable("سارة 👩‍💻"), "سارة 👩‍💻");
}

TEST(Quote, CutsBetweenCharacters) {
  const std::string forty = encodeUtf8(std::u32string(40, U'€'));
  EXPECT_EQ(quote(forty + "€"), '"' + forty + "…\"");
}

}  // namespace
}  // namespace tileturn

#include <gtest/gtest.h>

#include "common/words/catalogue.hpp"
#include "common/words/phrase.hpp"

namespace tileturn {
namespace {

using namespace std::chrono_literals;

TEST(Words, ChooseTheirPlurals) {
  EXPECT_EQ(say(durationPhrase(1s)), "1 second");
  EXPECT_EQ(say(durationPhrase(0s)), "0 seconds");
  EXPECT_EQ(say(durationPhrase(90s)), "1 minute 30 seconds");
  EXPECT_EQ(say(durationPhrase(24h)), "1440 minutes");
}

TEST(Words, JoinAListAsItsNameSays) {
  const std::vector tiles{2, 4, 6};
  EXPECT_EQ(say("text.verbatim", {{"text", std::vector{2}}}), "2");
  EXPECT_EQ(say("text.verbatim", {{"text", tiles}}), "2, 4 and 6");
  EXPECT_EQ(say("answer.gap", {{"row", 1}, {"column", 2}, {"anyTile", tiles}}),
            "The gap is at row 1, column 2. 2, 4 or 6 can move into it.");
  EXPECT_EQ(say("answer.row", {{"number", 1}, {"eachTile", tiles}}), "Row 1: 2, 4, 6.");
}

TEST(Words, LeaveSomeonesTextAsItIs) {
  EXPECT_EQ(say(verbatim("{text} '{' # <b>é")), "{text} '{' # <b>é");
}

TEST(Words, FollowTheChosenLanguage) {
  EXPECT_FALSE(chooseLanguage("xx"));
  ASSERT_TRUE(chooseLanguage("en-XA"));
  EXPECT_EQ(say(durationPhrase(120s)), "2 ɱíñúţéš");
  ASSERT_TRUE(chooseLanguage("en"));
}

TEST(Words, JoinAPlainListWithTheLanguagesOwnComma) {
  const Phrase row = phrase("answer.row", {{"number", 1}, {"eachTile", std::vector{2, 4, 6}}});
  for (const auto& [tag, list] : {std::pair{"de-CH", "2, 4, 6"}, {"zh", "2、4、6"}, {"en", "2, 4, 6"}}) {
    ASSERT_TRUE(chooseLanguage(tag));
    EXPECT_NE(say(row).find(list), std::string::npos) << say(row);
  }
}

// The page's parser, which checks the catalogues, accepts some things that ICU does not.
TEST(Words, CanAllBeReadByIcu) {
  for (const Catalogue& catalogue : catalogues()) {
    ASSERT_TRUE(chooseLanguage(catalogue.language));
    for (const CatalogueEntry& entry : catalogue.entries)
      EXPECT_NE(say(std::string(entry.key), {}), entry.key) << catalogue.language;
  }
  chooseLanguage("en");
}

}  // namespace
}  // namespace tileturn

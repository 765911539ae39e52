#include <algorithm>
#include <deque>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <unicode/listformatter.h>
#include <unicode/localematcher.h>
#include <unicode/msgfmt.h>

#include "common/base/overloaded.hpp"
#include "common/base/text.hpp"
#include "common/words/catalogue.hpp"
#include "common/words/phrase.hpp"

namespace tileturn {
namespace {

using icu::UnicodeString;

UnicodeString unicode(std::string_view text) {
  return UnicodeString::fromUTF8({text.data(), static_cast<std::int32_t>(text.size())});
}

// Formats phrases in one language. ICU's formats are dear to make, and not safe to share between threads.
class Speaker {
 public:
  explicit Speaker(const Catalogue& catalogue)
      : catalogue_(catalogue), language_(std::string(catalogue.language).c_str()) {}

  // What a translation lacks is said in English.
  const CatalogueEntry* find(std::string_view key) const {
    for (const auto entries : {catalogue_.entries, catalogues().front().entries}) {
      const auto found = std::ranges::lower_bound(entries, key, {}, &CatalogueEntry::key);
      if (found != entries.end() && found->key == key) return &*found;
    }
    return nullptr;
  }

  UnicodeString format(const Phrase& phrase) {
    const CatalogueEntry* entry = find(phrase.key);
    if (entry == nullptr) return unicode(phrase.key);
    std::vector<UnicodeString> names;
    std::vector<icu::Formattable> values;
    for (const auto& [name, fact] : phrase.arguments) {
      names.push_back(unicode(name));
      const auto* number = std::get_if<std::int64_t>(&fact.value);
      values.push_back(number != nullptr ? icu::Formattable(*number) : icu::Formattable(textOf(fact, name)));
    }
    UErrorCode status = U_ZERO_ERROR;
    // English has no separators in its numbers, since programs read them in refusals.
    const auto make = [&] {
      return formats_
          .try_emplace(entry, unicode(entry->message), isEnglish() ? "en_US_POSIX" : language_, status)
          .first;
    };
    const icu::MessageFormat& message = (formats_.contains(entry) ? formats_.find(entry) : make())->second;
    UnicodeString text;
    message.format(names.data(), values.data(), static_cast<std::int32_t>(names.size()), text, status);
    return U_SUCCESS(status) != 0 ? text : unicode(phrase.key);
  }

 private:
  bool isEnglish() const { return catalogue_.language.starts_with("en"); }

  UnicodeString textOf(const Fact& fact, std::string_view name) {
    return std::visit(Overloaded{
                          [](std::int64_t number) { return unicode(std::to_string(number)); },
                          [](bool flag) { return unicode(flag ? "true" : "false"); },
                          [](const std::string& text) { return unicode(text); },
                          [&](const Fact::List& items) { return listOf(items, name); },
                          [&](const Phrase& phrase) { return format(phrase); },
                      },
                      fact.value);
  }

  // The argument's name says how its items are joined: see CONTRIBUTING.md.
  UnicodeString listOf(const Fact::List& items, std::string_view name) {
    std::vector<UnicodeString> texts;
    for (const Fact& item : items) texts.push_back(textOf(item, name));
    if (!name.starts_with("each"))
      return joined(texts, name.starts_with("any") ? ULISTFMT_TYPE_OR : ULISTFMT_TYPE_AND);
    // ICU has no style that is only commas in every language, so the comma is taken from a list that has one.
    const UnicodeString sample = joined({u"1", u"2", u"3"}, ULISTFMT_TYPE_AND);
    UnicodeString list;
    for (const UnicodeString& text : texts)
      list += &text == texts.data() ? text : sample.tempSubStringBetween(1, sample.indexOf(u'2')) + text;
    return list;
  }

  UnicodeString joined(const std::vector<UnicodeString>& texts, UListFormatterType type) {
    UErrorCode status = U_ZERO_ERROR;
    auto& joiner = joiners_[type];
    if (!joiner)
      joiner.reset(icu::ListFormatter::createInstance(isEnglish() ? "en_GB" : language_, type,
                                                      ULISTFMT_WIDTH_WIDE, status));
    UnicodeString list;
    if (joiner) joiner->format(texts.data(), static_cast<std::int32_t>(texts.size()), list, status);
    return list;
  }

  const Catalogue& catalogue_;
  icu::Locale language_;
  std::map<const CatalogueEntry*, icu::MessageFormat> formats_;
  std::map<UListFormatterType, std::unique_ptr<icu::ListFormatter>> joiners_;
};

std::mutex speaking;

std::size_t chosenLanguage = 0;

Speaker& speakerOf(std::size_t language) {
  static std::deque<Speaker> speakers(catalogues().begin(), catalogues().end());
  return speakers.at(language);
}

std::string sayIn(std::size_t language, const Phrase& phrase) {
  const std::scoped_lock lock(speaking);
  std::string text;
  speakerOf(language).format(phrase).toUTF8String(text);
  return text;
}

// Its place among the catalogues.
std::optional<std::size_t> languageFor(const icu::Locale& wanted) {
  UErrorCode status = U_ZERO_ERROR;
  static const icu::LocaleMatcher matcher = [&] {
    icu::LocaleMatcher::Builder offered;
    for (const Catalogue& catalogue : catalogues())
      offered.addSupportedLocale(std::string(catalogue.language).c_str());
    return offered.build(status);
  }();
  const auto match = matcher.getBestMatchResult(wanted, status);
  // ICU would also offer a language that speakers of the wanted one often know.
  if (match.getSupportedIndex() < 0 ||
      std::string_view(match.getSupportedLocale()->getLanguage()) != wanted.getLanguage())
    return std::nullopt;
  return match.getSupportedIndex();
}

icu::Locale localeOf(std::string_view tag) {
  return icu::Locale::createCanonical(std::string(tag).c_str());
}

}  // namespace

std::string say(const Phrase& phrase) {
  return sayIn(chosenLanguage, phrase);
}

std::vector<std::string> sayInEveryLanguage(const Phrase& phrase) {
  std::vector<std::string> texts(catalogues().size());
  for (std::size_t language = 0; language < texts.size(); ++language)
    texts[language] = sayIn(language, phrase);
  return texts;
}

// Browsers list them in order of preference.
Saying sayToReaderOf(std::string_view languages, const Phrase& phrase) {
  constexpr std::size_t longestRead = 200;
  std::optional<std::size_t> found;
  for (const std::string_view wish : split(languages.substr(0, longestRead), ",")) {
    if (!found) found = languageFor(localeOf(trim(wish.substr(0, wish.find(';')))));
  }
  return {catalogues()[found.value_or(0)].language, sayIn(found.value_or(0), phrase)};
}

std::string say(std::string key, Arguments arguments) {
  return say(phrase(std::move(key), std::move(arguments)));
}

bool isInCatalogue(std::string_view key) {
  return speakerOf(chosenLanguage).find(key) != nullptr;
}

bool chooseLanguage(std::string_view tag) {
  const icu::Locale wanted = localeOf(tag);
  const auto language = languageFor(wanted);
  // No terminal can be relied on to shape and order such a script.
  if (language && wanted.isRightToLeft() == 0) chosenLanguage = *language;
  return language.has_value();
}

}  // namespace tileturn

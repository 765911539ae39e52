#include <algorithm>
#include <map>
#include <memory>
#include <mutex>
#include <unicode/listformatter.h>
#include <unicode/localematcher.h>
#include <unicode/msgfmt.h>

#include "common/base/overloaded.hpp"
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

std::unique_ptr<Speaker>& speaker() {
  static auto chosen = std::make_unique<Speaker>(catalogues().front());
  return chosen;
}

}  // namespace

std::string say(const Phrase& phrase) {
  const std::scoped_lock lock(speaking);
  std::string text;
  speaker()->format(phrase).toUTF8String(text);
  return text;
}

std::string say(std::string key, Arguments arguments) {
  return say(phrase(std::move(key), std::move(arguments)));
}

bool isInCatalogue(std::string_view key) {
  return speaker()->find(key) != nullptr;
}

bool chooseLanguage(std::string_view tag) {
  const icu::Locale wanted = icu::Locale::createCanonical(std::string(tag).c_str());
  icu::LocaleMatcher::Builder offered;
  for (const Catalogue& catalogue : catalogues())
    offered.addSupportedLocale(std::string(catalogue.language).c_str());
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocaleMatcher matcher = offered.build(status);
  const auto match = matcher.getBestMatchResult(wanted, status);
  // ICU would also offer a language that speakers of the wanted one often know.
  if (match.getSupportedIndex() < 0 ||
      std::string_view(match.getSupportedLocale()->getLanguage()) != wanted.getLanguage())
    return false;
  // No terminal can be relied on to shape and order such a script.
  if (wanted.isRightToLeft() == 0)
    speaker() = std::make_unique<Speaker>(catalogues()[match.getSupportedIndex()]);
  return true;
}

}  // namespace tileturn

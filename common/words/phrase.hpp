#pragma once

#include <chrono>
#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

#include "common/base/spelling.hpp"

namespace tileturn {

struct Argument;
using Arguments = std::vector<Argument>;

// Something to say, in no language yet: a key of words/en.json, and the facts that its message names.
struct Phrase {
  // Clang cannot define these here, before Argument is complete.
  Phrase();
  Phrase(const Phrase&);
  Phrase(Phrase&&) noexcept;
  Phrase& operator=(const Phrase&);
  Phrase& operator=(Phrase&&) noexcept;
  ~Phrase();

  Phrase(std::string key, Arguments arguments);

  std::string key;
  Arguments arguments;
  bool operator==(const Phrase&) const;
};

// A flag or an enum is there to be chosen on with `select`.
struct Fact {
  using List = std::vector<Fact>;

  Fact(std::integral auto number) : value(static_cast<std::int64_t>(number)) {}
  Fact(bool flag) : value(flag) {}
  Fact(const char* text) : value(std::string(text)) {}
  Fact(std::string_view text) : value(std::string(text)) {}
  Fact(std::string text) : value(std::move(text)) {}
  Fact(Phrase phrase) : value(std::move(phrase)) {}

  template <typename Enum, typename = std::enable_if_t<std::is_enum_v<Enum>>>
  Fact(Enum choice) : Fact(spell(choice)) {}

  template <typename Item>
  Fact(const std::vector<Item>& items) : value(List(items.begin(), items.end())) {}

  // Inlined wherever something is said, these slow the build.
  Fact(const Fact&);
  Fact(Fact&&) noexcept;
  Fact& operator=(const Fact&);
  Fact& operator=(Fact&&) noexcept;
  ~Fact();

  std::variant<std::int64_t, bool, std::string, List, Phrase> value;
  bool operator==(const Fact&) const;
};

struct Argument {
  std::string name;
  Fact fact;
  bool operator==(const Argument&) const = default;
};

inline Phrase phrase(std::string key, Arguments arguments = {}) {
  return {std::move(key), std::move(arguments)};
}

// Text that is in its final words already, as from a server newer than this program.
Phrase verbatim(std::string text);

// Two whole sentences.
Phrase followedBy(Phrase first, Phrase second);

// "1 minute 30 seconds".
Phrase durationPhrase(std::chrono::seconds duration);

// In this program's language, which is English until another is chosen.
std::string say(const Phrase& phrase);
std::string say(std::string key, Arguments arguments);
inline std::string say(const char* key) {
  return say(key, {});
}

std::vector<std::string> sayInEveryLanguage(const Phrase& phrase);

// In the first language of an Accept-Language header that there is a catalogue for, or else in English.
struct Saying {
  std::string_view language;
  std::string text;
};
Saying sayToReaderOf(std::string_view languages, const Phrase& phrase);

bool isInCatalogue(std::string_view key);

// Before any thread says anything. It takes a locale's name too. False if there is no such language.
bool chooseLanguage(std::string_view tag);

}  // namespace tileturn

#include "common/words/phrase.hpp"

#include <algorithm>

namespace tileturn {

Phrase::Phrase(std::string key, Arguments arguments) : key(std::move(key)), arguments(std::move(arguments)) {
  std::ranges::sort(this->arguments, {}, &Argument::name);  // So that one that has travelled is still equal.
}

Phrase::Phrase() = default;
Phrase::Phrase(const Phrase&) = default;
Phrase::Phrase(Phrase&&) noexcept = default;
Phrase& Phrase::operator=(const Phrase&) = default;
Phrase& Phrase::operator=(Phrase&&) noexcept = default;
Phrase::~Phrase() = default;

Fact::Fact(const Fact&) = default;
Fact::Fact(Fact&&) noexcept = default;
Fact& Fact::operator=(const Fact&) = default;
Fact& Fact::operator=(Fact&&) noexcept = default;
Fact::~Fact() = default;

bool Phrase::operator==(const Phrase&) const = default;

// Clang 14 crashes on a defaulted one.
bool Fact::operator==(const Fact& other) const {
  return value == other.value;
}

Phrase verbatim(std::string text) {
  return phrase("text.verbatim", {{"text", std::move(text)}});
}

Phrase followedBy(Phrase first, Phrase second) {
  return phrase("text.twoSentences", {{"first", std::move(first)}, {"second", std::move(second)}});
}

Phrase durationPhrase(std::chrono::seconds duration) {
  const auto minutes = floor<std::chrono::minutes>(duration);
  const Argument inMinutes{"minutes", minutes.count()};
  const Argument inSeconds{"seconds", (duration - minutes).count()};
  if (minutes.count() == 0) return phrase("duration.seconds", {inSeconds});
  if (minutes == duration) return phrase("duration.minutes", {inMinutes});
  return phrase("duration.minutesAndSeconds", {inMinutes, inSeconds});
}

}  // namespace tileturn

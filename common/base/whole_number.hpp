#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace tileturn {

// The number, if the text is nothing else and it is within the bounds.
inline std::optional<int> readWholeNumber(std::string_view text, int least, int most) {
  int number = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  if (error != std::errc() || stop != end || number < least || number > most) return std::nullopt;
  return number;
}

}  // namespace tileturn

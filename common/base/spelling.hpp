#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace tileturn {

// An enum that appears in text has a `spellings(Enum)` beside it, listing its values' names in order.
template <typename... Names>
constexpr std::array<std::string_view, sizeof...(Names)> spelled(Names... names) {
  return {names...};
}

template <typename Enum>
constexpr std::string_view spell(Enum value) {
  return spellings(value).at(static_cast<std::size_t>(value));
}

template <typename Enum>
constexpr std::optional<Enum> fromSpelling(std::string_view name) {
  constexpr auto names = spellings(Enum{});
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (names[index] == name) return static_cast<Enum>(index);
  }
  return std::nullopt;
}

}  // namespace tileturn

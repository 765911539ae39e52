#pragma once

#include <algorithm>

#include "protocol/choices.hpp"

namespace tileturn::client {

enum class Level { gentle, steady, tough, fiendish };
constexpr auto spellings(Level) {
  return spelled("gentle", "steady", "tough", "fiendish");
}

inline protocol::AtDistance puzzleAt(Level level, int size) {
  const auto [gentle, steady, tough, fiendish] =
      std::ranges::find(protocol::choices().sizes, size, &protocol::SizeChoice::size)->levels;
  return {std::array{gentle, steady, tough, fiendish}.at(static_cast<std::size_t>(level))};
}

}  // namespace tileturn::client

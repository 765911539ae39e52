#pragma once

#include <cstdlib>
#include <string>
#include <string_view>

#include "common/base/text.hpp"

// Each target gives the same bytes to a family of parsers, and aborts if one breaks its promise.
namespace tileturn::fuzz {

void notation(std::string_view bytes);
void messages(std::string_view bytes);
void records(std::string_view bytes);
void lines(std::string_view bytes);

inline void require(bool holds) {
  if (!holds) std::abort();
}

inline void requireFitToShow(const std::string& message) {
  require(!message.empty() && printable(message) == message);
}

}  // namespace tileturn::fuzz

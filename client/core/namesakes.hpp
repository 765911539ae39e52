#pragma once

#include <string>
#include <string_view>

namespace tileturn::client {

// The "(2)" of "Sam (2)". Empty if there is none.
inline std::string_view namesakeNumber(std::string_view shown) {
  const auto open = shown.rfind(" (");
  if (open == std::string_view::npos || !shown.ends_with(')')) return {};
  const std::string_view digits = shown.substr(open + 2, shown.size() - open - 3);
  const bool isNumber = !digits.empty() && digits.find_first_not_of("0123456789") == std::string_view::npos;
  return isNumber ? shown.substr(open + 1) : std::string_view();
}

// What to sit down under, to stay the same person. A number that they typed themselves is part of the name.
inline std::string nameAsGiven(const std::string& shown, std::string_view typed) {
  const auto number = namesakeNumber(shown).size();
  return number == 0 || shown == typed ? shown : shown.substr(0, shown.size() - number - 1);
}

}  // namespace tileturn::client

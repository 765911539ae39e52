#include "client/terminal/arguments.hpp"

#include <algorithm>

#include "common/base/text.hpp"
#include "common/base/whole_number.hpp"

namespace tileturn::client {

Words::Words(std::string_view text) {
  text = trim(text);
  const auto end = std::min(text.find_first_of(" \t\n"), text.size());
  first = lowerCase(text.substr(0, end));
  rest = trim(text.substr(end));
}

std::optional<int> readCount(std::string_view text) {
  constexpr int highest = 999'999;
  return readWholeNumber(text, 0, highest);
}

}  // namespace tileturn::client

#pragma once

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "common/base/spelling.hpp"
#include "common/base/text.hpp"
#include "common/base/whole_number.hpp"

// Flags whose errors name the flag, the value and what would do.
namespace tileturn::client {

using Text = const std::string&;

inline CLI::Option* addOption(CLI::App& command, Text flag, Text placeholder, Text help,
                              const std::function<void(Text)>& take) {
  return command.add_option_function<std::string>(flag, take, help)->type_name(placeholder);
}

template <typename Enum, typename Target>
CLI::Option* addChoice(CLI::App& command, Text flag, Text help, Target& target) {
  constexpr auto spelled = spellings(Enum{});
  const std::vector<std::string> names(spelled.begin(), spelled.end());
  return addOption(command, flag, fmt::format("{}", fmt::join(names, "|")), help, [=, &target](Text text) {
    const auto choice = fromSpelling<Enum>(lowerCase(text));
    if (!choice) {
      throw CLI::ValidationError(
          fmt::format("{} must be {}, not {}.", flag, listInWords(names, "or"), quote(text)));
    }
    target = *choice;
  });
}

inline int numberFor(Text flag, Text text, int least, int most) {
  if (const auto number = readWholeNumber(text, least, most)) return *number;
  throw CLI::ValidationError(
      fmt::format("{} must be a whole number from {} to {}, not {}.", flag, least, most, quote(text)));
}

}  // namespace tileturn::client

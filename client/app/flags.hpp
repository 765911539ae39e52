#pragma once

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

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
      throw CLI::ValidationError(fmt::format("{} must be {} or {}, not {}.", flag,
                                             fmt::join(names.begin(), names.end() - 1, ", "), names.back(),
                                             quote(text)));
    }
    target = *choice;
  });
}

// Each is what follows the program's name, and what that does.
inline void addExamples(CLI::App& command,
                        std::initializer_list<std::pair<const char*, const char*>> examples) {
  std::string text = "Examples:\n";
  for (const auto& [words, effect] : examples) text += fmt::format("  tileturn {:<38} # {}\n", words, effect);
  command.footer(
      text + "\nA flag can also be set in the environment: --host-token as TILETURN_HOST_TOKEN, and so on.");
}

inline int numberFor(Text flag, Text text, int least, int most) {
  if (const auto number = readWholeNumber(text, least, most)) return *number;
  throw CLI::ValidationError(
      fmt::format("{} must be a whole number from {} to {}, not {}.", flag, least, most, quote(text)));
}

// `As` is what the number becomes, such as seconds.
template <typename As = int, typename Target>
CLI::Option* addNumber(CLI::App& command, Text flag, Text placeholder, Text help, Target& target, int most,
                       int least = 1) {
  return addOption(command, flag, placeholder, help,
                   [=, &target](Text text) { target = As(numberFor(flag, text, least, most)); });
}

}  // namespace tileturn::client

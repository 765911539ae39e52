#pragma once

#include <CLI/CLI.hpp>
#include <cstdlib>
#include <unistd.h>

#include "common/base/text.hpp"

// CLI11 is slow to compile, so this folder is headers, for the sources that include it anyway.
namespace tileturn::flags {

constexpr std::string_view variablePrefix = "TILETURN_";

// Those of its groups too.
inline std::vector<const CLI::Option*> optionsOf(const CLI::App& command) {
  std::vector<const CLI::Option*> options = command.get_options();
  for (const CLI::App* group :
       command.get_subcommands([](const CLI::App* each) { return each->get_name().empty(); })) {
    for (const CLI::Option* option : group->get_options()) {
      if (option != group->get_help_ptr()) options.push_back(option);
    }
  }
  return options;
}

// --keep-days has TILETURN_KEEP_DAYS. Empty for what is no setting.
inline std::string variableOf(const CLI::Option& option) {
  const std::string name = option.get_lnames().empty() ? "" : option.get_lnames().front();
  if (name.empty() || name == "help" || name == "version" || name == "manual") return "";
  std::string variable(variablePrefix);
  for (const char letter : name) variable += letter == '-' ? '_' : static_cast<char>(std::toupper(letter));
  return variable;
}

// The names of those that are set, and look like the command's own but belong to no flag of it.
inline std::vector<std::string> strayVariables(const CLI::App& command) {
  const std::vector<const CLI::Option*> options = optionsOf(command);
  std::vector<std::string> strays;
  for (const char* const* entry = environ; *entry != nullptr; ++entry) {
    const std::string_view name = split(*entry, "=").front();
    const auto isItsFlag = [&](const CLI::Option* option) { return variableOf(*option) == name; };
    if (name.starts_with(variablePrefix) && std::none_of(options.begin(), options.end(), isItsFlag))
      strays.emplace_back(name);
  }
  return strays;
}

// Any flag that the command line leaves out is taken from its variable, unless that is empty. CLI11's own way
// of doing so passes over a wrong value in silence, from version 2.3 on.
inline void parseWithEnvironment(CLI::App& app, int argc, const char* const* argv) {
  std::vector<std::string> arguments(argv + 1, argv + argc);
  const auto named = std::as_const(app).get_subcommands([&](const CLI::App* command) {
    return !arguments.empty() && !command->get_name().empty() && command->get_name() == arguments.front();
  });
  std::vector<std::string> added;
  std::vector<const CLI::Option*> taken;
  for (const CLI::Option* option : optionsOf(named.empty() ? app : *named.front())) {
    const char* value = std::getenv(variableOf(*option).c_str());
    const std::string flag = option->get_name();
    const auto isGiven = [&](const std::string& argument) {
      return (argument + '=').starts_with(flag + '=');
    };
    if (value == nullptr || *value == '\0' || std::any_of(arguments.begin(), arguments.end(), isGiven))
      continue;
    const bool isList = option->get_multi_option_policy() == CLI::MultiOptionPolicy::TakeAll;
    for (const std::string_view item : split(value, isList ? ", " : "")) {
      if (!item.empty()) added.push_back(flag + '=' + std::string(item));
    }
    taken.push_back(option);
  }
  arguments.insert(arguments.begin() + std::ssize(named), added.begin(), added.end());
  std::reverse(arguments.begin(), arguments.end());
  try {
    app.parse(arguments);
  } catch (const CLI::ParseError& error) {
    for (const CLI::Option* option : taken) {
      if (std::string_view(error.what()).find(option->get_name()) != std::string_view::npos)
        throw CLI::ValidationError(std::string(error.what()) + " (from " + variableOf(*option) + ")");
    }
    throw;
  }
}

}  // namespace tileturn::flags

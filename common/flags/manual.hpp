#pragma once

#include <fmt/format.h>

#include "common/flags/environment.hpp"

namespace tileturn::flags {

inline std::string roff(std::string_view text) {
  std::string escaped = "\\&";
  for (const char32_t letter : decodeUtf8(text)) {
    if (letter == '-' || letter == '\\') escaped += '\\';
    escaped += letter > '~' ? fmt::format("\\[u{:04X}]", static_cast<unsigned>(letter))
                            : std::string(1, static_cast<char>(letter));
  }
  return escaped;
}

inline std::string optionsInRoff(const CLI::App& command) {
  std::string text;
  for (const CLI::Option* option : optionsOf(command)) {
    if (option->get_group().empty() || (option == command.get_help_ptr() && command.get_parent() != nullptr))
      continue;
    const std::string type = option->get_expected_max() > 0 ? option->get_type_name() : "";
    const std::string standard = type.empty() ? "" : option->get_default_str();
    text += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}{}\n", roff(option->get_name()),
                        roff(split(type, ":").front()), roff(option->get_description()),
                        standard.empty() ? "" : " (" + roff(standard) + ")");
  }
  return text;
}

// Adds a hidden --manual, which installing runs, so that a man page cannot fall behind its flags. It is
// thrown as a version is. `more` is in roff.
inline void offerManual(CLI::App& app, std::string_view more) {
  const auto write = [&app, more] {
    const auto commands =
        std::as_const(app).get_subcommands([](const CLI::App* each) { return !each->get_name().empty(); });
    std::string text =
        fmt::format(".TH {0} 1 \"\" \"Tileturn " TILETURN_VERSION
                    "\"\n.SH NAME\n{0} \\- {1}\n.SH SYNOPSIS\n\\fB{0}\\fR {2}[flags]\n.SH OPTIONS\n{3}",
                    app.get_name(), roff(app.get_description()), commands.empty() ? "" : "\\fICOMMAND\\fR ",
                    optionsInRoff(app));
    if (!commands.empty()) text += ".SH COMMANDS\n";
    for (const CLI::App* command : commands)
      text += fmt::format(".SS {}\n{}\n{}", command->get_name(), roff(command->get_description()),
                          optionsInRoff(*command));
    text +=
        ".SH ENVIRONMENT\nA flag that is not given is read from its variable: \\fB\\-\\-some\\-flag\\fR from "
        "TILETURN_SOME_FLAG.\n";
    throw CLI::CallForVersion(text.append(more), 0);
  };
  app.add_flag_callback("--manual", write)->group("");
}

}  // namespace tileturn::flags

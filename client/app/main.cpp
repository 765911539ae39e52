#include <algorithm>
#include <clocale>
#include <cstdio>
#include <cstring>
#include <exception>
#include <fcntl.h>
#include <iostream>
#include <unistd.h>

#include "client/app/command_line.hpp"
#include "client/app/visit.hpp"
#include "client/core/seat_memory.hpp"
#include "client/terminal/lettering.hpp"
#include "common/base/overloaded.hpp"

namespace {

using namespace tileturn::client;

// A closed standard stream would otherwise lend its number to the first socket.
void fillClosedStreams() {
  for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; ++stream) {
    if (::fcntl(stream, F_GETFD) == -1) ::open("/dev/null", O_RDWR);
  }
}

// Links, tokens and passwords would otherwise show in every user's `ps` for the whole visit.
void wipeArguments(int argc, char** argv) {
  const std::string_view first = argc > 1 ? argv[1] : "";
  const bool isCommand = first == "play" || first == "join" || first == "delete";
  for (int index = isCommand ? 2 : 1; index < argc; ++index)
    std::fill_n(argv[index], std::strlen(argv[index]), '\0');
}

Exit print(const PrintCommand& command) {
  std::cout << command.text;
  return {};
}

Exit listTimes(const TimesCommand& command) {
  const SoloTimes times(seatFolder());
  if (command.clear && !times.clear()) return Exit::failure(tileturn::say("terminal.times.stuck"));
  const Report report =
      command.clear ? Report{{tileturn::say("terminal.times.cleared")}} : timesReport(times.all());
  for (const std::string& sentence : report.sentences)
    std::cout << spelledFor(localeCharset(), sentence) << '\n';
  return {};
}

Exit useTool(const tileturn::tools::Command& command) {
  const auto failure = std::visit([](const auto& tool) { return tileturn::tools::run(tool); }, command);
  if (failure) return Exit::failure(*failure);
  return std::fflush(stdout) == 0 && std::ferror(stdout) == 0
             ? Exit{}
             : Exit::failure(tileturn::say("tool.cannotWrite"));
}

Exit run(int argc, char** argv) try {
  const auto invocation = readCommandLine(argc, argv);
  if (!invocation) return {Exit::badUsage, invocation.error()};
  if (!std::holds_alternative<tileturn::tools::Command>(*invocation)) wipeArguments(argc, argv);
  return std::visit(tileturn::Overloaded{
                        [](const PlayCommand& command) { return play(command); },
                        [](const JoinCommand& command) { return join(command); },
                        [](const DeleteCommand& command) { return erase(command); },
                        [](const TimesCommand& command) { return listTimes(command); },
                        [](const tileturn::tools::Command& command) { return useTool(command); },
                        [](const PrintCommand& command) { return print(command); },
                    },
                    *invocation);
} catch (const std::exception& error) {
  return Exit::failure(error.what());
}

}  // namespace

int main(int argc, char** argv) {
  fillClosedStreams();
  std::setlocale(LC_CTYPE, "");
  const Exit exit = run(argc, argv);
  if (!exit.message.empty()) std::cerr << "tileturn: " << spelledFor(localeCharset(), exit.message) << '\n';
  if (exit.status == Exit::badUsage)
    std::cerr << "Run tileturn --help for the commands, or tileturn COMMAND --help.\n";
  return exit.status;
}

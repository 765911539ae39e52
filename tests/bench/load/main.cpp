// Plays legal games against a server on this machine, checks every delivery, and prints what it cost as JSON.
#include <algorithm>
#include <cstdio>
#include <ctime>
#include <fmt/format.h>
#include <fstream>
#include <map>

#include "common/base/whole_number.hpp"
#include "tests/bench/load/crowd.hpp"

namespace tileturn::load {
namespace {

using std::chrono::milliseconds;

struct Setting {
  int value;
  int most;
  const char* meaning;
};

std::map<std::string, Setting> settingsFrom(std::span<char*> arguments) {
  std::map<std::string, Setting> settings{
      {"port", {0, 65'535, "the server's, on 127.0.0.1"}},
      {"pid", {0, 1 << 30, "the server's, to measure its processor time and memory"}},
      {"colyseus", {0, 1, "1 to speak its protocol"}},
      {"rooms", {250, 10'000, "of four players each"}},
      {"spectators", {0, 10'000, "in the first room"}},
      {"votes", {0, 1, "1 for each spectator to vote on every board"}},
      {"intervalMs", {0, 60'000, "between a room's moves; 0 for as soon as it can"}},
      {"settleMs", {500, 60'000, "idle, before memory is read"}},
      {"warmUpMs", {1000, 60'000, "of play that is not counted"}},
      {"playMs", {3000, 600'000, "of play that is"}},
  };
  for (const std::string_view argument : arguments) {
    const std::size_t sign = argument.find('=');
    const auto named = settings.find(std::string(argument.substr(0, sign)));
    const auto value = named == settings.end()
                           ? std::nullopt
                           : readWholeNumber(argument.substr(sign + 1), 0, named->second.most);
    if (!value) {
      std::string usage = fmt::format("{} is not NAME=NUMBER with one of:", argument);
      for (const auto& [name, setting] : settings)
        usage += fmt::format("\n  {}={} (0 to {}): {}", name, setting.value, setting.most, setting.meaning);
      throw std::invalid_argument(usage);
    }
    named->second.value = *value;
  }
  return settings;
}

// Of all its threads, in the kernel too.
double processorMicroseconds(int pid) {
  clockid_t clock = 0;
  timespec used{};
  if (clock_getcpuclockid(pid, &clock) != 0 || clock_gettime(clock, &used) != 0)
    throw std::runtime_error("there is no process with that pid");
  return static_cast<double>(used.tv_sec) * 1e6 + static_cast<double>(used.tv_nsec) / 1e3;
}

double residentKibibytes(int pid) {
  std::ifstream status(fmt::format("/proc/{}/status", pid));
  double kibibytes = 0;
  for (std::string word; status >> word;) {
    if (word == "VmRSS:" && status >> kibibytes) return kibibytes;
  }
  throw std::runtime_error("give the server's pid");
}

std::string percentiles(std::vector<Clock::duration>& delays) {
  if (delays.empty()) return "null";
  std::sort(delays.begin(), delays.end());
  const auto at = [&](std::size_t perMille) {
    return std::chrono::duration<double, std::milli>(delays[(delays.size() - 1) * perMille / 1000]).count();
  };
  return fmt::format(R"({{"deliveries":{},"p50Ms":{},"p99Ms":{},"maxMs":{}}})", delays.size(), at(500),
                     at(990), at(1000));
}

void measure(const std::map<std::string, Setting>& settings) {
  const auto the = [&](const char* name) { return settings.at(name).value; };
  const auto per = [](double amount, std::int64_t count) {
    return count == 0 ? "null" : std::to_string(amount / static_cast<double>(count));
  };
  const int pid = the("pid");
  const double emptyKibibytes = residentKibibytes(pid);
  Crowd crowd(Dialect(the("port"), the("colyseus") == 1), the("votes") == 1);
  crowd.addRooms(the("rooms"));
  crowd.addSpectatorsToFirstRoom(the("spectators"));
  crowd.idle(milliseconds(the("settleMs")));
  const double kibibytes = residentKibibytes(pid) - emptyKibibytes;

  const milliseconds interval(the("intervalMs"));
  const std::int64_t earlierMoves = crowd.play(milliseconds(the("warmUpMs")), interval).moves;
  const double began = processorMicroseconds(pid);
  Tally tally = crowd.play(milliseconds(the("playMs")), interval);
  const double microseconds = processorMicroseconds(pid) - began;

  fmt::print(R"({{"usPerMove":{},"kbPerConnection":{},"movesPerSecond":{},"bytesPerUpdate":{},)"
             R"("allMoves":{},"players":{},"spectators":{}}})"
             "\n",
             per(microseconds, tally.moves), per(kibibytes, the("rooms") * Game::seats + the("spectators")),
             per(1000 * static_cast<double>(tally.moves), the("playMs")),
             per(static_cast<double>(tally.deliveredBytes), std::ssize(tally.playerDelays)),
             earlierMoves + tally.moves, percentiles(tally.playerDelays), percentiles(tally.spectatorDelays));
}

}  // namespace
}  // namespace tileturn::load

int main(int argc, char** argv) try {
  using namespace tileturn::load;
  raiseOpenFileLimit();
  measure(settingsFrom({argv + 1, argv + argc}));
} catch (const std::exception& error) {
  std::fprintf(stderr, "load: %s\n", error.what());
  return 1;
}

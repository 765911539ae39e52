#include "server/app/options.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <thread>

namespace tileturn::app {
namespace {

constexpr int mostThreads = 256;
constexpr int mostDefaultThreads = 8;

std::string checkPublicUrl(std::string& url) {
  while (url.ends_with('/')) url.pop_back();
  const bool isAddress = url.starts_with("http://") || url.starts_with("https://");
  if (isAddress && url.find_first_of(" ?#") == std::string::npos) return "";
  return "it must be an address like https://example.org/tiles";
}

}  // namespace

Result<Options, int> parseOptions(int argc, const char* const* argv) {
  const int cores = std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, mostDefaultThreads);
  Options options;
  options.server.threads = options.solverThreads = cores;

  CLI::App app("Serves Tileturn: sliding puzzles, solved together.", "tileturn-server");
  app.set_version_flag("--version", "tileturn-server " TILETURN_VERSION);
  app.option_defaults()->always_capture_default()->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
  app.add_option("--address", options.server.address,
                 "Where to listen; 0.0.0.0 opens it to the local network");
  app.add_option("--port", options.server.port, "0 picks a free port")->check(CLI::Range(0, 65535));
  app.add_option("--db", options.database,
                 "The SQLite file (default: tileturn/rooms.db in your data folder)");
  app.add_option("--public-url", options.server.publicUrl,
                 "The address that invitations give, behind a proxy")
      ->transform(CLI::Validator(checkPublicUrl, "URL"));
  app.add_flag("--private-logs", options.server.privateLogs,
               "Give a room's logs only to its members and host");
  app.add_option("--threads", options.server.threads, "Threads that run rooms")
      ->check(CLI::Range(1, mostThreads));
  app.add_option("--solver-threads", options.solverThreads, "Threads that work out hints")
      ->check(CLI::Range(1, mostThreads));
  app.add_option("--log-level", options.logLevel, "debug adds every move")
      ->check(CLI::IsMember({"debug", "info", "warn", "error"}));
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : 2;
  }
  return options;
}

}  // namespace tileturn::app

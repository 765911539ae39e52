#include <csignal>
#include <cstdio>
#include <spdlog/spdlog.h>

#include "common/base/text.hpp"
#include "common/solver/fifteen/table_cache.hpp"
#include "server/app/chores.hpp"
#include "server/app/logging.hpp"
#include "server/app/system.hpp"
#include "server/solving/solver_pool.hpp"
#include "server/store/log.hpp"

namespace tileturn::app {
namespace {

std::string directions(const net::Server& server) {
  const net::Reachability& reach = server.reach();
  if (reach.publicUrl) return fmt::format("Players open {}", *reach.publicUrl);
  if (reach.localNetworkUrl) {
    return fmt::format("Open http://localhost:{} to play. Others on your network open {}", server.port(),
                       *reach.localNetworkUrl);
  }
  if (!reach.loopbackOnly) return "Open that address to play.";
  return fmt::format(
      "Open that address to play. Only this machine can reach it.\n"
      "  For others on your network, start it with --address 0.0.0.0 and send them to http://{}:{}",
      net::localNetworkAddress().value_or("THIS-MACHINE"), server.port());
}

std::string keeping(std::optional<engine::Millis> time) {
  if (!time) return "for good";
  return fmt::format("for {} after their last change", counted(*time / std::chrono::days(1), "day"));
}

std::optional<solver::FifteenTables> loadTables(const std::stop_token& stop) {
  const auto report = [](const std::string& sentence, bool isFault) {
    spdlog::log(isFault ? spdlog::level::warn : spdlog::level::debug, "{}", sentence);
  };
  return solver::cachedTables(solver::TableSize::standard, solver::defaultCacheFolder(), report, stop);
}

// Some files are set aside, so that the database always has its own and a refusal can still be given.
int connectionsPossible(const net::ServerOptions& options) {
  constexpr int ownFiles = 24;
  constexpr int filesOfThread = 4;
  const std::int64_t files = raiseOpenFileLimit();
  const std::int64_t spare =
      files - ownFiles - std::int64_t{filesOfThread} * options.threads - net::Admission::mostBeingRefused;
  const auto connections = static_cast<int>(std::max(spare, files / 4));
  if (connections >= options.admission.connections) return options.admission.connections;
  spdlog::info("taking at most {} connections, since the system allows {} open files", connections, files);
  return connections;
}

int serve(Options options, const DatabaseChoice& database) {
  // No reason to refuse, since the client and container hosts set such variables too.
  for (const std::string& name : options.strayVariables)
    spdlog::warn("{} is ignored, since the server has no flag of that name", printable(name));
  options.server.admission.connections = connectionsPossible(options.server);

  // In this order, the threads of the log and the solver end before the loops that they answer to.
  engine::Metrics metrics;
  SystemEntropy entropy;
  const auto listening = net::Server::listen(options.server);
  if (!listening) return fail(listening.error());
  net::Server& server = **listening;
  metrics.connectionLimit = options.server.admission.connections;
  metrics.roomLimit = options.server.creation.rooms;
  auto opened =
      database.open({options.nodeAddress.value_or(server.addressForOtherNodes()), server.port()}, metrics);
  if (!opened) return fail(opened.error());
  store::Log log(std::move(*opened), {options.server.roomsKeptFor}, metrics);
  solving::SolverPool solver({.threads = options.solverThreads, .loadTables = loadTables}, entropy, metrics);

  fmt::print(
      "Tileturn is listening on {}\n  {}\n  Rooms are kept in {}, {}.\n  {}\n  Ctrl-C stops the server.\n",
      server.url(), directions(server), database.name(), keeping(options.server.roomsKeptFor),
      options.server.creation.password ? "Making a room needs the password."
                                       : "Anyone who can reach it can make a room.");
  std::fflush(stdout);
  tellSystemdReady();

  const net::Services services{.log = log,
                               .retention = log,
                               .solver = solver,
                               .entropy = entropy,
                               .metrics = metrics,
                               .uptime = [&] { return log.uptime(); },
                               .stopCounting = [&] { log.stopCounting(); },
                               .databaseFailure = [&] { return log.failure(); },
                               .cluster = log.cluster()};
  server.run(services, [&] { log.keepUp(metrics.rooms > 0); });
  return 0;
}

}  // namespace
}  // namespace tileturn::app

int main(int argc, char** argv) {
  using namespace tileturn::app;
  try {
    const auto options = parseOptions(argc, argv);
    if (!options) return options.error();
    startLogging(*options);
    // A closed pipe or a file at its size limit is an error to report, not a reason to die.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    const auto database = DatabaseChoice::of(*options);
    if (!database) return fail(database.error(), wrongFlagStatus);
    if (const auto status = doChore(*options, *database)) return *status;
    returnLargeBlocksWhenFreed();
    return serve(*options, *database);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "tileturn-server: %s\n", error.what());
    return 1;
  }
}

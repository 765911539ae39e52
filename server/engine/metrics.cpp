#include "server/engine/metrics.hpp"

#include <ctime>
#include <fmt/format.h>
#include <fstream>
#include <unistd.h>

namespace tileturn::engine {
namespace {

// Zero where there is no /proc.
std::int64_t residentBytes() {
  std::int64_t allPages = 0;
  std::int64_t residentPages = 0;
  std::ifstream("/proc/self/statm") >> allPages >> residentPages;
  return residentPages * sysconf(_SC_PAGESIZE);
}

}  // namespace

std::string prometheusText(const Metrics& metrics, std::int64_t storedRooms, bool isHealthy) {
  std::string text;
  const auto add = [&](std::string_view name, std::string_view help, auto value) {
    text += fmt::format("# HELP tileturn_{0} {1}\n# TYPE tileturn_{0} {2}\ntileturn_{0} {3}\n", name, help,
                        name.ends_with("_total") ? "counter" : "gauge", value);
  };
  add("healthy", "1 while changes can be stored.", isHealthy ? 1 : 0);
  add("cpu_seconds_total", "Processor time of all threads.",
      static_cast<double>(std::clock()) / CLOCKS_PER_SEC);
  add("resident_bytes", "Memory in use.", residentBytes());
  add("connection_limit", "The most connections that it takes.", metrics.connectionLimit.load());
  add("room_limit", "The most rooms that it stores.", metrics.roomLimit.load());
  add("nodes", "Servers on this database.", metrics.nodes.load());
  add("unreachable_nodes", "Those of them that this one cannot connect to.", metrics.unreachableNodes.load());
  add("relays", "Open connections passed on to another node.", metrics.openRelays.load());
  add("relays_total", "Connections passed on to another node.", metrics.relays.load());
  add("rooms", "Rooms in memory.", metrics.rooms.load());
  add("stored_rooms", "Rooms in the database.", storedRooms);
  add("connections", "Open WebSocket connections.", metrics.connections.load());
  add("rooms_created_total", "Rooms made.", metrics.roomsCreated.load());
  add("rooms_deleted_total", "Rooms deleted, by their hosts or as too old.", metrics.roomsDeleted.load());
  add("moves_total", "Tiles moved and stored.", metrics.moves.load());
  add("refusals_total", "Messages answered with an error.", metrics.refusals.load());
  add("turned_away_total", "Connections and requests refused as over a limit, or as from other sites.",
      metrics.turnedAway.load());
  add("guessers_requests_total", "Requests from addresses that have used up their wrong codes.",
      metrics.guessersRequests.load());
  add("commits_total", "Database transactions committed.", metrics.commits.load());
  add("failed_commits_total", "Database transactions that failed.", metrics.failedCommits.load());
  add("commit_seconds_total", "Time spent in database transactions.",
      static_cast<double>(metrics.commitMicroseconds.load()) / 1e6);
  add("solver_jobs_total", "Searches run.", metrics.solverJobs.load());
  add("solver_queue", "Searches waiting for a thread.", metrics.solverQueue.load());
  add("solver_tables_ready", "1 once the tables that prove 4x4 routes are loaded.",
      metrics.solverTablesReady.load());
  return text;
}

}  // namespace tileturn::engine

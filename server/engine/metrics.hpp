#pragma once

#include <atomic>
#include <cstdint>
#include <string>

namespace tileturn::engine {

// Shared by all threads. metrics.cpp says what each one counts.
struct Metrics {
  using Number = std::atomic<std::int64_t>;

  Number rooms{0};
  Number connections{0};
  Number roomsCreated{0};
  Number roomsDeleted{0};
  Number moves{0};
  Number refusals{0};
  Number turnedAway{0};
  Number guessersRequests{0};
  Number commits{0};
  Number failedCommits{0};
  Number commitMicroseconds{0};
  Number solverJobs{0};
  Number solverQueue{0};
  Number solverTablesReady{0};
  Number connectionLimit{0};
  Number roomLimit{0};
  Number nodes{1};
  Number unreachableNodes{0};
  Number relays{0};
  Number openRelays{0};
};

std::string prometheusText(const Metrics& metrics, std::int64_t storedRooms, bool isHealthy);

}  // namespace tileturn::engine

#pragma once

#include "server/app/options.hpp"

namespace tileturn::app {

// To standard error.
void startLogging(const Options& options);

// Why the program fails: in the log's JSON if it has that, and otherwise as any command would say it.
void logLastWords(const std::string& cause);

// Says why, and gives the exit status.
inline int fail(const std::string& cause, int status = 1) {
  logLastWords(cause);
  return status;
}

// As in "3 rooms".
inline std::string counted(std::int64_t count, const std::string& noun) {
  return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

}  // namespace tileturn::app

#pragma once

#include "server/app/options.hpp"

namespace tileturn::app {

// To standard error.
void startLogging(const Options& options);

// Why the program fails: in the log's JSON if it has that, and otherwise as any command would say it.
void logLastWords(const std::string& cause);

}  // namespace tileturn::app

#pragma once

#include <functional>
#include <optional>
#include <string>

#include "server/engine/ports.hpp"

namespace tileturn::net {

// What every thread of the server shares.
struct Services {
  engine::EventLog& log;
  engine::Solver& solver;
  engine::Entropy& entropy;
  engine::Metrics& metrics;
  std::function<engine::Instant()> uptime;
  std::function<std::optional<std::string>()> databaseFailure;

  engine::Ports portsOn(engine::Loop& loop) const { return {loop, log, solver, entropy, metrics}; }
};

}  // namespace tileturn::net

#pragma once

#include <functional>
#include <optional>
#include <string>

#include "server/engine/cluster.hpp"
#include "server/engine/keeping/retention.hpp"

namespace tileturn::net {

// What every thread of the server shares.
struct Services {
  engine::EventLog& log;
  engine::Retention& retention;
  engine::Solver& solver;
  engine::Entropy& entropy;
  engine::Metrics& metrics;
  std::function<engine::Instant()> uptime;
  engine::Task stopCounting;  // The uptime, as later servers will find it.
  std::function<std::optional<std::string>()> databaseFailure;
  engine::Cluster* cluster = nullptr;

  engine::Ports portsOn(engine::Loop& loop) const { return {loop, log, solver, entropy, metrics}; }
};

}  // namespace tileturn::net

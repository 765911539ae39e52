#pragma once

#include "server/engine/cluster.hpp"
#include "server/net/asio_loop.hpp"

namespace tileturn::net {

// Tries each node's address now and then, this one's too. Relays are rare, so a firewall or a wrong address
// would otherwise first show as a player who cannot get in. It belongs to the thread that serves HTTP.
class NodeCheck {
 public:
  NodeCheck(AsioLoop& loop, const engine::Cluster& cluster, engine::Metrics& metrics)
      : loop_(loop), cluster_(cluster), metrics_(metrics) {}

  void everySecond();

 private:
  struct Probe {
    Probe(AsioLoop& loop, int failures) : socket(loop.context().get_executor()), earlierFailures(failures) {}

    Socket socket;
    int earlierFailures;
    bool hasConnected = false;
  };

  static void connect(const std::shared_ptr<Probe>& probe, const engine::NodeAddress& address);

  AsioLoop& loop_;
  const engine::Cluster& cluster_;
  engine::Metrics& metrics_;
  int seconds_ = 0;
  std::map<engine::NodeId, std::shared_ptr<Probe>> probes_;
};

}  // namespace tileturn::net

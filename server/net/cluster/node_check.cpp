#include "server/net/cluster/node_check.hpp"

#include <spdlog/spdlog.h>

#include "server/net/cluster/relays.hpp"

namespace tileturn::net {
namespace {

// Together longer than a dead node stays listed.
constexpr int secondsBetweenProbes = 4;
constexpr int failuresBeforeAlarm = 2;

bool isLoopback(const engine::NodeAddress& address) {
  return endpointOf(address).address().is_loopback();
}

// Such an address takes a connection, but it is this node that answers.
bool leadsBack(const engine::NodeAddress& other, const engine::NodeAddress& own) {
  return other == own || (other.port == own.port && isLoopback(other) && !isLoopback(own));
}

}  // namespace

void NodeCheck::everySecond() {
  if (seconds_++ % secondsBetweenProbes != 0) return;
  const auto nodes = cluster_.livingNodes();
  const auto self = nodes.find(cluster_.self());
  const auto earlier = std::exchange(probes_, {});
  int unreachable = 0;
  for (const auto& [node, address] : nodes) {
    const auto last = earlier.find(node);
    const int failures =
        last == earlier.end() || last->second->hasConnected ? 0 : last->second->earlierFailures + 1;
    if (failures >= failuresBeforeAlarm) ++unreachable;
    if (failures == failuresBeforeAlarm) {
      spdlog::warn(
          "cannot reach node {} at {} on port {}. Check its --address and --node-address, and any firewall",
          node, address.ip, address.port);
    }
    probes_[node] = std::make_shared<Probe>(loop_, failures);
    if (self == nodes.end() || self->first == node || !leadsBack(address, self->second))
      connect(probes_[node], address);
  }
  metrics_.unreachableNodes = unreachable;
}

void NodeCheck::connect(const std::shared_ptr<Probe>& probe, const engine::NodeAddress& address) {
  probe->socket.async_connect(endpointOf(address), [weak = std::weak_ptr(probe)](ErrorCode error) {
    const auto answered = weak.lock();
    if (!answered) return;
    answered->hasConnected = !error;
    answered->socket.close(error);
  });
}

}  // namespace tileturn::net

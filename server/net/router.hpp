#pragma once

#include "server/net/relay.hpp"

namespace tileturn::net {

// In a cluster, finds the way from whichever node a request lands on to its room. It belongs to the thread
// that serves HTTP.
class Router {
 public:
  // Null when this node is the one to answer.
  using Found = std::function<void(Result<std::shared_ptr<Relay>, protocol::Refusal>)>;

  Router(AsioLoop& loop, engine::Cluster& cluster, engine::Metrics& metrics)
      : loop_(loop), cluster_(cluster), metrics_(metrics) {}

  // It waits for a dead owner's lease to end. A request is relayed only once, so that none can go in circles,
  // and is taken only from a node of this cluster: one on a restored copy of the database has the same
  // addresses.
  void find(const engine::RoomCode& code, std::optional<engine::NodeId> relayedBy, Found done);

  engine::NodeId self() const { return cluster_.self(); }

  void everySecond();

 private:
  class Search;

  AsioLoop& loop_;
  engine::Cluster& cluster_;
  engine::Metrics& metrics_;
  std::vector<std::weak_ptr<Relay>> relays_;
};

}  // namespace tileturn::net

#pragma once

#include <array>

#include "server/engine/cluster.hpp"
#include "server/net/admission/admission.hpp"
#include "server/net/asio_loop.hpp"

namespace tileturn::net {

asio::ip::tcp::endpoint endpointOf(const engine::NodeAddress& address);

// Passes bytes both ways between a client and the node that has its room.
class Relay : public std::enable_shared_from_this<Relay> {
 public:
  Relay(Socket toOwner, engine::NodeId owner) : toOwner_(std::move(toOwner)), owner_(owner) {}

  void start(Socket toClient, ConnectionSlot slot, std::string request);

  // Ends it if the owner has gone, which a frozen one never says, or if either side has stopped taking part.
  void checkEverySecond(const engine::Cluster& cluster);

 private:
  struct Direction {
    std::array<char, 4096> bytes{};
    std::optional<int> secondsStuck;  // While a write waits, and after the end.
  };

  void pump(Socket& from, Socket& to, Direction& direction);
  void write(Socket& from, Socket& to, Direction& direction, std::string_view bytes);
  void cut();

  Socket toOwner_;
  Socket toClient_{toOwner_.get_executor()};
  engine::NodeId owner_;
  ConnectionSlot slot_;
  std::string request_;
  Direction inward_;
  Direction outward_;
};

// In a cluster, finds the way from whichever node a request lands on to its room. It belongs to the thread
// that serves HTTP.
class Relays {
 public:
  // Null when this node is the one to answer.
  using Found = std::function<void(Result<std::shared_ptr<Relay>, protocol::Refusal>)>;

  Relays(AsioLoop& loop, engine::Cluster& cluster, engine::Metrics& metrics)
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
  std::vector<std::weak_ptr<Relay>> open_;
};

}  // namespace tileturn::net

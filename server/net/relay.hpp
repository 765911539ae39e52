#pragma once

#include <array>

#include "server/engine/cluster.hpp"
#include "server/net/asio_loop.hpp"
#include "server/net/doorkeeper.hpp"

namespace tileturn::net {

asio::ip::tcp::endpoint endpointOf(const engine::NodeAddress& address);

// Passes bytes both ways between a client and the node that has its room.
class Relay : public std::enable_shared_from_this<Relay> {
 public:
  Relay(Socket toOwner, engine::NodeId owner) : toOwner_(std::move(toOwner)), owner_(owner) {}

  void start(Socket toClient, Ticket ticket, std::string request);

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
  Ticket ticket_;
  std::string request_;
  Direction inward_;
  Direction outward_;
};

}  // namespace tileturn::net

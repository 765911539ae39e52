#pragma once

#include <map>

#include "server/engine/ports.hpp"

namespace tileturn::engine {

// A server's term among those that share a database. One that loses its lease comes back as another.
using NodeId = std::int64_t;

struct NodeAddress {
  std::string ip;
  int port = 0;
  bool operator==(const NodeAddress&) const = default;
};

struct Owner {
  NodeId node = 0;
  std::optional<NodeAddress> address;  // Empty if it is dead, and the room is to be claimed again.
};

// The port for finding which node runs a room. Every call is for any thread, and each callback may come on
// any.
class Cluster {
 public:
  // Empty for a room that does not exist.
  using Claimed = std::function<void(Result<std::optional<Owner>, LogError>)>;

  virtual ~Cluster() = default;

  // Takes the room, with its workshop and that one's tables, unless a living node has it. It stays with its
  // owner for as long as that lives.
  virtual void claim(const RoomCode& code, Claimed done) = 0;

  virtual NodeId self() const = 0;

  // As of a moment ago.
  virtual bool isLiving(NodeId node) const = 0;
  virtual std::map<NodeId, NodeAddress> livingNodes() const = 0;

  // For when this node finds that it was given up for dead. None of its rooms is its own any more.
  virtual void onDeposed(Task task) = 0;
};

}  // namespace tileturn::engine

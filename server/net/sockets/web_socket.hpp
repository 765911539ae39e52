#pragma once

#include <memory>
#include <optional>
#include <string>

#include "server/net/admission/admission.hpp"
#include "server/net/asio_loop.hpp"

namespace tileturn::net {

class Shard;

// What a WebSocket's opening request said.
struct Handshake {
  std::optional<engine::RoomCode> code;
  std::string key;
  std::string version;
  std::shared_ptr<AddressQuota> quota;
  ConnectionSlot slot;
  std::optional<engine::RoomCode> group;  // Which is found afterwards.
};

// A WebSocket, as its shard knows it. Beast stays in web_socket.cpp, since it is slow to compile.
class WebSocket : public engine::Peer {
 public:
  // Answers the handshake, then passes messages to the shard's engine until the connection ends.
  static void start(Shard& shard, Socket socket, const Handshake& handshake);

  virtual void flush() = 0;

  // Pings a quiet peer, and drops a silent one.
  virtual void checkLiveness(engine::Instant now) = 0;

  // A connection that has reached a room is closed by that room, after its last answers.
  virtual void shutDown() = 0;

  std::size_t placeInShard = 0;
};

}  // namespace tileturn::net

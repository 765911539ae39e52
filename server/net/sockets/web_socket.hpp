#pragma once

#include <memory>
#include <optional>
#include <string>

#include "server/engine/members/client.hpp"
#include "server/net/admission/admission.hpp"
#include "server/net/sockets/outbox.hpp"

namespace tileturn::net {

class Shard;

// What a WebSocket's opening request said.
struct Handshake {
  std::optional<engine::RoomCode> code;
  std::string key;
  std::shared_ptr<AddressQuota> quota;
  ConnectionSlot slot;
  std::optional<engine::RoomCode> group;  // Which is found afterwards.
};

// Passes messages between a socket and its shard's engine.
class WebSocket final : public engine::Peer, public std::enable_shared_from_this<WebSocket> {
 public:
  WebSocket(Shard& shard, Socket socket);

  // Answers the handshake, and reads until the connection ends.
  void start(const Handshake& handshake);

  void send(std::string_view message) override;
  void sendInParts(const Parts& parts) override;
  void close(protocol::CloseCode code) override;
  void askForRooms(int count, const Allowed& done) override;

  void flush() { outbox_.flush(); }

  // Pings a quiet peer, and drops a silent one.
  void checkLiveness(engine::Instant now);

  // A connection that has reached a room is closed by that room, after its last answers.
  void shutDown();

  std::size_t placeInShard = 0;

 private:
  void read();
  void onRead(std::size_t bytes);
  void takeAndReadOn(std::size_t bytes);
  void take(std::span<char> input);
  void onMessage(const MessageReader::Message& message);
  void sendFrame(Opcode opcode, std::string_view payload);
  bool isPaused() const;
  void noteHeard();
  void finish();

  Shard& shard_;
  Socket socket_;
  Outbox outbox_;
  MessageReader messages_;
  std::array<char, 96> piece_{};  // Enough for a move.
  std::size_t waitingBytes_ = 0;
  engine::ClientPtr client_;
  std::shared_ptr<AddressQuota> quota_;
  decltype(ConnectionSlot::places) places_;
  engine::Instant openedAt_;
  engine::Instant lastHeard_;
  bool hasSpoken_ = false;
  bool pinged_ = false;
  bool closing_ = false;  // Our close frame is on its way, or the socket has gone.
};

}  // namespace tileturn::net

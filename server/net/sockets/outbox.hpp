#pragma once

#include <list>
#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "server/net/asio_loop.hpp"
#include "server/net/sockets/frames.hpp"

namespace tileturn::net {

class Outbox;

// What all the outboxes of one thread have yet to send. Long messages go a slice to a task, so that a move
// never waits for more than one slice, and the one nearest its end goes first.
class Backlog {
 public:
  explicit Backlog(engine::Loop& loop) : loop_(loop), rest_(loop.makeAlarm([this] { giveTurn(); })) {}

 private:
  friend class Outbox;

  void awaitTurn(std::size_t bytesLeft, std::shared_ptr<Outbox> outbox);
  void giveTurn();

  engine::Loop& loop_;
  std::multimap<std::size_t, std::shared_ptr<Outbox>> waiting_;
  std::unique_ptr<engine::Alarm> rest_;
  unsigned turns_ = 0;
  bool isGivingTurns_ = false;
  std::size_t bytes_ = 0;  // Without shared parts.
};

// What is waiting to go out on one socket. All that is added before a flush leaves in one system call, which
// is what a message mostly costs. A reader that falls too far behind has its socket closed.
class Outbox {
 public:
  Outbox(Socket& socket, Backlog& backlog) : socket_(socket), backlog_(backlog) {}

  // The owner of the socket, kept alive while a turn or a slow reader is waited for.
  void setOwner(std::weak_ptr<void> owner) { owner_ = std::move(owner); }

  bool isEmpty() const { return bytes_.empty(); }

  // Since the last call. A ping waits behind a long message, so this is the only sign of life meanwhile.
  bool hasSentParts() { return std::exchange(hasSentParts_, false); }

  void addFrame(Opcode opcode, std::string_view payload);
  void addTextFrame(const engine::Peer::Parts& parts);
  void addBytes(std::string_view bytes);

  // Never blocks.
  void flush();

  // Flushes, and then sends no more. Closing with input unread would reset the connection, and the peer might
  // never see why.
  void end();

  // Closes the socket. The read that is always pending then fails, and ends the connection.
  void abandon();

 private:
  friend class Backlog;

  enum class Awaiting : std::uint8_t { nothing, turn, reader };

  // Goes out when the outbox's own bytes have, up to `place`.
  struct Part {
    std::size_t place;
    std::shared_ptr<const std::string> text;
    std::string_view unsent;
  };

  void sendSlice();
  std::size_t send(std::string_view own, std::string_view shared);
  void awaitReader();
  void clear();

  Socket& socket_;
  Backlog& backlog_;
  std::weak_ptr<void> owner_;
  std::string bytes_;
  std::list<Part> parts_;
  std::size_t sent_ = 0;
  std::size_t largestMessage_ = 0;  // Not held against the reader.
  Awaiting awaiting_ = Awaiting::nothing;
  bool hasSentParts_ = false;
  bool isEnding_ = false;
};

}  // namespace tileturn::net

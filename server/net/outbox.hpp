#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "server/net/asio_loop.hpp"

namespace tileturn::net {

// What is waiting to go out on one socket. All that is added before a flush leaves in one system call, which
// is what a message mostly costs. A reader that falls too far behind has its socket closed.
class Outbox {
 public:
  explicit Outbox(Socket& socket) : socket_(socket) {}

  // The owner of the socket, kept alive while a slow reader is waited for.
  void setOwner(std::weak_ptr<void> owner) { owner_ = std::move(owner); }

  bool isEmpty() const { return bytes_.empty(); }

  void addTextFrame(std::string_view message);
  void addPingFrame();
  void addBytes(std::string_view bytes);

  // Never blocks.
  void flush();

 private:
  void abandon();

  Socket& socket_;
  std::weak_ptr<void> owner_;
  std::string bytes_;
  std::size_t sent_ = 0;
  std::size_t largestMessage_ = 0;  // Not held against the reader: a long round's welcome may pass the limit.
  bool waitingForReader_ = false;
};

}  // namespace tileturn::net

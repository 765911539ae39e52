#pragma once

#include <array>
#include <boost/asio/post.hpp>
#include <boost/beast/core/bind_handler.hpp>
#include <boost/beast/core/buffers_range.hpp>
#include <boost/beast/websocket/teardown.hpp>

#include "server/net/sockets/outbox.hpp"

namespace tileturn::net {

// The layer under Beast's WebSocket stream. Beast reads from the socket, but what it writes (the handshake,
// pongs, the close) goes into the same outbox as our own frames, so that the two never interleave. The names
// are Beast's.
class OutboxStream {
 public:
  using executor_type = Socket::executor_type;

  OutboxStream(Socket& socket, Outbox& outbox) : socket_(socket), outbox_(outbox) {}

  executor_type get_executor() { return socket_.get_executor(); }
  Socket& next_layer() { return socket_; }

  template <typename Buffers, typename Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    socket_.async_read_some(buffers, std::forward<Handler>(handler));
  }

  template <typename Buffers, typename Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    std::size_t bytes = 0;
    for (const auto buffer : boost::beast::buffers_range_ref(buffers)) {
      outbox_.addBytes({static_cast<const char*>(buffer.data()), buffer.size()});
      bytes += buffer.size();
    }
    outbox_.flush();
    asio::post(get_executor(),
               boost::beast::bind_front_handler(std::forward<Handler>(handler), ErrorCode(), bytes));
  }

 private:
  Socket& socket_;
  Outbox& outbox_;
};

template <typename Handler>
void discardInput(Socket& socket, Handler handler) {
  socket.async_wait(Socket::wait_read, [&socket, handler = std::move(handler)](ErrorCode error) mutable {
    std::array<char, 16384> unread{};
    if (!error) socket.read_some(asio::buffer(unread), error);
    if (!error || error == asio::error::would_block) return discardInput(socket, std::move(handler));
    socket.close(error);
    handler(ErrorCode());
  });
}

// Closing with input unread resets the connection, and the peer may never see why it was closed. Beast 1.74's
// own teardown reads only 2 KB of it. A peer that does not close is dropped as a silent one.
template <typename Handler>
void async_teardown(boost::beast::role_type /*role*/, OutboxStream& stream, Handler&& handler) {
  ErrorCode ignored;
  stream.next_layer().shutdown(Socket::shutdown_send, ignored);
  discardInput(stream.next_layer(), std::forward<Handler>(handler));
}

}  // namespace tileturn::net

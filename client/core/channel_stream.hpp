#pragma once

#include <boost/asio/post.hpp>
#include <boost/beast/core/bind_handler.hpp>
#include <boost/beast/core/buffers_prefix.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/websocket/teardown.hpp>

#include "client/core/channel.hpp"

namespace tileturn::client {

// A channel as Beast wants a stream, under Beast's names. With one type for both plain and TLS connections,
// Beast is compiled once.
class ChannelStream : public Channel {
 public:
  using executor_type = boost::asio::io_context::executor_type;
  using Channel::Channel;

  executor_type get_executor() { return context().get_executor(); }

  template <typename Buffers, typename Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    const auto first = boost::beast::buffers_front(buffers);
    readSome(first.data(), first.size(), copyable(std::forward<Handler>(handler)));
  }

  template <typename Buffers, typename Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    write(boost::beast::buffers_to_string(buffers), copyable(std::forward<Handler>(handler)));
  }

 private:
  template <typename Handler>
  static Transferred copyable(Handler handler) {
    return [kept = std::make_shared<Handler>(std::move(handler))](ErrorCode error, std::size_t bytes) {
      (*kept)(error, bytes);
    };
  }
};

inline void beast_close_socket(ChannelStream& stream) {
  stream.close();
}

template <typename Handler>
void async_teardown(boost::beast::role_type /*role*/, ChannelStream& stream, Handler&& handler) {
  stream.close();
  boost::asio::post(stream.get_executor(),
                    boost::beast::bind_front_handler(std::forward<Handler>(handler), Channel::ErrorCode()));
}

}  // namespace tileturn::client

#include "client/core/transport.hpp"

#include <boost/asio/connect.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <deque>
#include <functional>
#include <utility>

#include "common/base/text.hpp"

namespace tileturn::client {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;
using asio::ip::tcp;
using beast::error_code;

constexpr protocol::Seconds httpTime{10};
constexpr std::size_t httpBufferBytes = 64 * protocol::limits::kibibyte;

// A welcome holds a whole round's log.
constexpr std::size_t largestMessageBytes = 64 * protocol::limits::kibibyte * protocol::limits::kibibyte;

// `done` must keep the resolver and the socket alive.
void dial(tcp::resolver& resolver, tcp::socket& socket, const ServerAddress& server,
          const std::function<void(error_code)>& done) {
  const auto connected = [&socket, done](error_code error, const tcp::endpoint& /*endpoint*/) {
    if (!error) socket.set_option(tcp::no_delay(true), error);
    done(error);
  };
  resolver.async_resolve(
      server.host, std::to_string(server.port),
      [&socket, done, connected](error_code error, const tcp::resolver::results_type& found) {
        if (error) return done(error);
        asio::async_connect(socket, found, connected);
      });
}

// Kept alive by its pending operations, so that it can be abandoned at any point.
class Connection : public std::enable_shared_from_this<Connection> {
 public:
  Connection(asio::io_context& context, Link::Listener& listener)
      : resolver_(context), stream_(context), listener_(&listener) {
    stream_.read_message_max(largestMessageBytes);
  }

  void open(const RoomAddress& room) {
    dial(resolver_, stream_.next_layer(), room.server, [self = shared_from_this(), room](error_code error) {
      if (self->goesOn(error)) self->handshake(room);
    });
  }

  void send(std::string message) {
    unwritten_.push_back(std::move(message));
    if (unwritten_.size() == 1) write();
  }

  void abandon() {
    listener_ = nullptr;
    resolver_.cancel();
    error_code ignored;
    stream_.next_layer().close(ignored);
  }

 private:
  void handshake(const RoomAddress& room) {
    stream_.async_handshake(room.server.authority(), room.server.basePath + "/ws/" + room.code.text(),
                            [self = shared_from_this()](error_code error) {
                              if (!self->goesOn(error)) return;
                              self->read();
                              self->listener_->opened();
                            });
  }

  void read() {
    stream_.async_read(buffer_, [self = shared_from_this()](error_code error, std::size_t /*bytes*/) {
      if (!self->goesOn(error)) return;
      const std::string message = beast::buffers_to_string(self->buffer_.data());
      self->buffer_.clear();
      self->read();
      self->listener_->received(message);
    });
  }

  // A failed write is left for the reader to report, after the server's last words.
  void write() {
    stream_.async_write(asio::buffer(unwritten_.front()),
                        [self = shared_from_this()](error_code error, std::size_t /*bytes*/) {
                          self->unwritten_.pop_front();
                          if (!error && !self->unwritten_.empty()) self->write();
                        });
  }

  bool goesOn(error_code error) {
    if (error && listener_ != nullptr) {
      std::exchange(listener_, nullptr)->closed(lowerCase(error.message()), stream_.reason().code);
    }
    return listener_ != nullptr;
  }

  tcp::resolver resolver_;
  websocket::stream<tcp::socket, false> stream_;
  beast::flat_buffer buffer_;
  std::deque<std::string> unwritten_;
  Link::Listener* listener_;
};

class WebSocketLink final : public Link {
 public:
  WebSocketLink(asio::io_context& context, RoomAddress room) : context_(context), room_(std::move(room)) {}

  void open(Listener& listener) override {
    close();
    connection_ = std::make_shared<Connection>(context_, listener);
    connection_->open(room_);
  }

  void send(std::string message) override { connection_->send(std::move(message)); }

  void close() override {
    if (connection_) std::exchange(connection_, nullptr)->abandon();
  }

 private:
  asio::io_context& context_;
  RoomAddress room_;
  std::shared_ptr<Connection> connection_;
};

}  // namespace

Result<HttpAnswer, std::string> fetch(const ServerAddress& server, HttpMethod method, const std::string& path,
                                      const std::string& json) {
  constexpr int http11 = 11;
  http::request<http::string_body> request(method == HttpMethod::post ? http::verb::post : http::verb::get,
                                           server.basePath + path, http11, json);
  request.set(http::field::host, server.authority());
  if (!json.empty()) request.set(http::field::content_type, "application/json");
  request.keep_alive(false);
  request.prepare_payload();

  beast::flat_buffer buffer(httpBufferBytes);
  http::response<http::string_body> response;
  asio::io_context context(1);
  tcp::resolver resolver(context);
  tcp::socket socket(context);
  error_code outcome = asio::error::timed_out;
  const auto read = [&](error_code error, std::size_t /*bytes*/) { outcome = error; };
  const auto written = [&](error_code error, std::size_t bytes) {
    error ? read(error, bytes) : http::async_read(socket, buffer, response, read);
  };
  dial(resolver, socket, server,
       [&](error_code error) { error ? read(error, 0) : http::async_write(socket, request, written); });
  context.run_for(httpTime);

  if (outcome) return lowerCase(outcome.message());
  return HttpAnswer{static_cast<int>(response.result_int()), std::move(response.body())};
}

std::unique_ptr<Link> makeWebSocketLink(EventLoop& loop, const RoomAddress& room) {
  return std::make_unique<WebSocketLink>(loop.context(), room);
}

}  // namespace tileturn::client

#include "client/core/transport.hpp"

#include <array>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <deque>
#include <functional>
#include <optional>
#include <utility>

#include "client/core/channel_stream.hpp"
#include "common/words/phrase.hpp"
#include "protocol/codec.hpp"

namespace tileturn::client {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;
using beast::error_code;

constexpr protocol::Seconds httpTime{10};
constexpr Millis timeToClose{500};
constexpr std::size_t httpBufferBytes = 64 * protocol::limits::kibibyte;

// A welcome or a review holds a whole round's log.
constexpr std::size_t largestMessageBytes = 64 * protocol::limits::kibibyte * protocol::limits::kibibyte;

std::optional<std::string> proxysObjection(const http::response<http::string_body>& answer) {
  if (answer.result_int() < 500 || protocol::isServersRefusal(answer.body())) return std::nullopt;
  return say("connection.proxyFailed", {{"status", answer.result_int()}});
}

// One request and its answer, kept alive by its pending operations.
class Exchange : public std::enable_shared_from_this<Exchange> {
 public:
  Exchange(asio::io_context& context, std::function<void(HttpOutcome)> done)
      : stream_(context), deadline_(context, httpTime), done_(std::move(done)) {
    response_.body_limit(largestMessageBytes);
  }

  void begin(const ServerAddress& server, const HttpCall& call) {
    constexpr int http11 = 11;
    constexpr std::array verbs{http::verb::get, http::verb::post,
                               http::verb::delete_};  // In the order of Method.
    request_ = {verbs.at(static_cast<std::size_t>(call.method)), server.basePath + call.path, http11,
                call.json};
    request_.set(http::field::host, server.authority());
    if (!call.json.empty()) request_.set(http::field::content_type, "application/json");
    if (!call.bearerToken.empty()) request_.set(http::field::authorization, "Bearer " + call.bearerToken);
    request_.keep_alive(false);
    request_.prepare_payload();

    const auto self = shared_from_this();
    deadline_.async_wait([self](error_code /*cancelled*/) { self->finish(asio::error::timed_out); });
    stream_.open(server, [self](error_code error) { error ? self->finish(error) : self->write(); });
  }

 private:
  void write() {
    http::async_write(stream_, request_,
                      [self = shared_from_this()](error_code error, std::size_t /*bytes*/) {
                        error ? self->finish(error) : self->read();
                      });
  }

  void read() {
    http::async_read(
        stream_, buffer_, response_,
        [self = shared_from_this()](error_code error, std::size_t /*bytes*/) { self->finish(error); });
  }

  void finish(error_code error) {
    const auto done = std::exchange(done_, nullptr);
    if (!done) return;
    deadline_.cancel();
    stream_.close();
    if (error) return done(stream_.explain(error));
    auto& answer = response_.get();
    if (const auto objection = proxysObjection(answer)) return done(*objection);
    done(HttpAnswer{static_cast<int>(answer.result_int()), std::move(answer.body()),
                    std::string(answer[http::field::location])});
  }

  ChannelStream stream_;
  asio::steady_timer deadline_;
  http::request<http::string_body> request_;
  beast::flat_buffer buffer_{httpBufferBytes};
  http::response_parser<http::string_body> response_;
  std::function<void(HttpOutcome)> done_;
};

// Kept alive by its pending operations, so that it can be abandoned at any point.
class Connection : public std::enable_shared_from_this<Connection> {
 public:
  Connection(asio::io_context& context, Link::Listener& listener)
      : stream_(context), closeBy_(context), listener_(&listener) {
    stream_.read_message_max(largestMessageBytes);
  }

  void open(const RoomAddress& room) {
    stream_.next_layer().open(room.server, [self = shared_from_this(), room](error_code error) {
      if (self->goesOn(error)) self->handshake(room);
    });
  }

  void send(std::string message) {
    unwritten_.push_back(std::move(message));
    if (unwritten_.size() == 1) write();
  }

  // With the handshake of RFC 6455, section 7, if the server is quick to do its part.
  void close() {
    if (std::exchange(listener_, nullptr) == nullptr || !stream_.is_open())
      return stream_.next_layer().close();
    closeBy_.expires_after(timeToClose);
    closeBy_.async_wait(
        [self = shared_from_this()](error_code /*cancelled*/) { self->stream_.next_layer().close(); });
    stream_.async_close(websocket::close_code::normal,
                        [self = shared_from_this()](error_code /*any*/) { self->closeBy_.cancel(); });
  }

 private:
  void handshake(const RoomAddress& room) {
    stream_.async_handshake(answer_, room.server.authority(),
                            room.server.basePath + "/ws/" + room.code.text(),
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
      std::exchange(listener_, nullptr)
          ->closed(proxysObjection(answer_).value_or(stream_.next_layer().explain(error)),
                   stream_.reason().code);
    }
    return listener_ != nullptr;
  }

  websocket::stream<ChannelStream, false> stream_;
  asio::steady_timer closeBy_;
  websocket::response_type answer_;
  beast::flat_buffer buffer_;
  std::deque<std::string> unwritten_;
  Link::Listener* listener_;
};

class WebSocketLink final : public Link {
 public:
  WebSocketLink(asio::io_context& context, RoomAddress room) : context_(context), room_(std::move(room)) {}

  // NOLINTNEXTLINE(bugprone-exception-escape): only for want of memory.
  ~WebSocketLink() override {
    const std::weak_ptr<Connection> last = connection_;
    close();
    while (!last.expired() && context_.run_one_for(timeToClose) > 0) {
    }
  }

  void open(Listener& listener) override {
    close();
    connection_ = std::make_shared<Connection>(context_, listener);
    connection_->open(room_);
  }

  void send(std::string message) override { connection_->send(std::move(message)); }

  void close() override {
    if (connection_) std::exchange(connection_, nullptr)->close();
  }

 private:
  asio::io_context& context_;
  RoomAddress room_;
  std::shared_ptr<Connection> connection_;
};

}  // namespace

HttpOutcome fetchNow(const ServerAddress& server, const HttpCall& call) {
  asio::io_context context(1);
  std::optional<HttpOutcome> outcome;
  std::make_shared<Exchange>(context, [&](HttpOutcome given) {
    outcome = std::move(given);
  })->begin(server, call);
  while (!outcome) context.run_one();
  return std::move(*outcome);
}

Fetch makeFetch(EventLoop& loop, const ServerAddress& server) {
  return [&loop, server](const HttpCall& call, std::function<void(HttpOutcome)> done) {
    std::make_shared<Exchange>(loop.context(), std::move(done))->begin(server, call);
  };
}

std::unique_ptr<Link> makeWebSocketLink(EventLoop& loop, const RoomAddress& room) {
  return std::make_unique<WebSocketLink>(loop.context(), room);
}

}  // namespace tileturn::client

#include "server/net/http_connection.hpp"

#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/rfc6455.hpp>
#include <fmt/core.h>

#include "protocol/limits.hpp"

namespace tileturn::net {
namespace {

namespace http = boost::beast::http;
namespace limits = protocol::limits;

using Request = http::request<http::string_body>;

constexpr std::string_view socketPath = "/ws/";
constexpr const char* relayedHeader = "X-Tileturn-Relayed-By";
constexpr std::size_t discardedAtOnce = 4096;
constexpr std::chrono::seconds timeToBeRefused{2};
constexpr const char* contentSecurityPolicy =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
    "base-uri 'self'; form-action 'self'; frame-ancestors 'self'";

// A proxy may add a line of its own instead of extending the one that it was sent.
std::string allValuesOf(const Request& request, const char* name) {
  std::string values;
  for (auto [line, end] = request.equal_range(name); line != end; ++line)
    values += (values.empty() ? "" : ",") + std::string(line->value());
  return values;
}

HttpRequest plainRequest(Request& request) {
  const std::string target(request.target());
  const auto question = target.find('?');
  return {.method = request.method() == http::verb::head ? "GET" : std::string(request.method_string()),
          .path = target.substr(0, question),
          .query = question == std::string::npos ? "" : target.substr(question + 1),
          .host = std::string(request[http::field::host]),
          .origin = std::string(request[http::field::origin]),
          .forwardedFor = allValuesOf(request, "X-Forwarded-For"),
          .forwardedHost = allValuesOf(request, "X-Forwarded-Host"),
          .referer = std::string(request[http::field::referer]),
          .ifNoneMatch = std::string(request[http::field::if_none_match]),
          .acceptEncoding = std::string(request[http::field::accept_encoding]),
          .authorization = std::string(request[http::field::authorization]),
          .body = std::move(request.body())};
}

std::optional<engine::NodeId> relayerOf(const Request& request) {
  if (request.count(relayedHeader) == 0) return std::nullopt;
  return std::strtoll(std::string(request[relayedHeader]).c_str(), nullptr, 10);
}

// As a proxy would pass it on. The connection carries only this one, since the next may be for another node.
std::string relayedForm(const Request& request, const HttpRequest& plain, bool opensSocket,
                        const std::string& peer, engine::NodeId self) {
  std::string text =
      fmt::format("{} {} HTTP/1.1\r\n", std::string(request.method_string()), std::string(request.target()));
  for (const auto& line : request) {
    if (line.name() != http::field::connection && line.name() != http::field::content_length &&
        line.name() != http::field::transfer_encoding)
      text += fmt::format("{}: {}\r\n", std::string(line.name_string()), std::string(line.value()));
  }
  return text + fmt::format("X-Forwarded-For: {}\r\n{}: {}\r\nConnection: {}\r\nContent-Length: {}\r\n\r\n{}",
                            peer, relayedHeader, self, opensSocket ? "upgrade" : "close", plain.body.size(),
                            plain.body);
}

// Nothing, when the connection has simply ended.
std::optional<HttpResponse> complaintAbout(ErrorCode error) {
  if (error == http::error::body_limit) {
    return badRequest(413,
                      fmt::format("The request's body is over the limit of {} bytes.", limits::messageBytes));
  }
  if (error == http::error::header_limit || error == http::error::buffer_overflow) {
    return badRequest(
        431, fmt::format("The request's headers are over the limit of {} bytes.", limits::httpHeaderBytes));
  }
  const bool malformed = error.category() == make_error_code(http::error::bad_method).category() &&
                         error != http::error::end_of_stream && error != http::error::partial_message;
  if (!malformed) return std::nullopt;
  return badRequest(400, fmt::format("That is not a valid HTTP request: {}.", error.message()));
}

class HttpConnection : public std::enable_shared_from_this<HttpConnection> {
 public:
  HttpConnection(Socket socket, Ticket ticket, const HttpHandlers& handlers)
      : socket_(std::move(socket)),
        ticket_(std::move(ticket)),
        handlers_(handlers),
        deadline_(socket_.get_executor()) {}

  void read() {
    renewDeadline();
    parser_.emplace();
    parser_->header_limit(limits::httpHeaderBytes);
    parser_->body_limit(limits::messageBytes);
    // In one go, Boost 1.74 skips the body limit when the body's first bytes come with the header.
    http::async_read_header(socket_, input_, *parser_,
                            [self = shared_from_this()](ErrorCode error, std::size_t) {
                              if (error) return self->onError(error);
                              http::async_read(self->socket_, self->input_, *self->parser_,
                                               [self](ErrorCode failure, std::size_t) {
                                                 failure ? self->onError(failure) : self->onRequest();
                                               });
                            });
  }

 private:
  void renewDeadline() {
    deadline_.expires_after(ticket_.refusal ? timeToBeRefused : limits::httpRequestTime);
    deadline_.async_wait([weak = weak_from_this()](ErrorCode error) {
      if (const auto self = weak.lock(); self && !error) self->socket_.close(error);
    });
  }

  void onError(ErrorCode error) {
    keepAlive_ = headOnly_ = false;
    if (auto complaint = complaintAbout(error)) write(std::move(*complaint));
  }

  void onRequest() {
    Request& request = parser_->get();
    HttpRequest plain = plainRequest(request);
    const bool opensSocket =
        boost::beast::websocket::is_upgrade(request) && plain.path.starts_with(socketPath);
    headOnly_ = request.method() == http::verb::head;
    if (const auto refusal = handlers_.screen(plain, ticket_, opensSocket)) return refuse(*refusal);
    deadline_.cancel();  // Any wait from here on is the server's own.
    const auto room = plain.room();
    if (handlers_.router == nullptr || !room) return answer(plain, opensSocket);
    handlers_.router->find(
        *room, relayerOf(request), [self = shared_from_this(), plain, opensSocket](const auto& relay) {
          if (!relay) return self->refuse(relay.error());
          *relay ? self->passTo(**relay, plain, opensSocket) : self->answer(plain, opensSocket);
        });
  }

  void refuse(const protocol::Refusal& refusal) {
    keepAlive_ = false;
    write(errorResponse(refusal));
  }

  void passTo(Relay& relay, const HttpRequest& plain, bool opensSocket) {
    ErrorCode error;
    const std::string peer = socket_.remote_endpoint(error).address().to_string();
    relay.start(std::move(socket_), std::move(ticket_),
                relayedForm(parser_->get(), plain, opensSocket, peer, handlers_.router->self()));
  }

  void answer(const HttpRequest& plain, bool opensSocket) {
    const Request& request = parser_->get();
    if (opensSocket) {
      return handlers_.upgrade(
          std::move(socket_),
          {plain.room(), std::string(request[http::field::sec_websocket_key]),
           std::string(request[http::field::sec_websocket_version]), plain.visitor, std::move(ticket_)});
    }
    keepAlive_ = request.keep_alive() && request.version() >= 11 && !ticket_.refusal;
    handlers_.request(
        plain, [self = shared_from_this()](HttpResponse response) { self->write(std::move(response)); });
  }

  void write(HttpResponse reply) {
    renewDeadline();
    response_ = {};
    response_.result(reply.status);
    response_.set(http::field::content_type, reply.contentType);
    response_.set(http::field::cache_control, reply.cacheControl);
    response_.set("Content-Security-Policy", contentSecurityPolicy);
    response_.set("X-Content-Type-Options", "nosniff");
    for (const auto& [name, value] : reply.headers) response_.set(name, value);
    response_.keep_alive(keepAlive_);
    if (response_.result() != http::status::not_modified && response_.result() != http::status::no_content)
      response_.content_length(reply.body.size());
    if (!headOnly_) response_.body() = std::move(reply.body);
    http::async_write(socket_, response_, [self = shared_from_this()](ErrorCode error, std::size_t) {
      if (error) return;
      if (self->keepAlive_) return self->read();
      self->socket_.shutdown(Socket::shutdown_send, error);
      self->discardInput();
    });
  }

  // Closing with input unread would reset the connection, and the client might never see the response.
  void discardInput() {
    input_.clear();
    socket_.async_read_some(input_.prepare(discardedAtOnce),
                            [self = shared_from_this()](ErrorCode error, std::size_t) {
                              if (!error) self->discardInput();
                            });
  }

  Socket socket_;
  Ticket ticket_;
  const HttpHandlers& handlers_;
  asio::steady_timer deadline_;
  boost::beast::flat_buffer input_{limits::httpHeaderBytes +
                                   limits::messageBytes};  // Bounds a chunk's header too.
  std::optional<http::request_parser<http::string_body>> parser_;
  http::response<http::string_body> response_;
  bool keepAlive_ = false;
  bool headOnly_ = false;
};

}  // namespace

void serveHttp(Socket socket, Ticket ticket, const HttpHandlers& handlers) {
  std::make_shared<HttpConnection>(std::move(socket), std::move(ticket), handlers)->read();
}

}  // namespace tileturn::net

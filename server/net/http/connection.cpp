#include "server/net/http/connection.hpp"

#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/websocket/rfc6455.hpp>
#include <fmt/chrono.h>
#include <fmt/format.h>
#include <limits>
#include <netinet/tcp.h>

#include "common/base/text.hpp"
#include "protocol/limits.hpp"

namespace tileturn::net {
namespace {

namespace http = boost::beast::http;
namespace limits = protocol::limits;

using Request = http::request<http::string_body>;

constexpr const char* socketPath = "/ws/";
constexpr const char* relayedHeader = "X-Tileturn-Relayed-By";
constexpr std::size_t bytesReadAtOnce = 4096;
constexpr std::size_t largeAnswerBytes = 32 * limits::kibibyte;
constexpr int unsentInKernelBytes = 128 * limits::kibibyte;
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

// As its host and the rest, if it is in the absolute form: RFC 9112, section 3.2.2. The path stays exactly as
// it was sent, so that it means here what it meant to a proxy's rules.
std::pair<std::string, std::string> targetOf(const Request& request) {
  const std::string target(request.target());
  const std::string scheme = lowerCase(target.substr(0, target.find("//")));
  if (scheme != "http:" && scheme != "https:") return {std::string(request[http::field::host]), target};
  const std::string address = target.substr(std::min(target.size(), scheme.size() + 2));
  const std::size_t end = std::min(address.size(), address.find_first_of("/?"));
  return {address.substr(0, end), (address[end] == '/' ? "" : "/") + address.substr(end)};
}

HttpRequest plainRequest(const Request& request) {
  const auto [host, target] = targetOf(request);
  const auto question = target.find('?');
  const std::string forwardedHosts = allValuesOf(request, "X-Forwarded-Host");
  return {.method = request.method() == http::verb::head ? "GET" : std::string(request.method_string()),
          .path = target.substr(0, question),
          .query = question == std::string::npos ? "" : target.substr(question + 1),
          .host = host,
          .origin = std::string(request[http::field::origin]),
          .forwardedFor = allValuesOf(request, "X-Forwarded-For"),
          .forwardedHost = std::string(trim(split(forwardedHosts, ",").front())),
          .referer = std::string(request[http::field::referer]),
          .fetchSite = std::string(request["Sec-Fetch-Site"]),
          .userAgent = std::string(request[http::field::user_agent]),
          .ifNoneMatch = std::string(request[http::field::if_none_match]),
          .accept = std::string(request[http::field::accept]),
          .acceptEncoding = std::string(request[http::field::accept_encoding]),
          .acceptLanguage = std::string(request[http::field::accept_language]),
          .authorization = std::string(request[http::field::authorization])};
}

std::optional<engine::NodeId> relayerOf(const Request& request) {
  if (request.count(relayedHeader) == 0) return std::nullopt;
  return std::strtoll(std::string(request[relayedHeader]).c_str(), nullptr, 10);
}

// Without the lines that are about one connection.
std::string linesToRelay(const Request& request) {
  std::string text =
      fmt::format("{} {} HTTP/1.1\r\n", std::string(request.method_string()), std::string(request.target()));
  for (const auto& line : request) {
    if (line.name() != http::field::connection && line.name() != http::field::content_length &&
        line.name() != http::field::transfer_encoding && line.name() != http::field::expect)
      text += fmt::format("{}: {}\r\n", std::string(line.name_string()), std::string(line.value()));
  }
  return text;
}

// All that is kept of a request's header. It is taken before the body is read, since Beast adds a chunked
// body's trailers to the same fields, where they would pass for what a proxy had vouched for.
struct Head {
  HttpRequest plain;
  bool opensSocket = false;
  bool keepAlive = false;
  bool wantsNoBody = false;
  bool awaitsContinue = false;
  std::string socketKey;
  std::string socketVersion;
  std::optional<engine::NodeId> relayedBy;
  std::string linesToRelay;
};

Head headOf(const Request& request, bool mayBeRelayed) {
  HttpRequest plain = plainRequest(request);
  const bool opensSocket = boost::beast::websocket::is_upgrade(request) && plain.path.starts_with(socketPath);
  return {.plain = std::move(plain),
          .opensSocket = opensSocket,
          .keepAlive = request.keep_alive() && request.version() >= 11,
          .wantsNoBody = request.method() == http::verb::head,
          .awaitsContinue = lowerCase(std::string(request[http::field::expect])) == "100-continue" &&
                            request.version() >= 11,
          .socketKey = std::string(request[http::field::sec_websocket_key]),
          .socketVersion = std::string(request[http::field::sec_websocket_version]),
          .relayedBy = relayerOf(request),
          .linesToRelay = mayBeRelayed ? linesToRelay(request) : ""};
}

// As a proxy would pass it on. The connection carries only this one, since the next may be for another node.
std::string relayedForm(const Head& head, const std::string& peer, engine::NodeId self) {
  return fmt::format("{}X-Forwarded-For: {}\r\n{}: {}\r\nConnection: {}\r\nContent-Length: {}\r\n\r\n{}",
                     head.linesToRelay, peer, relayedHeader, self, head.opensSocket ? "upgrade" : "close",
                     head.plain.body.size(), head.plain.body);
}

std::string headerOf(const HttpResponse& reply, bool keepAlive) {
  http::response<http::empty_body> response;
  response.result(reply.status);
  response.set(http::field::date, fmt::format("{:%a, %d %b %Y %T} GMT", fmt::gmtime(std::time(nullptr))));
  response.set(http::field::content_type, reply.contentType);
  response.set(http::field::cache_control, reply.cacheControl);
  response.set("Content-Security-Policy", contentSecurityPolicy);
  response.set("X-Content-Type-Options", "nosniff");
  for (const auto& [name, value] : reply.headers) response.set(name, value);
  response.keep_alive(keepAlive);
  if (response.result() != http::status::not_modified && response.result() != http::status::no_content)
    response.content_length(reply.body.size());
  std::string text = fmt::format("HTTP/1.1 {} {}\r\n", reply.status, std::string(response.reason()));
  for (const auto& line : response)
    text += fmt::format("{}: {}\r\n", std::string(line.name_string()), std::string(line.value()));
  return text + "\r\n";
}

HttpResponse complaintAbout(ErrorCode error, std::size_t bodyLimit) {
  if (error == http::error::body_limit) {
    return badRequest(413, phrase("http.bodyTooLong", {{"bytes", bodyLimit}}));
  }
  if (error == http::error::header_limit || error == http::error::buffer_overflow) {
    return badRequest(431, phrase("http.headersTooLong",
                                  {{"bytes", limits::httpHeaderBytes}, {"lines", limits::httpHeaderLines}}));
  }
  return badRequest(400, phrase("http.malformed", {{"cause", error.message()}}));
}

// RFC 6455, section 4.2.
std::optional<HttpResponse> complaintAboutHandshake(const Head& head) {
  constexpr std::size_t keyLength = 24;
  const auto complaint = [](int status, const char* cause) {
    return badRequest(status, phrase("http.malformed", {{"cause", cause}}));
  };
  if (head.socketKey.size() != keyLength) return complaint(400, "bad Sec-WebSocket-Key");
  if (head.socketVersion == "13") return std::nullopt;
  return complaint(426, "bad Sec-WebSocket-Version");
}

class HttpConnection : public std::enable_shared_from_this<HttpConnection> {
 public:
  HttpConnection(Socket socket, ConnectionSlot slot, const HttpHandlers& handlers)
      : socket_(std::move(socket)),
        slot_(std::move(slot)),
        handlers_(handlers),
        deadline_(socket_.get_executor()) {}

  void read() {
    renewDeadline();
    head_ = {};
    parser_.emplace();
    parser_->header_limit(limits::httpHeaderBytes);
    parser_->body_limit(std::numeric_limits<std::uint64_t>::max());  // Until the header says what it is.
    headerBytes_ = 0;
    parse();
  }

 private:
  void parse() {
    ErrorCode error;
    while (!error && !parser_->is_done() && input_.size() > 0) {
      const bool isOfHeader = !parser_->is_header_done();
      error = parsePiece();
      // A photo is counted before any of it is held.
      if (error || !isOfHeader || !head_.plain.putsPhoto()) continue;
      if (const auto refusal = handlers_.screen(head_.plain, slot_, false)) return refuse(*refusal);
    }
    if (error && error != http::error::need_more) return onError(error);
    if (parser_->is_done()) return onRequest();
    if (std::exchange(head_.awaitsContinue, false)) return askForBody();
    if (spaceForInput() == 0) return onError(http::error::buffer_overflow);
    socket_.async_read_some(input_.prepare(spaceForInput()),
                            [self = shared_from_this()](ErrorCode failure, std::size_t bytes) {
                              self->input_.commit(bytes);
                              if (!failure) self->parse();
                            });
  }

  void askForBody() {
    header_ = "HTTP/1.1 100 Continue\r\n\r\n";
    asio::async_write(socket_, asio::buffer(header_),
                      [self = shared_from_this()](ErrorCode error, std::size_t) {
                        if (!error) self->parse();
                      });
  }

  ErrorCode parsePiece() {
    ErrorCode error;
    const bool isOfHeader = !parser_->is_header_done();
    const std::size_t used = parser_->put(input_.data(), error);
    input_.consume(used);
    if (!isOfHeader) return error;
    // Beast's own limit is on each piece, and not on the whole.
    headerBytes_ += used;
    Request& request = parser_->get();
    if (headerBytes_ > limits::httpHeaderBytes ||
        std::distance(request.begin(), request.end()) > limits::httpHeaderLines)
      return http::error::header_limit;
    if (!error && parser_->is_header_done()) {
      head_ = headOf(request, handlers_.relays != nullptr);
      request.clear();
      parser_->body_limit(bodyLimit());
      if (parser_->content_length().value_or(0) > bodyLimit()) return http::error::body_limit;
    }
    return error;
  }

  std::size_t bodyLimit() const {
    return head_.plain.putsPhoto() ? limits::photoBytes : limits::messageBytes;
  }

  std::size_t spaceForInput() const { return std::min(bytesReadAtOnce, input_.max_size() - input_.size()); }

  void renewDeadline() {
    deadline_.expires_after(slot_.refusal ? timeToBeRefused : limits::httpRequestTime);
    deadline_.async_wait([weak = weak_from_this()](ErrorCode error) {
      if (const auto self = weak.lock(); self && !error) self->socket_.close(error);
    });
  }

  void onError(ErrorCode error) {
    HttpResponse complaint = complaintAbout(error, bodyLimit());
    parser_.reset();
    head_ = {};
    write(std::move(complaint));
  }

  void onRequest() {
    head_.plain.body = std::move(parser_->get().body());
    parser_.reset();
    const auto refusal =
        head_.plain.putsPhoto() ? std::nullopt : handlers_.screen(head_.plain, slot_, head_.opensSocket);
    if (refusal) return refuse(*refusal);
    deadline_.cancel();  // Any wait from here on is the server's own.
    if (head_.plain.wait == engine::Millis::zero()) return route();
    deadline_.expires_after(head_.plain.wait);
    deadline_.async_wait([self = shared_from_this()](ErrorCode /*neverCancelled*/) { self->route(); });
  }

  void route() {
    const auto room = head_.plain.room();
    if (handlers_.relays == nullptr || !room) return answer();
    handlers_.relays->find(*room, head_.relayedBy, [self = shared_from_this()](const auto& relay) {
      if (!relay) return self->refuse(relay.error());
      *relay ? self->passTo(**relay) : self->answer();
    });
  }

  void refuse(const protocol::Refusal& refusal) {
    head_.keepAlive = false;
    write(errorResponse(refusal));
  }

  void passTo(Relay& relay) {
    ErrorCode error;
    const std::string peer = socket_.remote_endpoint(error).address().to_string();
    relay.start(std::move(socket_), std::move(slot_), relayedForm(head_, peer, handlers_.relays->self()));
  }

  void answer() {
    if (head_.opensSocket) {
      if (auto complaint = complaintAboutHandshake(head_)) return write(std::move(*complaint));
      return handlers_.upgrade(std::move(socket_),
                               {head_.plain.room(), head_.socketKey, head_.plain.quota, std::move(slot_)});
    }
    if (slot_.refusal) head_.keepAlive = false;
    if (head_.plain.method == "POST") {
      head_.plain.hungUp = hangUp_.emplace().get_token();
      watchForHangUp();
    }
    handlers_.request(head_.plain, [self = shared_from_this()](HttpResponse response) {
      self->write(std::move(response));
    });
  }

  // The end of the input comes behind any further requests, so those are read and kept.
  void watchForHangUp() {
    socket_.async_wait(Socket::wait_read, [self = shared_from_this()](ErrorCode error) {
      if (error || !self->hangUp_) return;
      auto& input = self->input_;
      const std::size_t space = self->spaceForInput();
      input.commit(self->socket_.read_some(input.prepare(space), error));
      if (space > 0 && (!error || error == asio::error::would_block)) return self->watchForHangUp();
      self->hangUp_->request_stop();
    });
  }

  void write(HttpResponse reply) {
    renewDeadline();
    if (std::exchange(hangUp_, std::nullopt)) {
      ErrorCode ignored;
      socket_.cancel(ignored);
    }
    reply = fitForReader(std::move(reply), head_.plain);
    header_ = headerOf(reply, head_.keepAlive);
    AddressQuota::Body body = hold(head_.wantsNoBody ? std::string() : std::move(reply.body));
    if (!body) {
      reply = errorResponse({protocol::ErrorCode::rateLimited, phrase("http.downloadsUnfinished")});
      header_ = headerOf(reply, head_.keepAlive);
      body = hold(std::move(reply.body));
    }
    // Asio writes 64 KiB at a time, and lets other work in between.
    asio::async_write(socket_, std::array<asio::const_buffer, 2>{asio::buffer(header_), asio::buffer(*body)},
                      [self = shared_from_this(), body](ErrorCode error, std::size_t) {
                        if (error) return;
                        if (self->head_.keepAlive) return self->read();
                        self->socket_.shutdown(Socket::shutdown_send, error);
                        self->discardInput();
                      });
  }

  // The page's files are few, so they are never refused.
  AddressQuota::Body hold(std::string body) const {
    if (body.size() < largeAnswerBytes) return std::make_shared<const std::string>(std::move(body));
    return head_.plain.quota->hold(std::move(body), head_.plain.path.starts_with("/api/"));
  }

  // Closing with input unread would reset the connection, and the client might never see the response.
  void discardInput() {
    input_.clear();
    socket_.async_read_some(input_.prepare(bytesReadAtOnce),
                            [self = shared_from_this()](ErrorCode error, std::size_t) {
                              if (!error) self->discardInput();
                            });
  }

  Socket socket_;
  ConnectionSlot slot_;
  const HttpHandlers& handlers_;
  asio::steady_timer deadline_;
  boost::beast::flat_buffer input_{limits::httpHeaderBytes +
                                   limits::messageBytes};  // Bounds a chunk's header too.
  std::optional<http::request_parser<http::string_body>> parser_;
  std::size_t headerBytes_ = 0;
  Head head_;
  std::optional<std::stop_source> hangUp_;  // While a POST awaits its answer.
  std::string header_;                      // Of the response.
};

}  // namespace

void serveHttp(Socket socket, ConnectionSlot slot, const HttpHandlers& handlers) {
  ErrorCode ignored;
  socket.non_blocking(true, ignored);
  // Otherwise the kernel keeps megabytes for each client that does not read.
  ::setsockopt(socket.native_handle(), IPPROTO_TCP, TCP_NOTSENT_LOWAT, &unsentInKernelBytes,
               sizeof unsentInKernelBytes);
  std::make_shared<HttpConnection>(std::move(socket), std::move(slot), handlers)->read();
}

}  // namespace tileturn::net

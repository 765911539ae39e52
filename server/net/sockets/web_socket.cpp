#include "server/net/sockets/web_socket.hpp"

#include <boost/beast/websocket/stream.hpp>

#include "protocol/limits.hpp"
#include "server/net/sockets/outbox_stream.hpp"
#include "server/net/sockets/shard.hpp"

namespace tileturn::net {
namespace {

namespace http = boost::beast::http;
namespace websocket = boost::beast::websocket;
namespace limits = protocol::limits;

// Enough for a move. Beast's growing buffers would keep 1.5 KB for each idle connection.
constexpr std::size_t pieceBytes = 96;

// Behind a message that waits for the solver or the database. Past it, the rest stays with the sender.
constexpr std::size_t mostWaitingBytes = 64 * limits::kibibyte;

// The HTTP side has already checked the rest of the request.
http::request<http::empty_body> upgradeRequest(const Handshake& handshake) {
  http::request<http::empty_body> request(http::verb::get, "/", 11);
  request.set(http::field::host, "tileturn");
  request.set(http::field::connection, "upgrade");
  request.set(http::field::upgrade, "websocket");
  request.set(http::field::sec_websocket_key, handshake.key);
  request.set(http::field::sec_websocket_version, handshake.version);
  return request;
}

class BeastWebSocket final : public WebSocket, public std::enable_shared_from_this<BeastWebSocket> {
 public:
  BeastWebSocket(Shard& shard, Socket socket)
      : shard_(shard), socket_(std::move(socket)), openedAt_(shard.now()), lastHeard_(openedAt_) {}

  void accept(const Handshake& handshake) {
    outbox_.setOwner(weak_from_this());
    shard_.add(shared_from_this());
    quota_ = handshake.quota;
    client_ = shard_.engine().connect(*this, handshake.code, {quota_, &quota_->guesses}, handshake.group);
    places_ = handshake.slot.places;
    stream_.read_message_max(limits::refusableMessageBytes);
    stream_.control_callback([this](websocket::frame_type, boost::beast::string_view) { noteHeard(); });
    stream_.async_accept(upgradeRequest(handshake), [self = shared_from_this()](ErrorCode error) {
      error ? self->finish() : self->read();
    });
  }

  void send(std::string_view message) override { addFrame(message); }
  void sendInParts(const Parts& parts) override { addFrame(parts); }

  void close(protocol::CloseCode code) override {
    if (std::exchange(closing_, true)) return;
    if (!stream_.is_open()) return drop();
    stream_.async_close(static_cast<std::uint16_t>(code),
                        [self = shared_from_this()](ErrorCode /*seenByTheRead*/) {});
  }

  void askForRooms(int count, const Allowed& done) override { shard_.makeSpace(quota_, count, done); }

  void flush() override { outbox_.flush(); }

  void checkLiveness(engine::Instant now) override {
    if (outbox_.hasSentParts() || isPaused()) noteHeard();
    if (isPaused() && (client_->inbox.empty() || closing_ || !socket_.is_open())) {
      waitingBytes_ = 0;
      read();
    }
    if (now - lastHeard_ >= limits::silenceBeforeDrop) return drop();
    if (closing_ || !stream_.is_open()) return;
    if (!client_->actor && now - openedAt_ >= limits::timeToJoin) return close(protocol::CloseCode::refused);
    if (now - lastHeard_ >= limits::silenceBeforePing && !std::exchange(pinged_, true)) {
      outbox_.addPingFrame();
      outbox_.flush();
    }
  }

  void shutDown() override {
    if (client_->room == nullptr) close(protocol::CloseCode::shuttingDown);
  }

 private:
  template <typename Message>
  void addFrame(const Message& message) {
    if (closing_ || !stream_.is_open()) return;
    if (outbox_.isEmpty()) shard_.flushSoon(*this);
    outbox_.addTextFrame(message);
  }

  void read() {
    stream_.async_read_some(asio::buffer(piece_),
                            [self = shared_from_this()](ErrorCode error, std::size_t bytes) {
                              error ? self->finish() : self->onRead(bytes);
                            });
  }

  void onRead(std::size_t bytes) {
    if (!stream_.is_message_done() || std::exchange(hasSpoken_, true)) return takeAndReadOn(bytes);
    shard_.queueJoin(client_->code ? client_->code->text() : "", [self = shared_from_this(), bytes] {
      self->closing_ ? self->read() : self->takeAndReadOn(bytes);
    });
  }

  void takeAndReadOn(std::size_t bytes) {
    onPiece({piece_.data(), bytes});
    if (!isPaused()) read();
  }

  bool isPaused() const { return waitingBytes_ > mostWaitingBytes; }

  void onPiece(std::string_view piece) {
    if (earlierPieces_.size() + piece.size() > limits::messageBytes) {
      isOverlong_ = true;
      std::string().swap(earlierPieces_);
    }
    if (!stream_.is_message_done()) {
      if (!isOverlong_) earlierPieces_ += piece;
    } else if (std::exchange(isOverlong_, false)) {
      // It is refused for its length alone, so none of it was kept.
      static const std::string overlong(limits::messageBytes + 1, ' ');
      onMessage(overlong);
    } else {
      onMessage(earlierPieces_.empty() ? piece
                                       : std::string_view(std::exchange(earlierPieces_, {}).append(piece)));
    }
  }

  void onMessage(std::string_view message) {
    noteHeard();
    stream_.got_text() ? shard_.engine().receive(client_, message) : shard_.engine().receiveBinary(client_);
    waitingBytes_ = client_->inbox.empty() ? 0 : waitingBytes_ + message.size();
    shard_.flush();
  }

  // A peer that talks on after being told to close is still dropped.
  void noteHeard() {
    if (closing_) return;
    lastHeard_ = shard_.now();
    pinged_ = false;
  }

  void drop() { outbox_.abandon(); }

  void finish() {
    closing_ = true;
    drop();
    shard_.engine().disconnect(client_);
    shard_.remove(*this);
  }

  Shard& shard_;
  Socket socket_;
  Outbox outbox_{socket_, shard_.backlog()};
  // No compression: messages are small, and each connection would need a window of its own.
  websocket::stream<OutboxStream, false> stream_{socket_, outbox_};
  std::array<char, pieceBytes> piece_{};
  std::string earlierPieces_;
  std::size_t waitingBytes_ = 0;
  engine::ClientPtr client_;
  std::shared_ptr<AddressQuota> quota_;
  decltype(ConnectionSlot::places) places_;
  engine::Instant openedAt_;
  engine::Instant lastHeard_;
  bool hasSpoken_ = false;
  bool isOverlong_ = false;
  bool pinged_ = false;
  bool closing_ = false;
};

}  // namespace

void WebSocket::start(Shard& shard, Socket socket, const Handshake& handshake) {
  std::make_shared<BeastWebSocket>(shard, std::move(socket))->accept(handshake);
}

}  // namespace tileturn::net

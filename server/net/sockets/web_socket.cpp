#include "server/net/sockets/web_socket.hpp"

#include "protocol/limits.hpp"
#include "server/net/sockets/shard.hpp"

namespace tileturn::net {
namespace {

// Behind a message that waits for the solver or the database. Past it, the rest stays with the sender.
constexpr std::size_t mostWaitingBytes = 64 * protocol::limits::kibibyte;

// In one task, so that a flood keeps no other room waiting.
constexpr std::size_t mostFurtherBytes = 512;

}  // namespace

WebSocket::WebSocket(Shard& shard, Socket socket)
    : shard_(shard),
      socket_(std::move(socket)),
      outbox_(socket_, shard.backlog()),
      openedAt_(shard.now()),
      lastHeard_(openedAt_) {}

void WebSocket::start(const Handshake& handshake) {
  outbox_.setOwner(weak_from_this());
  outbox_.addBytes(handshakeAnswer(handshake.key));
  shard_.flushSoon(*this);
  shard_.add(shared_from_this());
  quota_ = handshake.quota;
  places_ = handshake.slot.places;
  client_ = shard_.engine().connect(*this, handshake.code, {quota_, &quota_->guesses}, handshake.group);
  read();
}

void WebSocket::send(std::string_view message) {
  sendFrame(Opcode::text, message);
}

void WebSocket::sendInParts(const Parts& parts) {
  if (closing_) return;
  if (outbox_.isEmpty()) shard_.flushSoon(*this);
  outbox_.addTextFrame(parts);
}

void WebSocket::sendFrame(Opcode opcode, std::string_view payload) {
  if (closing_) return;
  if (outbox_.isEmpty()) shard_.flushSoon(*this);
  outbox_.addFrame(opcode, payload);
}

// The peer answers and hangs up, or else is dropped as a silent one.
void WebSocket::close(protocol::CloseCode code) {
  sendFrame(Opcode::close, closePayload(static_cast<int>(code)));
  closing_ = true;
}

void WebSocket::askForRooms(int count, const Allowed& done) {
  shard_.makeSpace(quota_, count, done);
}

void WebSocket::checkLiveness(engine::Instant now) {
  namespace limits = protocol::limits;
  if (outbox_.hasSentParts() || isPaused()) noteHeard();
  if (isPaused() && (client_->inbox.empty() || closing_ || !socket_.is_open())) {
    waitingBytes_ = 0;
    read();
  }
  if (now - lastHeard_ >= limits::silenceBeforeDrop) {
    close(protocol::CloseCode::tryAgain);  // It may still hear, though its answer is not waited for.
    outbox_.flush();
    return outbox_.abandon();
  }
  if (!client_->actor && now - openedAt_ >= limits::timeToJoin) return close(protocol::CloseCode::refused);
  if (now - lastHeard_ >= limits::silenceBeforePing && !std::exchange(pinged_, true))
    sendFrame(Opcode::ping, "");
}

void WebSocket::shutDown() {
  if (client_->room == nullptr) close(protocol::CloseCode::shuttingDown);
}

void WebSocket::read() {
  socket_.async_read_some(asio::buffer(piece_),
                          [self = shared_from_this()](ErrorCode error, std::size_t bytes) {
                            error ? self->finish() : self->onRead(bytes);
                          });
}

void WebSocket::onRead(std::size_t bytes) {
  if (hasSpoken_) return takeAndReadOn(bytes);
  shard_.queueJoin(client_->code ? client_->code->text() : "",
                   [self = shared_from_this(), bytes] { self->takeAndReadOn(bytes); });
}

void WebSocket::takeAndReadOn(std::size_t bytes) {
  take({piece_.data(), bytes});
  if (bytes == piece_.size()) {
    std::array<char, mostFurtherBytes> further{};
    ErrorCode seenByTheNextRead;
    take({further.data(), socket_.read_some(asio::buffer(further), seenByTheNextRead)});
  }
  shard_.flush();
  if (!isPaused()) read();
}

void WebSocket::take(std::span<char> input) {
  while (const auto message = messages_.read(input)) onMessage(*message);
}

void WebSocket::onMessage(const MessageReader::Message& message) {
  noteHeard();
  if (message.opcode == Opcode::close) {
    sendFrame(Opcode::close, message.payload);
    closing_ = true;
    return outbox_.end();
  }
  if (message.opcode == Opcode::ping) return sendFrame(Opcode::pong, message.payload);
  if (message.opcode == Opcode::pong || closing_) return;
  hasSpoken_ = true;
  engine::Engine& engine = shard_.engine();
  message.opcode == Opcode::text ? engine.receive(client_, message.payload) : engine.receiveBinary(client_);
  waitingBytes_ = client_->inbox.empty() ? 0 : waitingBytes_ + message.payload.size();
}

bool WebSocket::isPaused() const {
  return waitingBytes_ > mostWaitingBytes;
}

// A peer that talks on after being told to close is still dropped.
void WebSocket::noteHeard() {
  if (closing_) return;
  lastHeard_ = shard_.now();
  pinged_ = false;
}

void WebSocket::finish() {
  closing_ = true;
  outbox_.abandon();
  shard_.engine().disconnect(client_);
  shard_.remove(*this);
}

}  // namespace tileturn::net

#include "server/net/sockets/outbox.hpp"

#include <array>

#include "protocol/limits.hpp"

namespace tileturn::net {
namespace {

// RFC 6455, section 5.2. A server's frames are not masked.
constexpr char finalTextFrame = '\x81';
constexpr std::string_view emptyPingFrame{"\x89\x00", 2};
constexpr std::size_t twoByteLength = 126;
constexpr std::size_t eightByteLength = 127;
constexpr std::size_t longestHeader = 10;

constexpr std::size_t sliceBytes = 64 * protocol::limits::kibibyte;
constexpr std::size_t mostUnreadParts = 1000;  // Several of the longest welcomes.

}  // namespace

void Backlog::awaitTurn(std::size_t bytesLeft, std::shared_ptr<Outbox> outbox) {
  waiting_.emplace(bytesLeft, std::move(outbox));
  if (!std::exchange(isGivingTurns_, true)) loop_.post([this] { giveTurn(); });
}

void Backlog::giveTurn() {
  waiting_.extract(waiting_.begin()).mapped()->sendSlice();
  isGivingTurns_ = !waiting_.empty();
  if (!isGivingTurns_) return;
  // Flat out, the writing and the kernel's part in it would take a core from the other rooms. This still
  // fills a gigabit link.
  constexpr unsigned turnsBetweenRests = 4;
  ++turns_ % turnsBetweenRests == 0 ? rest_->set(loop_.now() + engine::Millis(1))
                                    : loop_.post([this] { giveTurn(); });
}

void Outbox::addTextFrame(std::string_view message) {
  if (bytes_.empty()) bytes_.reserve(longestHeader + message.size());
  addHeader(message.size());
  largestMessage_ = std::max(largestMessage_, message.size());
  addBytes(message);
}

void Outbox::addTextFrame(const engine::Peer::Parts& parts) {
  if (!socket_.is_open() || parts_.size() > mostUnreadParts) return abandon();
  std::size_t length = 0;
  for (const auto& part : parts) length += part->size();
  addHeader(length);
  if (length > sliceBytes) {
    for (const auto& part : parts) parts_.push_back({bytes_.size(), part, *part});
    return;
  }
  largestMessage_ = std::max(largestMessage_, length);
  for (const auto& part : parts) addBytes(*part);
}

void Outbox::addHeader(std::size_t length) {
  const int lengthBytes = length < twoByteLength ? 0 : length <= 0xFFFF ? 2 : 8;
  bytes_ += finalTextFrame;
  bytes_ += static_cast<char>(lengthBytes == 0 ? length : lengthBytes == 2 ? twoByteLength : eightByteLength);
  for (int byte = lengthBytes - 1; byte >= 0; --byte) bytes_ += static_cast<char>(length >> (8 * byte));
  backlog_.bytes_ += 2 + lengthBytes;
}

void Outbox::addPingFrame() {
  addBytes(emptyPingFrame);
}

void Outbox::addBytes(std::string_view bytes) {
  namespace limits = protocol::limits;
  bytes_ += bytes;
  backlog_.bytes_ += bytes.size();
  const bool isCrowded = awaiting_ == Awaiting::reader && backlog_.bytes_ > limits::unreadOutputOfThread;
  const std::size_t allowed = isCrowded ? limits::unreadOutputInCrowd : limits::unreadOutputBytes;
  if (bytes_.size() - sent_ > largestMessage_ + allowed || !socket_.is_open()) abandon();
}

void Outbox::flush() {
  if (awaiting_ != Awaiting::nothing || bytes_.empty()) return;
  if (parts_.empty()) {
    send(std::string_view(bytes_).substr(sent_), {});
    return sent_ == bytes_.size() ? clear() : awaitReader();
  }
  std::size_t bytesLeft = 0;
  for (const Part& part : parts_) bytesLeft += part.unsent.size();
  awaiting_ = Awaiting::turn;
  backlog_.awaitTurn(bytesLeft, {owner_.lock(), this});
}

void Outbox::sendSlice() {
  awaiting_ = Awaiting::nothing;
  if (parts_.empty()) return;
  const std::string_view own = std::string_view(bytes_).substr(sent_, parts_.front().place - sent_);
  const std::string_view slice =
      parts_.front().unsent.substr(0, 2 * sliceBytes);  // A part runs a little over.
  const std::size_t written = send(own, slice);
  if (parts_.empty()) return;
  if (written > own.size()) {
    parts_.front().unsent.remove_prefix(written - own.size());
    hasSentParts_ = true;
  }
  if (written < own.size() + slice.size()) return awaitReader();
  if (parts_.front().unsent.empty()) parts_.pop_front();
  flush();
}

std::size_t Outbox::send(std::string_view own, std::string_view shared) {
  ErrorCode error;
  const std::size_t written =
      shared.empty() ? socket_.write_some(asio::buffer(own), error)
                     : socket_.write_some(std::array{asio::buffer(own), asio::buffer(shared)}, error);
  sent_ += std::min(written, own.size());
  backlog_.bytes_ -= std::min(written, own.size());
  if (error && error != asio::error::would_block) abandon();
  return written;
}

void Outbox::awaitReader() {
  if (parts_.empty() && sent_ > bytes_.size() / 2) bytes_.erase(0, std::exchange(sent_, 0));
  awaiting_ = Awaiting::reader;
  socket_.async_wait(Socket::wait_write, [this, owner = owner_.lock()](ErrorCode /*seenByTheWrite*/) {
    awaiting_ = Awaiting::nothing;
    flush();
  });
}

void Outbox::abandon() {
  ErrorCode ignored;
  socket_.close(ignored);
  parts_.clear();
  clear();
}

// An idle connection keeps no buffer.
void Outbox::clear() {
  backlog_.bytes_ -= bytes_.size() - sent_;
  std::string().swap(bytes_);
  sent_ = largestMessage_ = 0;
}

}  // namespace tileturn::net

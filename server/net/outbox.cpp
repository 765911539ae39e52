#include "server/net/outbox.hpp"

#include "protocol/limits.hpp"

namespace tileturn::net {
namespace {

// RFC 6455, section 5.2. A server's frames are not masked.
constexpr char finalTextFrame = '\x81';
constexpr std::string_view emptyPingFrame{"\x89\x00", 2};
constexpr std::size_t twoByteLength = 126;
constexpr std::size_t eightByteLength = 127;
constexpr std::size_t longestHeader = 10;

}  // namespace

void Outbox::addTextFrame(std::string_view message) {
  const std::size_t length = message.size();
  const int lengthBytes = length < twoByteLength ? 0 : length <= 0xFFFF ? 2 : 8;
  if (bytes_.empty()) bytes_.reserve(longestHeader + length);
  bytes_ += finalTextFrame;
  bytes_ += static_cast<char>(lengthBytes == 0 ? length : lengthBytes == 2 ? twoByteLength : eightByteLength);
  for (int byte = lengthBytes - 1; byte >= 0; --byte) bytes_ += static_cast<char>(length >> (8 * byte));
  largestMessage_ = std::max(largestMessage_, length);
  addBytes(message);
}

void Outbox::addPingFrame() {
  addBytes(emptyPingFrame);
}

void Outbox::addBytes(std::string_view bytes) {
  bytes_ += bytes;
  if (bytes_.size() - sent_ > largestMessage_ + protocol::limits::unreadOutputBytes) abandon();
}

void Outbox::flush() {
  if (waitingForReader_ || bytes_.empty()) return;
  ErrorCode error;
  sent_ += socket_.write_some(asio::buffer(bytes_) + sent_, error);
  if (error && error != asio::error::would_block) return abandon();
  if (sent_ == bytes_.size()) {
    // An idle connection keeps no buffer.
    std::string().swap(bytes_);
    sent_ = largestMessage_ = 0;
    return;
  }
  if (sent_ > bytes_.size() / 2) bytes_.erase(0, std::exchange(sent_, 0));
  waitingForReader_ = true;
  socket_.async_wait(Socket::wait_write, [this, owner = owner_.lock()](ErrorCode /*seenByTheWrite*/) {
    waitingForReader_ = false;
    flush();
  });
}

// The read that is always pending then fails, and ends the connection.
void Outbox::abandon() {
  ErrorCode ignored;
  socket_.close(ignored);
  std::string().swap(bytes_);
  sent_ = 0;
}

}  // namespace tileturn::net

#include "server/net/sockets/outbox.hpp"

#include <array>

#include "protocol/limits.hpp"

namespace tileturn::net {
namespace {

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

void Outbox::addFrame(Opcode opcode, std::string_view payload) {
  const std::string header = frameHeader(opcode, payload.size());
  if (bytes_.empty()) bytes_.reserve(header.size() + payload.size());
  largestMessage_ = std::max(largestMessage_, payload.size());
  addBytes(header);
  addBytes(payload);
}

void Outbox::addTextFrame(const engine::Peer::Parts& parts) {
  std::size_t length = 0;
  for (const auto& part : parts) length += part->size();
  addBytes(frameHeader(Opcode::text, length));
  if (!socket_.is_open() || parts_.size() > mostUnreadParts) return abandon();
  if (length > sliceBytes) {
    for (const auto& part : parts) parts_.push_back({bytes_.size(), part, *part});
    return;
  }
  largestMessage_ = std::max(largestMessage_, length);
  for (const auto& part : parts) addBytes(*part);
}

void Outbox::addBytes(std::string_view bytes) {
  namespace limits = protocol::limits;
  bytes_ += bytes;
  backlog_.bytes_ += bytes.size();
  const bool isCrowded = awaiting_ == Awaiting::reader && backlog_.bytes_ > limits::unreadOutputOfThread;
  const std::size_t allowed = isCrowded ? limits::unreadOutputInCrowd : limits::unreadOutputBytes;
  if (bytes_.size() - sent_ > largestMessage_ + allowed || !socket_.is_open()) abandon();
}

void Outbox::end() {
  isEnding_ = true;
  bytes_.empty() ? clear() : flush();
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
  ErrorCode ignored;
  if (isEnding_) socket_.shutdown(Socket::shutdown_send, ignored);
}

}  // namespace tileturn::net

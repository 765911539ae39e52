#include "server/net/sockets/frames.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <openssl/evp.h>
#include <openssl/sha.h>
#include <utility>

#include "common/base/text.hpp"
#include "protocol/limits.hpp"

namespace tileturn::net {
namespace {

// In place of a length, these say how it is written.
constexpr std::size_t inTwoBytes = 126;
constexpr std::size_t inEightBytes = 127;
constexpr std::size_t maskBytes = 4;

constexpr int protocolError = 1002;
constexpr int notUtf8 = 1007;
constexpr int tooBig = 1009;

std::string bigEndian(std::uint64_t number, int bytes) {
  std::string text;
  while (bytes-- > 0) text += static_cast<char>(number >> (8 * bytes));
  return text;
}

// Section 7.4, and the codes that IANA has registered since.
std::string answerToClose(std::string_view payload) {
  if (payload.empty()) return {};
  const int code = payload.size() < 2
                       ? 0
                       : static_cast<std::uint8_t>(payload[0]) << 8 | static_cast<std::uint8_t>(payload[1]);
  const bool mayBeSent =
      (code >= 1000 && code <= 1003) || (code >= 1007 && code <= 1014) || (code >= 3000 && code <= 4999);
  return closePayload(!mayBeSent ? protocolError : isUtf8(payload.substr(2)) ? code : notUtf8);
}

}  // namespace

std::string frameHeader(Opcode opcode, std::size_t length) {
  const int lengthBytes = length < inTwoBytes ? 0 : length <= 0xFFFF ? 2 : 8;
  std::string header{static_cast<char>(0x80 | static_cast<int>(opcode)),
                     static_cast<char>(lengthBytes == 0   ? length
                                       : lengthBytes == 2 ? inTwoBytes
                                                          : inEightBytes)};
  return header.append(bigEndian(length, lengthBytes));
}

std::string closePayload(int code) {
  return bigEndian(code, 2);
}

std::string handshakeAnswer(std::string_view key) {
  const std::string salted = std::string(key) + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";
  std::array<unsigned char, SHA_DIGEST_LENGTH> digest{};
  SHA1(reinterpret_cast<const unsigned char*>(salted.data()), salted.size(), digest.data());
  std::array<char, std::size_t{2} * SHA_DIGEST_LENGTH> base64{};
  EVP_EncodeBlock(reinterpret_cast<unsigned char*>(base64.data()), digest.data(), digest.size());
  return fmt::format(
      "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: upgrade\r\n"
      "Sec-WebSocket-Accept: {}\r\n\r\n",
      base64.data());
}

std::optional<MessageReader::Message> MessageReader::read(std::span<char>& input) {
  while (!input.empty() && message_ != Opcode::close) {
    std::size_t taken = 1;
    if (headerBytes_ < headerLength()) {
      header_.at(headerBytes_++) = input.front();
      const auto fault = headerBytes_ == headerLength() ? beginFrame() : std::nullopt;
      if (fault) return end(closePayload(*fault));
    } else {
      taken = std::min<std::size_t>(input.size(), frameBytes_ - frameBytesRead_);
      takePayload(input.first(taken));
    }
    input = input.subspan(taken);
    if (headerBytes_ < headerLength() || frameBytesRead_ < frameBytes_) continue;
    if (auto message = endFrame()) return message;
  }
  return std::nullopt;
}

// As far as the bytes read so far tell. One with no mask is judged by its first two.
std::size_t MessageReader::headerLength() const {
  if (headerBytes_ < 2 || header_[1] < 0x80) return 2;
  const std::size_t length = header_[1] & 0x7F;
  return 2 + (length == inEightBytes ? 8 : length == inTwoBytes ? 2 : 0) + maskBytes;
}

std::optional<int> MessageReader::beginFrame() {
  const bool isMasked = header_[1] >= 0x80;
  const bool hasReservedBits = (header_[0] & 0x70) != 0;
  const bool isKnown = opcode() <= (isControl() ? Opcode::pong : Opcode::binary);
  if (!isMasked || hasReservedBits || !isKnown) return protocolError;

  std::uint64_t length = header_[1] & 0x7F;
  if (isControl() && (!isFinal() || length >= inTwoBytes)) return protocolError;
  if (length >= inTwoBytes) length = 0;
  for (std::size_t index = 2; index < headerBytes_ - maskBytes; ++index)
    length = length << 8 | header_.at(index);

  if (!isControl()) {
    if ((opcode() == Opcode::continuation) == (message_ == Opcode::continuation)) return protocolError;
    if (length > protocol::limits::refusableMessageBytes - messageBytes_) return tooBig;
    if (opcode() != Opcode::continuation) message_ = opcode();
    messageBytes_ += length;
  }
  frameBytes_ = length;
  frameBytesRead_ = 0;
  return std::nullopt;
}

void MessageReader::takePayload(std::span<char> piece) {
  const auto mask = std::span(header_).subspan(headerBytes_ - maskBytes, maskBytes);
  for (char& byte : piece) byte = static_cast<char>(byte ^ mask[frameBytesRead_++ % maskBytes]);
  if (isControl()) {
    control_.append(piece.data(), piece.size());
  } else if (message_ == Opcode::text) {
    text_.append(piece.data(), std::min(piece.size(), protocol::limits::messageBytes + 1 - text_.size()));
  }
}

std::optional<MessageReader::Message> MessageReader::endFrame() {
  headerBytes_ = 0;
  if (opcode() == Opcode::close) return end(answerToClose(control_));
  if (isControl()) return Message{opcode(), std::exchange(control_, {})};
  if (!isFinal()) return std::nullopt;
  if (std::exchange(messageBytes_, 0) <= protocol::limits::messageBytes && !isUtf8(text_))
    return end(closePayload(notUtf8));
  return Message{std::exchange(message_, Opcode::continuation), std::exchange(text_, {})};
}

MessageReader::Message MessageReader::end(std::string payload) {
  return {message_ = Opcode::close, std::move(payload)};
}

}  // namespace tileturn::net

#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

// WebSocket framing, from the server's side: RFC 6455, section 5. The libraries for it keep kilobytes for
// each idle connection.
namespace tileturn::net {

enum class Opcode : std::uint8_t { continuation = 0, text = 1, binary = 2, close = 8, ping = 9, pong = 10 };

// Of a frame that is a whole message.
std::string frameHeader(Opcode opcode, std::size_t length);

// The payload of a close frame.
std::string closePayload(int code);

// The response that opens a WebSocket, to a request with that Sec-WebSocket-Key.
std::string handshakeAnswer(std::string_view key);

// Puts a client's frames together into messages. There are no extensions.
class MessageReader {
 public:
  // A text too long for the protocol is cut to one byte over, and a binary one has no payload. A close is the
  // last: its payload is the one to answer with, whether the client has closed or has broken the rules.
  struct Message {
    Opcode opcode;
    std::string payload;
  };

  // Takes from the front of `input`, and unmasks it there, until a message is whole or nothing is left.
  std::optional<Message> read(std::span<char>& input);

 private:
  Opcode opcode() const { return static_cast<Opcode>(header_[0] & 0x0F); }
  bool isFinal() const { return (header_[0] & 0x80) != 0; }
  bool isControl() const { return opcode() >= Opcode::close; }
  std::size_t headerLength() const;

  // Gives the close code, if the frame cannot be taken.
  std::optional<int> beginFrame();
  void takePayload(std::span<char> piece);
  std::optional<Message> endFrame();
  Message end(std::string payload);

  std::string text_;
  std::string control_;  // A control frame may come between those of a message.
  std::uint32_t frameBytes_ = 0;
  std::uint32_t frameBytesRead_ = 0;
  std::uint32_t messageBytes_ = 0;
  std::array<std::uint8_t, 14> header_{};
  std::uint8_t headerBytes_ = 0;
  Opcode message_ = Opcode::continuation;  // The kind under way, if any; or close, for good.
};

}  // namespace tileturn::net

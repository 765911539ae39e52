#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// Just enough of RFC 6455 for the floor, which must do nothing else, and for a load generator that must cost
// less than any server it measures.
namespace tileturn::load {

enum class Opcode : std::uint8_t { text = 1, binary = 2, close = 8, ping = 9, pong = 10 };

struct Frame {
  Opcode opcode = Opcode::text;
  std::string_view payload;
};

// Each takes a payload of less than 64 KiB.
std::string serverFrame(std::string_view payload);
std::string clientFrame(Opcode opcode, std::string_view payload);

// Gathers a socket's bytes into frames.
class FrameReader {
 public:
  void add(std::string_view bytes);

  // Its payload lasts until the next `add`.
  std::optional<Frame> next();

 private:
  std::string bytes_;
  std::size_t taken_ = 0;
};

}  // namespace tileturn::load

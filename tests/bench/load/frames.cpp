#include "tests/bench/load/frames.hpp"

#include <algorithm>
#include <utility>

namespace tileturn::load {
namespace {

constexpr unsigned highBit = 0x80;
constexpr std::size_t twoByteLength = 126;
constexpr std::string_view mask = "\x5A\x13\xC7\x31";

std::string frameHeader(Opcode opcode, std::size_t length, unsigned maskBit) {
  std::string header{static_cast<char>(highBit | static_cast<unsigned>(opcode)),
                     static_cast<char>(maskBit | std::min(length, twoByteLength))};
  if (length >= twoByteLength) header += {static_cast<char>(length >> 8), static_cast<char>(length)};
  return header;
}

void applyMask(std::string_view key, char* payload, std::size_t length) {
  for (std::size_t index = 0; index < length; ++index)
    payload[index] = static_cast<char>(payload[index] ^ key[index % key.size()]);
}

}  // namespace

std::string serverFrame(std::string_view payload) {
  return frameHeader(Opcode::text, payload.size(), 0).append(payload);
}

std::string clientFrame(Opcode opcode, std::string_view payload) {
  std::string frame = frameHeader(opcode, payload.size(), highBit).append(mask).append(payload);
  applyMask(mask, frame.data() + frame.size() - payload.size(), payload.size());
  return frame;
}

void FrameReader::add(std::string_view bytes) {
  bytes_.erase(0, std::exchange(taken_, 0));
  bytes_ += bytes;
}

std::optional<Frame> FrameReader::next() {
  char* const start = bytes_.data() + taken_;
  const std::size_t available = bytes_.size() - taken_;
  const auto byteAt = [&](std::size_t index) { return static_cast<unsigned char>(start[index]); };
  if (available < 2) return std::nullopt;
  std::size_t length = byteAt(1) & ~highBit;
  const std::size_t lengthBytes = length < twoByteLength ? 0 : length == twoByteLength ? 2 : 8;
  const bool masked = (byteAt(1) & highBit) != 0;
  const std::size_t header = 2 + lengthBytes + (masked ? mask.size() : 0);
  if (available < header) return std::nullopt;
  if (lengthBytes > 0) length = 0;
  for (std::size_t index = 0; index < lengthBytes; ++index) length = length << 8 | byteAt(2 + index);
  if (available < header + length) return std::nullopt;

  if (masked) applyMask({start + 2 + lengthBytes, mask.size()}, start + header, length);
  taken_ += header + length;
  return Frame{static_cast<Opcode>(byteAt(0) & 0x0F), {start + header, length}};
}

}  // namespace tileturn::load

#include "server/net/sockets/frames.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "protocol/limits.hpp"

namespace tileturn::net {
namespace {

using testing::ElementsAre;

// `first` is the frame's first byte: its final bit, reserved bits and opcode.
std::string masked(int first, std::string payload) {
  std::string frame = frameHeader(Opcode::text, payload.size());
  frame[0] = static_cast<char>(first);
  frame[1] = static_cast<char>(frame[1] | 0x80);
  const std::string mask = "\x37\xFA\x21\x3D";
  for (std::size_t index = 0; index < payload.size(); ++index)
    payload[index] = static_cast<char>(payload[index] ^ mask[index % 4]);
  return frame + mask + payload;
}

std::string said(Opcode opcode, std::string_view payload) {
  return fmt::format("{} {}", static_cast<int>(opcode), payload);
}

std::string closedWith(int code) {
  return said(Opcode::close, closePayload(code));
}

std::vector<std::string> readInPieces(std::string bytes, std::size_t pieceBytes) {
  MessageReader reader;
  std::vector<std::string> messages;
  for (std::size_t at = 0; at < bytes.size(); at += pieceBytes) {
    std::span piece(&bytes[at], std::min(pieceBytes, bytes.size() - at));
    while (const auto message = reader.read(piece))
      messages.push_back(said(message->opcode, message->payload));
  }
  return messages;
}

std::vector<std::string> messagesIn(const std::string& bytes) {
  auto whole = readInPieces(bytes, bytes.size());
  for (const std::size_t pieceBytes : {1, 3, 7}) EXPECT_EQ(readInPieces(bytes, pieceBytes), whole);
  return whole;
}

TEST(Frames, AgreeWithTheExamplesOfTheRfc) {
  EXPECT_THAT(messagesIn("\x81\x85\x37\xfa\x21\x3d\x7f\x9f\x4d\x51\x58"), ElementsAre("1 Hello"));
  EXPECT_EQ(frameHeader(Opcode::ping, 5), "\x89\x05");
  EXPECT_EQ(frameHeader(Opcode::binary, 256), std::string("\x82\x7E\x01\x00", 4));
  EXPECT_EQ(frameHeader(Opcode::binary, 65536), std::string("\x82\x7F\0\0\0\0\0\x01\0\0", 10));
  EXPECT_THAT(handshakeAnswer("dGhlIHNhbXBsZSBub25jZQ=="),
              testing::HasSubstr(": s3pPLMBiTxaQ9kYGzzhZRbK+xOo=\r\n"));
}

TEST(Frames, MakeAMessageOfAnyLengthAndInAnyParts) {
  for (const std::size_t length : {0, 1, 125, 126, 127, 16'384}) {
    const std::string text(length, 'x');
    EXPECT_THAT(messagesIn(masked(0x81, text) + masked(0x82, text)), ElementsAre("1 " + text, "2 "));
  }
  EXPECT_THAT(messagesIn(masked(0x01, "caf\xC3") + masked(0x89, "?") + masked(0x00, "") + masked(0x8A, "") +
                         masked(0x80, "\xA9")),
              ElementsAre("9 ?", "10 ", "1 café"));
}

TEST(Frames, KeepOnlyEnoughOfALongMessageToRefuseIt) {
  namespace limits = protocol::limits;
  const std::string half(limits::refusableMessageBytes / 2, 'x');
  EXPECT_THAT(messagesIn(masked(0x01, half) + masked(0x80, half) + masked(0x81, "next")),
              ElementsAre("1 " + half.substr(0, limits::messageBytes + 1), "1 next"));
  EXPECT_THAT(messagesIn(masked(0x01, half) + masked(0x80, half + "x")), ElementsAre(closedWith(1009)));
  EXPECT_THAT(messagesIn("\x81" + std::string(13, '\xFF')), ElementsAre(closedWith(1009)));
}

TEST(Frames, ThatBreakTheRulesAreTheLast) {
  const std::string next = masked(0x81, "next");
  for (const std::string& bytes :
       {std::string("\x81\x01x"), masked(0xC1, "x"), masked(0xA1, "x"), masked(0x91, "x"), masked(0x83, ""),
        masked(0x87, ""), masked(0x8B, ""), masked(0x09, ""), masked(0x89, std::string(126, 'x')),
        masked(0x80, "x"), masked(0x01, "x"), masked(0x88, "x")})
    EXPECT_THAT(messagesIn(bytes + next), ElementsAre(closedWith(1002))) << testing::PrintToString(bytes);
  for (const char* text : {"\xC3", "\xC0\xAF", "\xED\xA0\x80", "\xF4\x90\x80\x80"}) {
    EXPECT_THAT(messagesIn(masked(0x81, text) + next), ElementsAre(closedWith(1007)));
    EXPECT_THAT(messagesIn(masked(0x88, closePayload(1000) + text)), ElementsAre(closedWith(1007)));
  }
}

TEST(Frames, ACloseIsAnsweredWithItsCodeIfThatMayBeSent) {
  EXPECT_THAT(messagesIn(masked(0x88, "") + masked(0x89, "")), ElementsAre("8 "));
  for (const int code : {1000, 1003, 1007, 1011, 3000, 4999})
    EXPECT_THAT(messagesIn(masked(0x88, closePayload(code) + "bye")), ElementsAre(closedWith(code)));
  for (const int code : {0, 999, 1004, 1005, 1006, 1015, 2999, 5000, 65535})
    EXPECT_THAT(messagesIn(masked(0x88, closePayload(code))), ElementsAre(closedWith(1002)));
}

}  // namespace
}  // namespace tileturn::net

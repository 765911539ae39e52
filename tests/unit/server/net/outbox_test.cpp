#include "server/net/sockets/outbox.hpp"

#include <gtest/gtest.h>

namespace tileturn::net {
namespace {

// An outbox on a real connection.
struct Line {
  Line(AsioLoop& loop, Backlog& backlog)
      : socket(loop.context().get_executor()), far(loop.context().get_executor()), outbox(socket, backlog) {
    asio::ip::tcp::acceptor acceptor(loop.context(), {asio::ip::address_v4::loopback(), 0});
    far.connect(acceptor.local_endpoint());
    acceptor.accept(socket);
    socket.non_blocking(true);
  }

  void read() {
    std::string more(far.available(), ' ');
    received += more.substr(0, far.read_some(asio::buffer(more)));
  }

  Socket socket;
  Socket far;
  Outbox outbox;
  std::string received;
};

struct Outboxes : testing::Test {
  std::shared_ptr<Line> open() {
    auto line = std::make_shared<Line>(loop, backlog);
    line->outbox.setOwner(line);
    return line;
  }

  static engine::Peer::Parts partsOf(int count) {
    engine::Peer::Parts parts;
    for (int part = 0; part < count; ++part)
      parts.push_back(std::make_shared<const std::string>(0x10000, static_cast<char>('a' + part % 26)));
    return parts;
  }

  void runOneTask() {
    loop.context().restart();
    loop.context().poll_one();
  }

  AsioLoop loop{[] { return engine::Instant(); }};
  Backlog backlog{loop};
};

TEST_F(Outboxes, SharedPartsKeepTheirPlaceAmongOtherMessages) {
  const auto parts = partsOf(128);
  std::string frame("\x81\x7F\0\0\0\0\0\x80\0\0", 10);
  for (const auto& part : parts) frame += *part;
  const auto line = open();
  line->outbox.addFrame(Opcode::text, "x");
  line->outbox.addTextFrame(parts);
  line->outbox.addFrame(Opcode::text, "y");
  line->outbox.addTextFrame(parts);
  line->outbox.flush();
  EXPECT_EQ(parts.back().use_count(), 3);
  for (int count = 0; count < 1000; ++count) runOneTask();
  line->outbox.addFrame(Opcode::text, "z");

  const std::string expected = "\x81\x01x" + frame + "\x81\x01y" + frame + "\x81\x01z";
  while (line->received.size() < expected.size() && line->socket.is_open()) {
    runOneTask();
    line->read();
  }
  EXPECT_TRUE(line->received == expected);
  EXPECT_TRUE(line->outbox.isEmpty());
  EXPECT_EQ(parts.back().use_count(), 1);
}

TEST_F(Outboxes, ASmallMessageGoesAtOnceAndLongOnesASliceToATaskShortestFirst) {
  const auto longer = open();
  const auto shorter = open();
  const auto small = open();
  longer->outbox.addTextFrame(partsOf(40));
  shorter->outbox.addTextFrame(partsOf(2));
  small->outbox.addTextFrame({std::make_shared<const std::string>("hello")});
  for (const auto& line : {longer, shorter, small}) line->outbox.flush();
  EXPECT_TRUE(small->outbox.isEmpty());
  EXPECT_FALSE(shorter->outbox.hasSentParts());

  runOneTask();
  EXPECT_TRUE(shorter->outbox.hasSentParts());
  EXPECT_FALSE(shorter->outbox.isEmpty() || longer->outbox.hasSentParts());
}

}  // namespace
}  // namespace tileturn::net

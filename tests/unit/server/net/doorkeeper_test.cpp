#include "server/net/doorkeeper.hpp"

#include <gtest/gtest.h>

#include "server/net/origin.hpp"

namespace tileturn::net {
namespace {

namespace limits = protocol::limits;

IpAddress address(std::string_view text) {
  return IpAddress::parse(text).value();
}

TEST(Sender, IsTheLastHopThatNoTrustedProxyIs) {
  const std::vector proxies{IpRange::parse("10.0.0.0/9").value(), IpRange::parse("::1").value()};
  const auto sender = [&](const char* peer, const char* header) {
    return senderOf(address(peer), header, proxies);
  };
  EXPECT_EQ(sender("10.128.0.1", "192.0.2.1"), address("10.128.0.1"));
  EXPECT_EQ(sender("::ffff:10.127.0.1", "192.0.2.9, 192.0.2.1:443 ,10.0.0.2"), address("192.0.2.1"));
  EXPECT_EQ(sender("::1", "[2001:db8::5]:80"), address("2001:db8::5"));
  EXPECT_EQ(sender("::1", "192.0.2.1, unknown"), address("::1"));
  EXPECT_EQ(sender("::1", ""), address("::1"));
}

TEST(Origin, IsTheHostAskedForWhateverAProxyMadeOfIt) {
  EXPECT_FALSE(isFromAnotherSite({.host = "[::1]:8080", .origin = "http://[::1]:8080"}, {}));
  EXPECT_FALSE(isFromAnotherSite({.host = "Tiles.test", .origin = "https://tiles.test:8443"}, {}));
  EXPECT_FALSE(isFromAnotherSite(
      {.host = "127.0.0.1:1", .origin = "https://tiles.test", .forwardedHost = "tiles.test:443"}, {}));
  EXPECT_TRUE(isFromAnotherSite({.host = "tiles.test", .origin = "https://tiles.test.other.test"}, {}));
  EXPECT_TRUE(isFromAnotherSite({.host = "tiles.test", .origin = "file://"}, {}));
}

struct Door : testing::Test {
  engine::Metrics metrics;
  Doorkeeper keeper{{.trustedProxies = {IpRange::parse("10.0.0.1").value()}}, metrics};
  std::vector<Ticket> held;

  bool opensSocket(const char* peer, const char* forwardedFor = "") {
    auto ticket = keeper.admit(address(peer));
    HttpRequest request{.method = "GET", .forwardedFor = forwardedFor};
    const bool opens = ticket && !keeper.screen(request, *ticket, true, {});
    if (opens) held.push_back(*ticket);
    return opens;
  }
};

TEST_F(Door, CountsOneAddressesConnectionsWhicheverWayTheyCome) {
  for (int count = 0; count < limits::connectionsOfAddress; ++count)
    ASSERT_TRUE(count % 2 == 0 ? opensSocket("192.0.2.1") : opensSocket("10.0.0.1", "192.0.2.1"));
  EXPECT_TRUE(keeper.admit(address("192.0.2.1")).value().refusal);
  EXPECT_FALSE(opensSocket("10.0.0.1", "192.0.2.1"));
  EXPECT_TRUE(opensSocket("10.0.0.1", "192.0.2.2"));

  held.clear();
  keeper.forgetIdleVisitors({});
  EXPECT_FALSE(keeper.admit(address("192.0.2.1")).value().refusal);
  EXPECT_FALSE(opensSocket("192.0.2.1")) << "its burst of new sockets is used up";
}

TEST_F(Door, LeavesThisMachineAloneAndKeepsFewWaitingForARefusal) {
  for (int count = 0; count <= limits::connectionsOfAddress; ++count) ASSERT_TRUE(opensSocket("127.0.0.1"));
  held.clear();
  while (auto ticket = keeper.admit(address("192.0.2.1"))) held.push_back(*ticket);
  EXPECT_EQ(held.size(), limits::connectionsOfAddress + Doorkeeper::mostBeingRefused);
}

}  // namespace
}  // namespace tileturn::net

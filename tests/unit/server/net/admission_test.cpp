#include "server/net/admission/admission.hpp"

#include <gtest/gtest.h>

#include "server/net/admission/origin.hpp"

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

TEST(Origin, OfABrowsersRequestIsInDoubtUnlessItShowsIt) {
  const auto isInDoubt = [](HttpRequest request) {
    request.host = "tiles.test";
    request.userAgent = "Mozilla/5.0";
    return mayBeFromAnotherSite(request, {"https://friend.test"});
  };
  EXPECT_TRUE(isInDoubt({}));
  EXPECT_TRUE(isInDoubt({.referer = "http://other.test/tiles.test"}));
  EXPECT_TRUE(isInDoubt({.fetchSite = "same-site"}));
  EXPECT_FALSE(isInDoubt({.fetchSite = "none"}));
  EXPECT_FALSE(isInDoubt({.referer = "http://tiles.test/r/AAAAAA"}));
  EXPECT_FALSE(isInDoubt({.referer = "https://friend.test/", .fetchSite = "cross-site"}));
  EXPECT_FALSE(isInDoubt({.authorization = "Bearer token"}));
  EXPECT_FALSE(mayBeFromAnotherSite({.userAgent = "curl/8"}, {}));
}

engine::RoomCode codeOf(int number) {
  return engine::RoomCode::parse(std::to_string(100'000 + number)).value();
}

void miss(engine::Guesses& guesses, int times, engine::Instant now = {}) {
  for (int count = 0; count < times; ++count) guesses.miss(engine::noSuchRoom(), now);
}

TEST(Guesses, OnceUsedUpLeaveFamiliarRoomsOpenUntilTheyAreAFlood) {
  engine::Guesses guesses;
  guesses.noteUse(codeOf(1), {});
  miss(guesses, limits::floodOfGuesses.burst - 1);
  EXPECT_TRUE(guesses.mayLearnOf(codeOf(1), {}));
  EXPECT_FALSE(guesses.mayLearnOf(codeOf(2), {}));
  miss(guesses, 1);
  EXPECT_FALSE(guesses.mayLearnOf(codeOf(1), {}));
  EXPECT_TRUE(guesses.mayLearnOf(codeOf(1), engine::Instant() + limits::floodOfGuesses.interval));
}

TEST(FamiliarRooms, AreTheLatestUsed) {
  engine::FamiliarRooms rooms;
  engine::Instant now;
  for (int number = 0; number <= static_cast<int>(limits::familiarRooms); ++number) {
    now += engine::Millis(1);
    rooms.add(codeOf(number), now);
    rooms.add(codeOf(0), now);
  }
  EXPECT_TRUE(rooms.contains(codeOf(0), now));
  EXPECT_FALSE(rooms.contains(codeOf(1), now));
  EXPECT_EQ(rooms.forgetOld(now), limits::familiarRooms);
  EXPECT_FALSE(rooms.contains(codeOf(0), now + limits::roomsFamiliarFor));
  EXPECT_EQ(rooms.forgetOld(now + limits::roomsFamiliarFor), 0);
}

struct Admitting : testing::Test {
  engine::Metrics metrics;
  Admission admission{{.trustedProxies = {IpRange::parse("10.0.0.1").value()}}, metrics};
  std::vector<ConnectionSlot> held;
  engine::Millis wait{};

  std::shared_ptr<engine::Guesses> guessesOf(const char* peer, HttpRequest request = {}) {
    ConnectionSlot slot = admission.admit(address(peer)).value();
    request.method = "GET";
    EXPECT_FALSE(admission.screen(request, slot, false, {}));
    return request.guesses;
  }

  bool opensSocket(const char* peer, const char* forwardedFor = "") {
    auto slot = admission.admit(address(peer));
    HttpRequest request{.method = "GET", .forwardedFor = forwardedFor};
    const bool opens = slot && !admission.screen(request, *slot, true, {});
    if (opens) held.push_back(*slot);
    wait = request.wait;
    return opens;
  }
};

TEST_F(Admitting, CountsOneAddressesConnectionsWhicheverWayTheyCome) {
  for (int count = 0; count < limits::connectionsOfAddress; ++count)
    ASSERT_TRUE(count % 2 == 0 ? opensSocket("192.0.2.1") : opensSocket("10.0.0.1", "192.0.2.1"));
  EXPECT_TRUE(admission.admit(address("192.0.2.1")).value().refusal);
  EXPECT_FALSE(opensSocket("10.0.0.1", "192.0.2.1"));
  EXPECT_TRUE(opensSocket("10.0.0.1", "192.0.2.2"));

  held.clear();
  admission.forgetIdleAddresses({});
  EXPECT_FALSE(admission.admit(address("192.0.2.1")).value().refusal);
}

TEST_F(Admitting, HasSocketsPastTheRateWaitTheirTurnButNotForLong) {
  for (int count = 0; count < limits::newSockets.burst; ++count) ASSERT_TRUE(opensSocket("192.0.2.1"));
  EXPECT_EQ(wait.count(), 0);
  held.clear();
  admission.forgetIdleAddresses({});
  for (int count = 1; count <= limits::socketsWaitForTurn / limits::newSockets.interval; ++count) {
    ASSERT_TRUE(opensSocket("192.0.2.1"));
    ASSERT_EQ(wait, count * limits::newSockets.interval);
  }
  EXPECT_FALSE(opensSocket("192.0.2.1"));
}

TEST_F(Admitting, BelievesOnlyProxiesAndKeepsWhatIsClaimedApart) {
  miss(*guessesOf("192.0.2.1", {.forwardedFor = "192.0.2.2"}), limits::wrongGuesses.burst);
  miss(*guessesOf("127.0.0.1", {.forwardedFor = "192.0.2.3, ::1"}), limits::floodOfGuesses.burst);
  EXPECT_TRUE(guessesOf("10.0.0.1", {.forwardedFor = "192.0.2.1"})->areUsedUp({}));
  EXPECT_FALSE(guessesOf("192.0.2.2")->areUsedUp({}));
  EXPECT_TRUE(guessesOf("::1", {.forwardedFor = "192.0.2.3"})->areUsedUp({}));
  EXPECT_FALSE(guessesOf("192.0.2.3")->areUsedUp({}));
  EXPECT_FALSE(guessesOf("::1", {.forwardedFor = "192.0.2.4"})->areUsedUp({}));
}

TEST_F(Admitting, RemembersAnIdleAddressesRoomsEvenForLinksFromOtherSites) {
  guessesOf("192.0.2.1")->noteUse(codeOf(1), {});
  const engine::Instant later = engine::Instant() + std::chrono::hours(1);
  admission.forgetIdleAddresses(later);
  const auto guesses = guessesOf("192.0.2.1", {.referer = "http://other.test/"});
  miss(*guesses, limits::wrongGuesses.burst, later);
  EXPECT_TRUE(guesses->mayLearnOf(codeOf(1), later));
  EXPECT_FALSE(guesses->mayLearnOf(codeOf(2), later));
  EXPECT_TRUE(guessesOf("192.0.2.1")->mayLearnOf(codeOf(2), later));
}

TEST_F(Admitting, LeavesThisMachineAloneAndKeepsFewWaitingForARefusal) {
  for (int count = 0; count <= limits::connectionsOfAddress; ++count) ASSERT_TRUE(opensSocket("127.0.0.1"));
  held.clear();
  while (auto slot = admission.admit(address("192.0.2.1"))) held.push_back(*slot);
  EXPECT_EQ(held.size(), limits::connectionsOfAddress + Admission::mostBeingRefused);
}

}  // namespace
}  // namespace tileturn::net

#include "client/core/address.hpp"

#include <gmock/gmock.h>

namespace tileturn::client {
namespace {

using testing::HasSubstr;

std::string serverUrl(std::string_view text) {
  const auto server = readServerAddress(text);
  return server ? server->url() : server.error();
}

std::string invitation(std::string_view text) {
  const auto room = readRoomAddress(text, {"usual", 8080});
  return room ? room->invitation() : room.error();
}

TEST(ServerAddress, TakesTheFormsPeopleType) {
  EXPECT_EQ(serverUrl("http://127.0.0.1:8080"), "http://127.0.0.1:8080");
  EXPECT_EQ(serverUrl(" HTTP://Tiles.Test:80/ "), "http://tiles.test");
  EXPECT_EQ(serverUrl("localhost:9000"), "http://localhost:9000");
  EXPECT_EQ(serverUrl("tiles.test/games/Tiles//?a=b#c"), "http://tiles.test/games/Tiles");
}

TEST(ServerAddress, TlsHasItsOwnDefaultPort) {
  EXPECT_EQ(*readServerAddress("https://tiles.test"), (ServerAddress{"tiles.test", 443, "", true}));
  EXPECT_EQ(serverUrl("https://tiles.test:80"), "https://tiles.test:80");
  EXPECT_EQ(invitation("tiles.test:443/r/bcdf23"), "https://tiles.test/r/BCDF23");
  EXPECT_EQ(invitation("wss://tiles.test:443/games/ws/bcdf23"), "https://tiles.test/games/r/BCDF23");
}

TEST(ServerAddress, KeepsBracketsOutOfAnIpv6Host) {
  EXPECT_EQ(*readServerAddress("[::1]:8080/x"), (ServerAddress{"::1", 8080, "/x"}));
  EXPECT_EQ(serverUrl("http://[::1]"), "http://[::1]");
}

TEST(ServerAddress, NamesWhatIsWrong) {
  for (const auto& [text, cause] : {std::pair{"ftp://tiles.test", "must start with http://"},
                                    {"", "no host"},
                                    {"http://:80", "no host"},
                                    {"tiles.test:", "port"},
                                    {"tiles.test:65536", "port"},
                                    {"[::1]8080", "port"},
                                    {"::1", "brackets"},
                                    {"[::1", "brackets"},
                                    {"ana@tiles.test", "user name"},
                                    {"tiles.test/a\r\nb", "space"}}) {
    EXPECT_THAT(serverUrl(text), HasSubstr(cause)) << text;
  }
}

TEST(RoomAddress, IsAnInvitationOrABareCode) {
  EXPECT_EQ(invitation("bcdf23"), "http://usual:8080/r/BCDF23");
  EXPECT_EQ(invitation("tiles.test:81/r/bcdf23/#top"), "http://tiles.test:81/r/BCDF23");
  EXPECT_EQ(readRoomAddress("http://tiles.test/r/games/r/BCDF23", {})->server.basePath, "/r/games");
}

TEST(RoomAddress, MayBeAWorkshopsPageAndNeverQuotesAToken) {
  EXPECT_EQ(invitation("tiles.test/games/w/BCDF23#host=abc"), "http://tiles.test/games/r/BCDF23");
  EXPECT_THAT(invitation("t/r/B#host=abc"), testing::Not(HasSubstr("abc")));
}

TEST(LinkSecret, IsReadFromEitherKindOfLinkEvenAcrossALineBreak) {
  EXPECT_EQ(*readLinkSecret("t/r/BCDF23#host=abc"), (LinkSecret{.hostToken = "abc"}));
  EXPECT_EQ(*readLinkSecret("t/r/BCDF23#seat=ab \ncd"), (LinkSecret{.seatToken = "abcd"}));
  EXPECT_EQ(*readLinkSecret("t/r/BCDF23#top=1"), LinkSecret{});
  EXPECT_EQ(*readLinkSecret("t/r/BCDF23"), LinkSecret{});
  const LinkSecret both{"abc", "def"};
  EXPECT_EQ(*readLinkSecret("t/r/BCDF23" + both.fragment()), both);
  EXPECT_THAT(readLinkSecret("t/r/BCDF23#seat=").error(), HasSubstr("cut short"));
}

TEST(RoomAddress, NeedsACode) {
  for (const char* text : {"http://tiles.test", "http://tiles.test/r/", "tiles.test/r/BCD", "BCDF2"}) {
    EXPECT_THAT(invitation(text), HasSubstr("is not a room")) << text;
  }
}

}  // namespace
}  // namespace tileturn::client

#include "common/url/url.hpp"

#include <gtest/gtest.h>

namespace tileturn {
namespace {

TEST(Url, IsTakenApartWithItsPathAsWritten) {
  const Url url = *readUrl("HTTPS://Tiles.test:8443/a/../B//%2f|%?c[]=1#d#e");
  EXPECT_EQ(url.scheme, "https");
  EXPECT_EQ(url.host, "tiles.test");
  EXPECT_EQ(url.port, 8443);
  EXPECT_EQ(url.path, "/a/../B//%2f|%");
  EXPECT_FALSE(url.hasUser);
  EXPECT_TRUE(readUrl("http://@tiles.test")->hasUser);
}

TEST(Url, MayLeaveOutItsSchemeAndPort) {
  EXPECT_EQ(readUrl("ftp.tiles.test:80")->scheme, "");
  EXPECT_EQ(readUrl("https://tiles.test")->port, std::nullopt);
  EXPECT_EQ(readUrl("t/%41")->path, "/%41");
}

TEST(Url, MayHaveAZoneOrLettersBeyondAscii) {
  EXPECT_EQ(readUrl("http://[fe80::1%eth0]:8080")->host, "fe80::1%eth0");
  EXPECT_EQ(readUrl("https://bücher.test/é")->host, "bücher.test");
}

TEST(Url, HasOneSpellingOfItsHost) {
  for (const char* text : {"http:/tiles.test", "http:///tiles.test", "http://%74iles.test", "%74iles.test"})
    EXPECT_EQ(readUrl(text).error(), UrlFault::host) << text;
}

TEST(Url, IsResolvedAgainstItsBase) {
  const std::string base = "https://tiles.test:8443/games/api/rooms";
  EXPECT_EQ(resolveUrl(base, "http://other.test/a"), "http://other.test/a");
  EXPECT_EQ(resolveUrl(base, "//other.test/a"), "https://other.test/a");
  EXPECT_EQ(resolveUrl(base, "/login"), "https://tiles.test:8443/login");
  EXPECT_EQ(resolveUrl(base, "../../new/api/rooms"), "https://tiles.test:8443/new/api/rooms");
  EXPECT_EQ(resolveUrl(base, "http://[::1"), std::nullopt);
}

}  // namespace
}  // namespace tileturn

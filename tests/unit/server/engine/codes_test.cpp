#include "server/engine/members/tokens.hpp"
#include "tests/unit/server/engine/world.hpp"

namespace tileturn::engine {
namespace {

TEST(NewCodes, SpellNothingRude) {
  SeededEntropy entropy;
  const RoomCode workshop = *RoomCode::parse("KKBBBB");
  const room::Room room;
  std::string all;
  for (int count = 0; count < 100'000; ++count) all += newRoomCode(entropy).text() + " ";
  for (const std::string& table : newTableCodes(entropy, workshop, 100)) all += table + " ";
  for (int attempt = 0; attempt < 900; ++attempt) all += watchCodeFor(workshop, room, attempt).text() + " ";
  for (const char* word : {"KKK", "WTF", "XXX", "FCK", "CNT", "NGR", "F4G", "N4Z"})
    EXPECT_EQ(all.find(word), std::string::npos) << word;
  EXPECT_TRUE(RoomCode::parse("BKKKCD"));
}

}  // namespace
}  // namespace tileturn::engine

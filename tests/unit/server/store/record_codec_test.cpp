#include <gtest/gtest.h>
#include <regex>
#include <set>

#include "server/room/history.hpp"
#include "server/store/stored_form.hpp"
#include "tests/unit/server/store/samples.hpp"

namespace tileturn::store {
namespace {

TEST(StoredForm, CoversEveryEventAndReadsBackTheSame) {
  std::set<std::size_t> kinds;
  for (const char* text : storedRecords) {
    const room::Record record = *decodeRecord(text);
    // The coach's advice is no longer stored, since it follows from the board.
    EXPECT_EQ(encodeRecord(record),
              std::regex_replace(text, std::regex(R"("goal":.*"finished":\[1\],)"), ""));
    for (const room::Event& event : record.events) kinds.insert(event.index());
  }
  EXPECT_EQ(kinds.size(), std::variant_size_v<room::Event>);
}

TEST(StoredForm, AdviceThatWasStoredInEnglishReplaysAsPhrases) {
  const char* coached =
      R"({"at":7,"events":[{"type":"roundStarted"},{"type":"coached","asker":"p1","goal":"Turn 5, 6 and 8 into place.",)"
      R"("step":"Take the gap round the last four squares.","tiles":[5,6,8],"squares":[4,5,7],"finished":[0,1,2,3,6],"next":{"tile":5,"direction":"up"}}]})";
  const auto history = room::replay(
      {*decodeRecord(storedRecords[0]), *decodeRecord(storedRecords[1]), *decodeRecord(coached)});
  const Advice advice = history->room.game.round.coach.value();
  EXPECT_EQ(advice.goal.key, "advice.goal.last");
  EXPECT_EQ(say(advice.goal), "Turn 5, 6 and 8 into place.");
  EXPECT_EQ(say(advice.step), "Take the gap round the last four squares.");
  EXPECT_EQ(advice.squares, (std::vector{4, 5, 7}));
  EXPECT_EQ(advice.finished, (std::vector{0, 1, 2, 3, 6}));
  EXPECT_EQ(advice.next, (Move{5, Direction::up}));
}

template <typename Dialect>
int fieldsOfSettings() {
  int fields = 0;
  protocol::forEachPart<Dialect, protocol::Settings>([&](const auto& /*field*/) { ++fields; });
  return fields;
}

TEST(StoredForm, LeavesOutNoSetting) {
  EXPECT_EQ(fieldsOfSettings<Stored>(), fieldsOfSettings<protocol::Wire>());
}

}  // namespace
}  // namespace tileturn::store

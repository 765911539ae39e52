#include "tests/unit/server/store/any_log.hpp"

namespace tileturn::store {
namespace {

// A room of a hundred records with a checkpoint, and then one more. Its second is spoilt, so that only a load
// which skips it can work.
struct Checkpointed : AnyLog {
  Checkpointed() {
    open();
    append("AAAAAA", 0, 100).wait();
    load("AAAAAA");
    append("AAAAAA", 100, 1).wait();
    sql("UPDATE records SET body = '?' || body WHERE position = 1");
  }

  bool loads() const { return static_cast<bool>(load("AAAAAA").rooms.at(0).history); }
  void mend() const { sql("UPDATE records SET body = substr(body, 2) WHERE position = 1"); }
};

TEST_F(Checkpointed, ARoomGoesOnFromItButItsMovesComeFromTheLog) {
  open();
  ASSERT_TRUE(loads());
  EXPECT_EQ(recordsOf("AAAAAA"), 101);
  const auto read = outcomeOf<Result<engine::StoredGroup, LogError>>([&](const auto& done) {
                      log->readMoves(*RoomCode::parse("AAAAAA"), done);
                    }).get();
  EXPECT_THAT(read->rooms.at(0).history.error(), HasSubstr("record 1 is damaged"));
}

TEST_F(Checkpointed, OneThatCannotBeTrustedCostsOnlyAReplay) {
  mend();
  const room::Room whole = load("AAAAAA").rooms.at(0).history->room;
  for (const std::string spoilt :
       {"'other' || substr(body, 6)", "substr(body, 1, 300)",
        R"x(replace(body, '"records":', '"records":1'))x", R"x(replace(body, '"size":3', '"size":5'))x"}) {
    sql("UPDATE checkpoints SET body = " + spoilt);
    EXPECT_EQ(load("AAAAAA").rooms.at(0).history->room, whole) << spoilt;
    append("AABBBB", 0, 1).wait();  // It follows the new checkpoint.
    EXPECT_EQ(sql("SELECT count(*) FROM checkpoints WHERE body LIKE '%\"records\":101,%'"), 1) << spoilt;
  }
}

TEST_F(Checkpointed, ItGoesWithItsRoom) {
  ASSERT_EQ(sql("SELECT count(*) FROM checkpoints"), 1);
  outcomeOf<Result<std::vector<RoomCode>, LogError>>([&](const auto& done) {
    log->erase(*RoomCode::parse("AAAAAA"), done);
  }).wait();
  while (sql("SELECT count(*) FROM rooms") > 0) log->keepUp(false);
  EXPECT_EQ(sql("SELECT count(*) FROM checkpoints"), 0);
}

}  // namespace
}  // namespace tileturn::store

#include "common/base/random.hpp"
#include "server/store/sqlite/record_writer.hpp"
#include "tests/unit/server/store/any_log.hpp"

namespace tileturn::store {
namespace {

TEST_F(AnyLog, KeepsEachRoomsRecordsInOrderAcrossARestart) {
  open();
  append("AAAAAA", 0).wait();
  append("BBBBBB", 0);
  append("AAAAAA", 4);
  open();
  Records records = *load("AAAAAA");
  ASSERT_EQ(records.size(), 8);
  EXPECT_EQ(encodeRecord(records[6]), storedRecords[2]);
  EXPECT_EQ(load("BBBBBB")->size(), 4);
  EXPECT_TRUE(load("CCCCCC")->empty());
}

TEST_F(AnyLog, ATakenPositionFailsThatAppendAlone) {
  open();
  auto first = append("AAAAAA", 0);
  auto clash = append("AAAAAA", 0);
  auto other = append("BBBBBB", 0);
  EXPECT_FALSE(first.get());
  EXPECT_EQ(clash.get().value().kind, LogError::Kind::positionTaken);
  EXPECT_FALSE(other.get());
  for (const int position : {3, 5})
    EXPECT_EQ(append("AAAAAA", position).get().value().kind, LogError::Kind::positionTaken);
  EXPECT_EQ(load("AAAAAA")->size(), 4);
}

// Enough records that in SQLite some are placed and some are not, whenever a room is read.
TEST_F(AnyLog, EveryRecordIsFoundThroughRestartsFailuresAndErasures) {
  constexpr std::array codes{"AAAAAA", "BBBBBB", "CCCCCC", "DDDDDD", "EEEEEE"};
  std::array<std::vector<std::int64_t>, codes.size()> times;
  const auto expectWhole = [&](int room) {
    std::vector<std::int64_t> found;
    const auto records = load(codes.at(room));
    for (const room::Record& record : *records) found.push_back(record.at.time_since_epoch().count());
    EXPECT_EQ(found, times.at(room));
  };
  open();
  jam("JAMMED");
  Random random(1);
  for (std::int64_t written = 0, step = 1; step <= 120; ++step) {
    const int room = random.below(codes.size());
    const int position = static_cast<int>(times.at(room).size());
    Records records(1 + random.below(1000));
    for (room::Record& record : records) record.at += room::Millis(times.at(room).emplace_back(++written));
    ASSERT_FALSE(append(codes.at(room), position, records).get());
    if (step % 15 == 0) expectWhole(room);
    if (step == 50) {
      EXPECT_TRUE(url != nullptr || sql("SELECT through FROM placed") > 0);
      EXPECT_TRUE(append("JAMMED", 0).get());
    }
    if (step == 60) open();
    if (step == 100) {
      log->erase(*engine::RoomCode::parse(codes.at(room)), [](const auto& /*erasure*/) {});
      EXPECT_TRUE(append(codes.at(room), position + static_cast<int>(records.size())).get());
      // Its code is free again once it has been purged.
      times.at(room) = {0};
      while (append(codes.at(room), 0, Records(1)).get()) continue;
    }
  }
  for (int room = 0; room < std::ssize(codes); ++room) expectWhole(room);
  if (url != nullptr) return;
  EXPECT_LE(sql("SELECT (SELECT count(*) FROM records) - (SELECT count(*) FROM places)"),
            RecordWriter::mostUnplaced);
}

TEST_F(AnyLog, AFailedCommitStoresNothingAndIsReportedUntilOneWorks) {
  open();
  jam("AAAAAA");
  EXPECT_THAT(append("AAAAAA", 0).get().value().cause, HasSubstr("jam"));
  EXPECT_THAT(log->failure().value(), HasSubstr("jam"));
  EXPECT_TRUE(load("AAAAAA")->empty());

  unjam();
  EXPECT_FALSE(append("AAAAAA", 0).get());
  EXPECT_FALSE(log->failure());
}

TEST_F(AnyLog, AnErasedRoomTakesNoMoreAndARestartFinishesTheJob) {
  open();
  for (const char* code : {"AAAAAA", "BBBBBB"}) append(code, 0).wait();
  log.reset();
  sql("UPDATE rooms SET deleted = true WHERE code = 'BBBBBB'");
  open();
  EXPECT_EQ(log->roomCount(), 1);
  EXPECT_TRUE(load("BBBBBB")->empty());
  EXPECT_EQ(append("BBBBBB", 4).get().value().kind, LogError::Kind::roomDeleted);
  outcomeOf<Result<engine::Erasure, LogError>>([&](auto done) {
    log->eraseUnusedFor(std::chrono::days(1), done);
  }).wait();
  EXPECT_EQ(sql("SELECT count(*) FROM records"), 4);
}

TEST_F(AnyLog, UptimeGoesOnFromTheLastRun) {
  open();
  log.reset();
  sql("UPDATE uptime SET ms = 5000000000");
  open();
  const room::Instant before = log->uptime();
  open();
  EXPECT_GE(before.time_since_epoch().count(), 5'000'000'000);
  EXPECT_GE(log->uptime(), before);
}

TEST_F(AnyLog, DamageIsReportedForThatRoomAlone) {
  open();
  for (const char* code : {"AAAAAA", "BBBBBB", "CCCCCC"}) append(code, 0).wait();
  sql("UPDATE records SET body = '{' WHERE room = 'AAAAAA' AND position = 1");
  sql("DELETE FROM records WHERE room = 'BBBBBB' AND position = 2");
  EXPECT_THAT(load("AAAAAA").error().cause, HasSubstr("record 1 is damaged"));
  EXPECT_THAT(load("BBBBBB").error().cause, HasSubstr("record 2 is missing"));
  EXPECT_EQ(load("CCCCCC")->size(), 4);
}

TEST_F(AnyLog, OnlyARoomWhoseLastRecordIsOldEnoughIsSweptAway) {
  open();
  for (const char* code : {"AAAAAA", "BBBBBB"}) append(code, 0, Records(2)).wait();
  sql("UPDATE rooms SET used_unix_ms = 0");
  sql("UPDATE records SET stored_unix_ms = 0 WHERE room = 'AAAAAA' OR position = 0");
  const auto swept = outcomeOf<Result<engine::Erasure, LogError>>([&](auto done) {
                       log->eraseUnusedFor(std::chrono::days(1), done);
                     }).get();
  EXPECT_EQ(swept->rooms, std::vector{*engine::RoomCode::parse("AAAAAA")});
  EXPECT_TRUE(load("AAAAAA")->empty());
  EXPECT_EQ(log->roomCount(), 1);
}

}  // namespace
}  // namespace tileturn::store

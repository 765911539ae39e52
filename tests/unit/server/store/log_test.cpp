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
  EXPECT_EQ(recordsOf("AAAAAA"), 8);
  EXPECT_EQ(recordsOf("BBBBBB"), 4);
  EXPECT_EQ(recordsOf("CCCCCC"), 0);
}

TEST_F(AnyLog, AChangeToSeveralRoomsIsStoredWholeOrNotAtAll) {
  const auto appendToBoth = [&](const char* table, int workshopPosition, int tablePosition) {
    auto both = entries("AAAAAA", workshopPosition, 1);
    for (const engine::LogEntry& entry : entries(table, tablePosition, 2)) both.push_back(entry);
    return append("AAAAAA", both).get();
  };
  open();
  append("AATAKN", 0, 1).wait();
  EXPECT_EQ(appendToBoth("AATAKN", 0, 0).value().kind, LogError::Kind::positionTaken);
  EXPECT_EQ(log->roomCount(), 1);
  EXPECT_FALSE(appendToBoth("AABBBB", 0, 0));
  EXPECT_EQ(appendToBoth("AABBBB", 1, 1).value().kind, LogError::Kind::positionTaken);
  jam("AABBBB");
  EXPECT_TRUE(appendToBoth("AABBBB", 1, 2));
  EXPECT_EQ(sql("SELECT count(*) FROM records"), 4);

  unjam();
  EXPECT_FALSE(appendToBoth("AABBBB", 1, 2));
  EXPECT_EQ(sql("SELECT count(*) FROM records"), 7);
  EXPECT_EQ(load("AAAAAA").rooms.size(), 2);
  EXPECT_TRUE(load("AABBBB").code.text() == "AAAAAA" && load("AABBBB").rooms.empty());
}

TEST_F(AnyLog, AGroupGainsARoomWithTheChangeThatNamesItOrNotAtAll) {
  const auto grow = [&](const char* table, int position) {
    auto both = entries("AAMMMM", position, 1);
    both.push_back(entries(table, 0, 1).front());
    return append("AAMMMM", both).get();
  };
  open();
  append("AAMMMM", 0, 1).wait();
  append("AATAKN", 0, 1).wait();
  EXPECT_EQ(grow("AATAKN", 1).value().kind, LogError::Kind::positionTaken);
  EXPECT_EQ(grow("AABBBB", 2).value().kind, LogError::Kind::positionTaken);
  EXPECT_EQ(sql("SELECT count(*) FROM rooms") + sql("SELECT count(*) FROM records"), 4);
  EXPECT_FALSE(grow("AABBBB", 1));
  EXPECT_FALSE(grow("AAZZZZ", 2));
  EXPECT_TRUE(load("AAMMMM").rooms.size() == 3 && log->roomCount() == 4);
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
  EXPECT_EQ(recordsOf("AAAAAA"), 4);
}

// Enough records that in SQLite some are placed and some are not, whenever a room is read.
TEST_F(AnyLog, EveryRecordIsFoundThroughRestartsFailuresAndErasures) {
  constexpr std::array codes{"AAAAAA", "BBBBBB", "CCCCCC", "DDDDDD", "EEEEEE"};
  std::array<int, codes.size()> counts{};
  const auto expectWhole = [&](int room) { EXPECT_EQ(recordsOf(codes.at(room)), counts.at(room)); };
  open();
  jam("JAMMED");
  Random random(1);
  for (int step = 1; step <= 120; ++step) {
    const int room = random.below(codes.size());
    const int count = 1 + random.below(1000);
    ASSERT_FALSE(append(codes.at(room), counts.at(room), count).get());
    counts.at(room) += count;
    if (step % 15 == 0) expectWhole(room);
    if (step == 50) {
      EXPECT_TRUE(url != nullptr || sql("SELECT through FROM placed") > 0);
      EXPECT_TRUE(append("JAMMED", 0).get());
    }
    if (step == 60) open();
    if (step == 100) {
      log->erase(*engine::RoomCode::parse(codes.at(room)), [](const auto& /*erasure*/) {});
      EXPECT_TRUE(append(codes.at(room), counts.at(room)).get());
      // Its code is free again once it has been purged.
      counts.at(room) = 1;
      while (append(codes.at(room), 0, 1).get()) continue;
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
  EXPECT_EQ(recordsOf("AAAAAA"), 0);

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
  EXPECT_EQ(recordsOf("BBBBBB"), 0);
  EXPECT_EQ(append("BBBBBB", 4).get().value().kind, LogError::Kind::roomDeleted);
  sweep();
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
  EXPECT_THAT(load("AAAAAA").rooms.at(0).history.error(), HasSubstr("record 1 is damaged"));
  EXPECT_THAT(load("BBBBBB").rooms.at(0).history.error(), HasSubstr("record 2 is missing"));
  EXPECT_EQ(recordsOf("CCCCCC"), 4);
}

TEST_F(AnyLog, OnlyARoomWhoseLastRecordIsOldEnoughIsSweptAway) {
  open();
  for (const char* code : {"AAAAAA", "BBBBBB"}) append(code, 0, 2).wait();
  sql("UPDATE rooms SET used_unix_ms = 0");
  sql("UPDATE records SET stored_unix_ms = 0 WHERE room = 'AAAAAA' OR position = 0");
  EXPECT_EQ(sweep().erased, std::vector{*RoomCode::parse("AAAAAA")});
  EXPECT_EQ(recordsOf("AAAAAA"), 0);
  EXPECT_EQ(log->roomCount(), 1);
}

TEST_F(AnyLog, AfterAGapNothingGoesForAWeekAndThenOnlyWhatWasNotRenewed) {
  const auto startAfter = [&](int days) {
    log.reset();
    const std::string ms = std::to_string(room::Millis(std::chrono::days(days)).count());
    sql("UPDATE rooms SET used_unix_ms = used_unix_ms - " + ms);
    sql("UPDATE records SET stored_unix_ms = stored_unix_ms - " + ms);
    sql("UPDATE uptime SET reprieve_end_unix_ms = reprieve_end_unix_ms - " + ms +
        (url != nullptr ? ", at = at - interval '" + ms + " ms'" : ""));
    open();
    return sweep();
  };
  open();
  for (const char* code : {"AAAAAA", "BBBBBB"}) append(code, 0).wait();

  const engine::Sweep first = startAfter(100);
  EXPECT_TRUE(first.erased.empty() && first.reprieved.size() == 2 && sweep().reprieved.empty());
  EXPECT_TRUE(startAfter(6).erased.empty());
  append("BBBBBB", 4).wait();
  EXPECT_EQ(startAfter(2).erased, std::vector{*RoomCode::parse("AAAAAA")});
  EXPECT_EQ(startAfter(100).reprieved, std::vector{*RoomCode::parse("BBBBBB")});
}

TEST_F(AnyLog, CandidatesToMakeWayComeOldestFirstUntilTheyAreFoundWorthKeeping) {
  open();
  for (const char* code : {"AAAAAA", "BBBBBB", "CCCCCC"}) append(code, 0).wait();
  sql("UPDATE rooms SET used_unix_ms = 1 WHERE code = 'CCCCCC'");
  log->markWorthKeeping(*RoomCode::parse("AAAAAA"));
  const auto after = [&](int skipped) {
    return *outcomeOf<Result<std::vector<RoomCode>, LogError>>([&](const auto& done) {
              log->findCandidates(skipped, done);
            }).get();
  };
  EXPECT_EQ(after(0), codesAmong({"CCCCCC", "BBBBBB"}));
  EXPECT_EQ(after(1), codesAmong({"BBBBBB"}));
}

TEST_F(AnyLog, AWatchCodeLeadsToOneGroupAndHasNoLog) {
  open();
  append("AAAAAA", 0).wait();
  append("BBBBBB", 0).wait();
  const auto reserve = [&](const char* code, const char* group) {
    return *outcomeOf<Result<bool, LogError>>([&](const auto& done) {
              log->reserve(*RoomCode::parse(code), *RoomCode::parse(group), done);
            }).get();
  };
  EXPECT_TRUE(reserve("YYYYYY", "AAAAAA") && reserve("YYYYYY", "AAAAAA"));
  EXPECT_FALSE(reserve("YYYYYY", "BBBBBB") || reserve("YZZZZZ", "CCCCCC"));
  EXPECT_TRUE(load("YYYYYY").code.text() == "AAAAAA" && load("YYYYYY").rooms.empty());
  EXPECT_EQ(load("AAAAAA").rooms.size(), 1);
}

TEST_F(AnyLog, AShortLogIsLoadedWhileLongOnesAreBeingRead) {
  open();
  append("AAAAAA", 0, 20'000).wait();
  append("BBBBBB", 0).wait();
  std::atomic<int> longOnesRead = 0;
  for (int count = 0; count < 20; ++count) {
    log->load(*RoomCode::parse("AAAAAA"), [&](const auto& /*group*/) { ++longOnesRead; });
    log->readMoves(*RoomCode::parse("AAAAAA"), [](const auto& /*group*/) {});
  }
  const int readBefore = outcomeOf<int>([&](const auto& done) {
                           log->load(*RoomCode::parse("BBBBBB"),
                                     [&, done](const auto& /*group*/) { done(longOnesRead.load()); });
                         }).get();
  EXPECT_LT(readBefore, 20);
  log.reset();
}

}  // namespace
}  // namespace tileturn::store

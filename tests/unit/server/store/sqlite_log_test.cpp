#include "server/store/sqlite_log.hpp"

#include <filesystem>
#include <fstream>
#include <future>
#include <gmock/gmock.h>

#include "common/base/random.hpp"
#include "server/store/record_codec.hpp"

namespace tileturn::store {
namespace {

using engine::LogError;
using engine::Records;
using testing::HasSubstr;

// One of every event, as version 1 of the schema stores them. These must stay readable for good.
constexpr std::array storedRecords{
    R"({"at":5,"events":[{"type":"roomCreated","hostTokenHash":"h"},{"type":"puzzleDealt","settings":{"rules":"tabletop",)"
    R"("size":3,"slides":"single","undo":"recorded","timeLimit":900,"turnLength":3,"hints":true,"grace":30,)"
    R"("startOn":"host","privateLogs":false,"coach":true},"choice":"easy","start":[1,2,3,4,0,6,7,5,8],"key":{"tiles":[5,8],"lowerBound":2},)"
    R"("replaces":false,"workshopRound":2}]})",
    R"({"at":6,"events":[{"type":"memberAdded","member":"p1","name":"A \"é\"","tokenHash":"t"},)"
    R"({"type":"seatTaken","player":"p1","device":true,"byInvitation":false},{"type":"memberRenamed","member":"p1","name":"Ana"}]})",
    R"({"at":7,"cause":{"by":"p1","id":9},"events":[{"type":"roundStarted"},{"type":"roundPaused"},)"
    R"({"type":"roundResumed"},{"type":"limitExtended","seconds":60},{"type":"tileSuggested","player":"p1","tile":5},)"
    R"({"type":"routePlanned","route":{"tiles":[5,8],"lowerBound":2}},{"type":"tilesMoved","kind":"hint","tiles":[5],)"
    R"("player":"p1","helper":"p2","turnSpent":1,"shortest":true,"coach":true},)"
    R"({"type":"coached","asker":"p1","goal":"g","step":"s","tiles":[5],"squares":[0],"finished":[1],)"
    R"("next":{"tile":8,"direction":"left"}},)"
    R"({"type":"turnGiven","player":"p1","reason":"pass"}]})",
    R"({"at":8,"events":[{"type":"passedOverSet","player":"p1","passedOver":true},{"type":"keySeen","player":"p1"},)"
    R"({"type":"keyFound","route":{"tiles":[5,8],"lowerBound":0}},{"type":"roundEnded","outcome":"timeUp"},)"
    R"({"type":"seatFreed","player":"p1","byHost":true,"movedTo":"BBBBBB"},)"
    R"({"type":"tokenIssued","member":"p1","tokenHash":"u"},{"type":"seatsReordered","players":["p2","p1"]},)"
    R"({"type":"lockSet","locked":true},{"type":"limitSet","seconds":60},{"type":"clockShared","left":1500},)"
    R"({"type":"walkOpened","route":"finish","start":[1,2,3,4,0,6,7,5,8],"tiles":[5,8],"shortest":true},)"
    R"({"type":"walkStepped","step":1,"playing":true},{"type":"walkClosed"},{"type":"helpSet","wanted":true},)"
    R"({"type":"workshopFounded","code":"AAAAAA","tables":["AABBBB"]},{"type":"tablesShown","shown":true},)"
    R"({"type":"tablePlaced","workshop":"AAAAAA","tables":1,"table":1}]})",
};

Records sampleRecords() {
  Records records;
  for (const char* text : storedRecords) records.push_back(*decodeRecord(text));
  return records;
}

TEST(StoredForm, CoversEveryEventAndReadsBackTheSame) {
  std::set<std::size_t> kinds;
  Records records = sampleRecords();
  for (std::size_t index = 0; index < records.size(); ++index) {
    EXPECT_EQ(encodeRecord(records[index]), storedRecords.at(index));
    for (const room::Event& event : records[index].events) kinds.insert(event.index());
  }
  EXPECT_EQ(kinds.size(), std::variant_size_v<room::Event>);
}

struct Log : testing::Test {
  Log() { std::filesystem::create_directories(folder); }

  ~Log() override {
    log.reset();
    std::filesystem::remove_all(folder);
  }

  void open() {
    log.reset();
    log = *SqliteLog::open(path, metrics);
  }

  std::string whyNotOpen(const std::string& file) { return SqliteLog::open(file, metrics).error(); }

  std::future<std::optional<LogError>> append(const char* code, int position,
                                              Records records = sampleRecords()) {
    auto done = std::make_shared<std::promise<std::optional<LogError>>>();
    log->append(*engine::RoomCode::parse(code), position, std::move(records),
                [done](auto error) { done->set_value(std::move(error)); });
    return done->get_future();
  }

  Result<Records, LogError> load(const char* code) const {
    auto done = std::make_shared<std::promise<Result<Records, LogError>>>();
    log->load(*engine::RoomCode::parse(code), [done](auto records) { done->set_value(std::move(records)); });
    return done->get_future().get();
  }

  std::filesystem::path folder = testing::TempDir() + "tileturn-log-" + std::to_string(getpid());
  std::string path = folder / "rooms.db";
  engine::Metrics metrics;
  std::unique_ptr<SqliteLog> log;
};

TEST_F(Log, KeepsEachRoomsRecordsInOrderAcrossARestart) {
  open();
  append("AAAAAA", 0);
  append("BBBBBB", 0);
  append("AAAAAA", 4);
  open();
  Records records = *load("AAAAAA");
  ASSERT_EQ(records.size(), 8);
  EXPECT_EQ(encodeRecord(records[6]), storedRecords[2]);
  EXPECT_EQ(load("BBBBBB")->size(), 4);
  EXPECT_TRUE(load("CCCCCC")->empty());
}

TEST_F(Log, ATakenPositionFailsThatAppendAlone) {
  open();
  auto first = append("AAAAAA", 0);
  auto clash = append("AAAAAA", 0);
  auto other = append("BBBBBB", 0);
  EXPECT_FALSE(first.get());
  EXPECT_TRUE(clash.get().value().positionTaken);
  EXPECT_FALSE(other.get());
  for (const int position : {3, 5}) EXPECT_TRUE(append("AAAAAA", position).get().value().positionTaken);
  EXPECT_EQ(load("AAAAAA")->size(), 4);
}

// Enough records that some are placed and some are not, whenever a room is read.
TEST_F(Log, EveryRecordIsFoundThroughRestartsFailuresAndErasures) {
  constexpr std::array codes{"AAAAAA", "BBBBBB", "CCCCCC", "DDDDDD", "EEEEEE"};
  std::array<std::vector<std::int64_t>, codes.size()> times;
  const auto expectWhole = [&](int room) {
    std::vector<std::int64_t> found;
    const auto records = load(codes.at(room));
    for (const room::Record& record : *records) found.push_back(record.at.time_since_epoch().count());
    EXPECT_EQ(found, times.at(room));
  };
  open();
  const Database other(path);
  other.execute(
      "CREATE TRIGGER jam BEFORE INSERT ON records WHEN new.room = 'JAMMED' BEGIN SELECT raise(ABORT, "
      "'jam'); END");
  Random random(1);
  for (std::int64_t written = 0, step = 1; step <= 120; ++step) {
    const int room = random.below(codes.size());
    const int position = static_cast<int>(times.at(room).size());
    Records records(1 + random.below(1000));
    for (room::Record& record : records) record.at += room::Millis(times.at(room).emplace_back(++written));
    ASSERT_FALSE(append(codes.at(room), position, records).get());
    if (step % 15 == 0) expectWhole(room);
    if (step == 50) {
      EXPECT_GT(other.queryInteger("SELECT through FROM placed"), 0);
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
  EXPECT_LE(other.queryInteger("SELECT (SELECT count(*) FROM records) - (SELECT count(*) FROM places)"),
            RecordWriter::mostUnplaced);
}

TEST_F(Log, AFailedCommitStoresNothingAndIsReportedUntilOneWorks) {
  open();
  const Database other(path);
  other.execute(
      "CREATE TRIGGER jam BEFORE INSERT ON records WHEN new.position = 2 BEGIN SELECT raise(ABORT, 'jam'); "
      "END");
  EXPECT_EQ(append("AAAAAA", 0).get().value().cause, "jam");
  EXPECT_EQ(log->failure(), "jam");
  EXPECT_TRUE(load("AAAAAA")->empty());

  other.execute("DROP TRIGGER jam");
  EXPECT_FALSE(append("AAAAAA", 0).get());
  EXPECT_FALSE(log->failure());
}

TEST_F(Log, AnErasedRoomTakesNoMoreAndARestartFinishesTheJob) {
  open();
  for (const char* code : {"AAAAAA", "BBBBBB"}) append(code, 0).wait();
  log.reset();
  Database(path).execute("UPDATE rooms SET deleted = 1 WHERE code = 'BBBBBB'");
  open();
  EXPECT_EQ(log->roomCount(), 1);
  EXPECT_TRUE(load("BBBBBB")->empty());
  EXPECT_THAT(append("BBBBBB", 4).get().value().cause, HasSubstr("deleted"));
  EXPECT_EQ(Database(path).queryInteger("SELECT count(*) FROM records"), 4);
}

TEST_F(Log, UptimeGoesOnFromTheLastRun) {
  open();
  log.reset();
  Database(path).execute("UPDATE uptime SET ms = 5000000000");
  open();
  const room::Instant before = log->uptime();
  open();
  EXPECT_GE(before.time_since_epoch().count(), 5'000'000'000);
  EXPECT_GE(log->uptime(), before);
}

TEST_F(Log, DamageIsReportedForThatRoomAlone) {
  open();
  for (const char* code : {"AAAAAA", "BBBBBB", "CCCCCC"}) append(code, 0).wait();
  Database(path).execute(
      "UPDATE records SET body = '{' WHERE room = 'AAAAAA' AND position = 1;"
      "DELETE FROM records WHERE room = 'BBBBBB' AND position = 2");
  EXPECT_THAT(load("AAAAAA").error().cause, HasSubstr("record 1 is damaged"));
  EXPECT_THAT(load("BBBBBB").error().cause, HasSubstr("record 2 is missing"));
  EXPECT_EQ(load("CCCCCC")->size(), 4);
}

TEST_F(Log, RefusesAFileThatItMustNotUse) {
  EXPECT_THAT(whyNotOpen(folder / "nowhere/rooms.db"), HasSubstr("No such file"));
  EXPECT_THAT(whyNotOpen(folder), HasSubstr("directory"));

  std::ofstream(folder / "notes.txt") << "These are not the rooms you are looking for.";
  EXPECT_THAT(whyNotOpen(folder / "notes.txt"), HasSubstr("not a database"));

  Database(folder / "other.db").execute("CREATE TABLE recipes (name)");
  EXPECT_THAT(whyNotOpen(folder / "other.db"), HasSubstr("another program's"));

  open();
  EXPECT_THAT(whyNotOpen(path), HasSubstr("another Tileturn server"));
  log.reset();
  Database(path).execute("PRAGMA user_version = 99");
  EXPECT_THAT(whyNotOpen(path), HasSubstr("newer Tileturn"));
}

}  // namespace
}  // namespace tileturn::store

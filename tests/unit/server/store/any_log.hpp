#pragma once

#include <filesystem>
#include <future>
#include <gmock/gmock.h>

#include "server/store/log.hpp"
#include "server/store/postgres/store.hpp"
#include "server/store/sqlite/connection.hpp"
#include "server/store/sqlite/store.hpp"
#include "tests/unit/server/store/samples.hpp"

namespace tileturn::store {

using engine::LogError;
using engine::RoomCode;
using testing::HasSubstr;

// On SQLite, unless TILETURN_TEST_POSTGRES has the URL of a database to wipe, as it has in tests/deploy.
struct AnyLog : testing::Test {
  AnyLog() {
    std::filesystem::create_directories(folder);
    if (url != nullptr) sql("DROP SCHEMA IF EXISTS tileturn CASCADE");
  }

  ~AnyLog() override {
    log.reset();
    std::filesystem::remove_all(folder);
  }

  void open() {
    log.reset();
    log = std::make_unique<Log>(url != nullptr
                                    ? openPostgres(PostgresUrl(url), {"127.0.0.1", 1}, policy, metrics)
                                    : openSqlite(path, policy),
                                policy, metrics);
  }

  // Gives the first value, if there is one.
  std::int64_t sql(const std::string& statement) const {
    if (url != nullptr) {
      const PostgresRows rows =
          PostgresConnection(PostgresUrl(url), PostgresConnection::forUpkeep).run(statement);
      return rows.size() > 0 ? rows.integer() : 0;
    }
    const Database database(path);
    Statement query = database.prepare(statement);
    return query.step() ? query.integer(0) : 0;
  }

  // Fails any commit that has a record for this room.
  void jam(const std::string& room) const {
    sql(url != nullptr ? "ALTER TABLE records ADD CONSTRAINT jam CHECK (room <> '" + room + "') NOT VALID"
                       : "CREATE TRIGGER jam BEFORE INSERT ON records WHEN new.room = '" + room +
                             "' AND new.position = 2 BEGIN SELECT raise(ABORT, 'jam'); END");
  }

  void unjam() const { sql(url != nullptr ? "ALTER TABLE records DROP CONSTRAINT jam" : "DROP TRIGGER jam"); }

  template <typename Value, typename Call>
  static std::future<Value> outcomeOf(Call call) {
    auto done = std::make_shared<std::promise<Value>>();
    call([done](Value value) { done->set_value(std::move(value)); });
    return done->get_future();
  }

  // Each is stamped with its position. A room's first founds it, and the others change nothing.
  static std::vector<engine::LogEntry> entries(const char* code, int position, int count = 4) {
    std::vector<engine::LogEntry> made;
    for (const int end = position + count; position < end; ++position) {
      room::Record record = position == 0 ? *decodeRecord(storedRecords[0]) : room::Record{};
      record.at = room::Instant(room::Millis(position));
      made.push_back({*RoomCode::parse(code), position, record});
    }
    return made;
  }

  // As the group's owner.
  std::future<std::optional<LogError>> append(const char* group,
                                              std::vector<engine::LogEntry> entries) const {
    const RoomCode code = *RoomCode::parse(group);
    if (engine::Cluster* cluster = log->cluster(); cluster != nullptr && entries.front().position > 0)
      outcomeOf<Result<std::optional<engine::Owner>, LogError>>([&](const auto& done) {
        cluster->claim(code, done);
      }).wait();
    return outcomeOf<std::optional<LogError>>(
        [&](const auto& done) { log->append(code, std::move(entries), done); });
  }

  std::future<std::optional<LogError>> append(const char* code, int position, int count = 4) const {
    return append(code, entries(code, position, count));
  }

  engine::StoredGroup load(const char* code) const {
    return *outcomeOf<Result<engine::StoredGroup, LogError>>([&](const auto& done) {
              log->load(*RoomCode::parse(code), done);
            }).get();
  }

  std::int64_t recordsOf(const char* code) const {
    const engine::StoredGroup group = load(code);
    if (group.rooms.empty()) return 0;
    const room::History& history = *group.rooms.at(0).history;
    EXPECT_EQ(history.lastChange, room::Instant(room::Millis(history.records - 1)));
    return history.records;
  }

  engine::Sweep sweep() const {
    return *outcomeOf<Result<engine::Sweep, LogError>>([&](const auto& done) { log->sweep(done); }).get();
  }

  engine::RetentionPolicy policy{std::chrono::days(90)};
  const char* url = std::getenv("TILETURN_TEST_POSTGRES");
  std::filesystem::path folder = testing::TempDir() + "tileturn-log-" + std::to_string(getpid());
  std::string path = folder / "rooms.db";
  engine::Metrics metrics;
  std::unique_ptr<Log> log;
};

}  // namespace tileturn::store

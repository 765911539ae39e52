#include "server/store/sqlite_log.hpp"

#include <filesystem>
#include <spdlog/spdlog.h>

#include "server/store/record_codec.hpp"
#include "server/store/schema.hpp"

namespace tileturn::store {
namespace {

using engine::LogError;
using std::chrono::duration_cast;
using std::chrono::steady_clock;

Database openForWriting(const std::string& path) {
  Database database(path);
  migrate(database);
  // SQLite opens what it cannot write as read-only, and would complain only at the first move.
  database.execute("UPDATE uptime SET ms = ms");
  return database;
}

}  // namespace

Result<std::unique_ptr<SqliteLog>, std::string> SqliteLog::open(const std::string& path,
                                                                engine::Metrics& metrics) {
  try {
    // As an absolute path, ":memory:" and "file:…" mean to SQLite what they mean to the lock.
    return std::unique_ptr<SqliteLog>(new SqliteLog(std::filesystem::absolute(path), metrics));
  } catch (const std::runtime_error& error) {
    return std::string(error.what());
  }
}

SqliteLog::SqliteLog(const std::string& path, engine::Metrics& metrics)
    : metrics_(metrics),
      lock_(path),
      writer_(openForWriting(path)),
      reader_(path),
      insertRecord_(
          writer_.prepare("INSERT INTO records (room, position, stored_unix_ms, body) VALUES (?, ?, ?, ?)")),
      updateUptime_(writer_.prepare("UPDATE uptime SET ms = ?")),
      selectRecords_(reader_.prepare("SELECT position, body FROM records WHERE room = ? ORDER BY position")),
      uptimeAtOpen_(room::Millis(writer_.queryInteger("SELECT ms FROM uptime"))),
      appends_([this](std::vector<Append>& batch) { commit(batch); }),
      loads_([this](std::vector<Load>& batch) {
        for (const Load& load : batch) load.done(read(load.room));
      }) {}

SqliteLog::~SqliteLog() {
  saveUptime();
}

void SqliteLog::append(const engine::RoomCode& code, std::int64_t position, engine::Records records,
                       Appended done) {
  appends_.push({code.text(), position, std::move(records), std::move(done)});
}

void SqliteLog::load(const engine::RoomCode& code, Loaded done) {
  loads_.push({code.text(), std::move(done)});
}

room::Instant SqliteLog::uptime() const {
  return uptimeAtOpen_ + duration_cast<room::Millis>(steady_clock::now() - openedAt_);
}

void SqliteLog::saveUptime() {
  appends_.push({});
}

std::optional<std::string> SqliteLog::failure() const {
  const std::lock_guard lock(failureMutex_);
  return failure_;
}

void SqliteLog::commit(std::vector<Append>& batch) {
  const auto began = steady_clock::now();
  const auto unixMs =
      duration_cast<room::Millis>(std::chrono::system_clock::now().time_since_epoch()).count();
  std::optional<std::string> failure;
  try {
    writer_.execute("BEGIN IMMEDIATE");
    for (Append& append : batch) insert(append, unixMs);
    updateUptime_.with(uptime().time_since_epoch().count()).step();
    writer_.execute("COMMIT");
  } catch (const SqliteError& error) {
    writer_.rollBack();
    failure = error.what();
  }
  metrics_.commitMicroseconds +=
      duration_cast<std::chrono::microseconds>(steady_clock::now() - began).count();
  noteOutcome(failure);
  for (const Append& append : batch) {
    if (append.done) append.done(failure ? LogError{*failure} : append.error);
  }
}

void SqliteLog::insert(Append& append, std::int64_t unixMs) {
  std::int64_t position = append.position;
  try {
    for (room::Record& record : append.records) {
      const std::string body = encodeRecord(record);
      insertRecord_.with(append.room, position, unixMs, body).step();
      ++position;
    }
  } catch (const SqliteError& error) {
    // A taken position fails this append alone, since none of its rows has gone in.
    if (!error.isDuplicate || position != append.position) throw;
    append.error = LogError{"the room already has a record there", true};
  }
}

void SqliteLog::noteOutcome(const std::optional<std::string>& failure) {
  ++(failure ? metrics_.failedCommits : metrics_.commits);
  const std::lock_guard lock(failureMutex_);
  if (failure == failure_) return;
  failure_ = failure;
  if (failure) {
    spdlog::error("cannot write to the database, so changes are being refused: {}", *failure);
  } else {
    spdlog::info("the database can be written again");
  }
}

Result<engine::Records, LogError> SqliteLog::read(const std::string& room) {
  try {
    engine::Records records;
    for (selectRecords_.with(room); selectRecords_.step();) {
      if (selectRecords_.integer(0) != std::ssize(records)) {
        throw SqliteError(fmt::format("record {} is missing", records.size()));
      }
      auto record = decodeRecord(selectRecords_.text(1));
      if (!record) throw SqliteError(fmt::format("record {} is damaged: {}", records.size(), record.error()));
      records.push_back(std::move(*record));
    }
    return records;
  } catch (const SqliteError& error) {
    selectRecords_.rewind();
    return LogError{error.what()};
  }
}

}  // namespace tileturn::store

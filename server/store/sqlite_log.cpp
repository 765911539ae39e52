#include "server/store/sqlite_log.hpp"

#include <filesystem>
#include <spdlog/spdlog.h>

#include "common/base/overloaded.hpp"
#include "server/store/record_codec.hpp"
#include "server/store/schema.hpp"

namespace tileturn::store {
namespace {

using engine::LogError;
using std::chrono::duration_cast;
using std::chrono::steady_clock;

Database openForWriting(const std::string& path) {
  const bool hasWriteAheadLog = std::filesystem::exists(path + "-wal");
  Database database(path);
  try {
    schemaVersionOf(database);
    if (std::filesystem::file_size(path) <= SqliteLog::largestCheckedBytes) checkPages(database);
    migrate(database);
    // SQLite opens what it cannot write as read-only, and would complain only at the first move.
    database.execute("UPDATE uptime SET ms = ms");
  } catch (const SqliteError&) {
    if (hasWriteAheadLog) database.leaveUntouchedOnClose();
    throw;
  }
  return database;
}

// A commit takes the processor as long as several moves, so a busy server waits for more to share the next.
std::chrono::microseconds intervalAfterCommitOf(std::size_t writes) {
  constexpr std::chrono::microseconds forEachOther{500};
  constexpr std::chrono::microseconds longest{8000};
  return std::min(longest, forEachOther * static_cast<int>(writes - 1));
}

// A table's first record names its workshop.
std::string keptWith(const std::string& room, const room::Record& first) {
  for (const room::Event& event : first.events) {
    if (const auto* placed = std::get_if<room::TablePlaced>(&event)) return placed->workshop;
  }
  return room;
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
      newRecords_(writer_),
      rooms_(writer_, newRecords_),
      updateUptime_(writer_.prepare("UPDATE uptime SET ms = ?")),
      records_(reader_),
      uptimeAtOpen_(room::Millis(writer_.queryInteger("SELECT ms FROM uptime"))),
      roomCount_(writer_.queryInteger(
          "SELECT (SELECT count(*) FROM rooms) - (SELECT count(*) FROM rooms WHERE deleted)")),
      writes_([this](std::vector<Write>& batch) { commit(batch); }),
      loads_([this](std::vector<Load>& batch) {
        for (const Load& load : batch) load.done(records_.read(load.room));
      }) {}

SqliteLog::~SqliteLog() {
  writes_.push({});
}

void SqliteLog::append(const engine::RoomCode& code, std::int64_t position, engine::Records records,
                       Appended done) {
  Append append{.room = code.text(), .position = position, .done = std::move(done)};
  if (position == 0) append.keptWith = keptWith(append.room, records.at(0));
  for (room::Record& record : records) append.bodies.push_back(encodeRecord(record));
  writes_.push(std::move(append));
}

void SqliteLog::load(const engine::RoomCode& code, Loaded done) {
  loads_.push({code.text(), std::move(done)});
}

void SqliteLog::erase(const engine::RoomCode& code, Erased done) {
  writes_.push(Erase{code.text(), std::move(done)});
}

void SqliteLog::eraseUnusedFor(room::Millis age, Erased done) {
  writes_.push(Erase{age, std::move(done)});
}

room::Instant SqliteLog::uptime() const {
  return uptimeAtOpen_ + duration_cast<room::Millis>(steady_clock::now() - openedAt_);
}

void SqliteLog::keepUp(bool roomsInUse) {
  if (roomsInUse || cleaning_ != Cleaning::done || failure()) writes_.push({});
}

std::optional<std::string> SqliteLog::failure() const {
  const std::lock_guard lock(failureMutex_);
  return failure_;
}

void SqliteLog::commit(std::vector<Write>& batch) {
  const auto began = steady_clock::now();
  const auto unixMs =
      duration_cast<room::Millis>(std::chrono::system_clock::now().time_since_epoch()).count();
  std::optional<std::string> failure;
  try {
    writer_.execute("BEGIN IMMEDIATE");
    newRecords_.begin();
    std::int64_t roomsGained = 0;
    for (Write& write : batch) {
      if (auto* append = std::get_if<Append>(&write)) roomsGained += perform(*append, unixMs);
      if (auto* erase = std::get_if<Erase>(&write)) roomsGained += perform(*erase, unixMs);
    }
    const bool purgesOn = cleaning_ == Cleaning::purging && rooms_.purgeSome();
    newRecords_.placeOverdue();
    updateUptime_.with(uptime().time_since_epoch().count()).step();
    writer_.execute("COMMIT");
    roomCount_ += roomsGained;
    if (purgesOn) writes_.push({});
    if (!purgesOn && cleaning_ != Cleaning::done)
      cleaning_ = writer_.emptyWriteAheadLog() ? Cleaning::done : Cleaning::scrubbing;
  } catch (const SqliteError& error) {
    writer_.rollBack();
    newRecords_.forgetAfterRollback();
    failure = error.what();
  }
  metrics_.commitMicroseconds +=
      duration_cast<std::chrono::microseconds>(steady_clock::now() - began).count();
  noteOutcome(failure);
  const Overloaded answer{
      [](std::monostate /*upkeep*/) {},
      [&](Append& append) { append.done(failure ? LogError{*failure} : std::move(append.error)); },
      [&](const Erase& erase) { failure ? erase.done(LogError{*failure}) : erase.done(erase.erasure); },
  };
  for (Write& write : batch) std::visit(answer, write);
  std::this_thread::sleep_until(began + intervalAfterCommitOf(batch.size()));
}

// Each gives the change in the number of rooms.
std::int64_t SqliteLog::perform(Append& append, std::int64_t unixMs) {
  const bool founds = append.position == 0;
  if (founds ? !rooms_.add(append.room, append.keptWith, unixMs) : !rooms_.has(append.room)) {
    append.error = LogError{founds ? "that code is taken" : "the room has been deleted", founds};
    return 0;
  }
  if (!newRecords_.add(append.room, append.position, unixMs, append.bodies))
    append.error = LogError{"that is not the room's next record", true};
  return founds ? 1 : 0;
}

std::int64_t SqliteLog::perform(Erase& erase, std::int64_t unixMs) {
  const auto* age = std::get_if<room::Millis>(&erase.roomOrAge);
  erase.erasure = age != nullptr ? rooms_.removeUnusedSince(unixMs - age->count())
                                 : rooms_.remove(std::get<std::string>(erase.roomOrAge));
  if (!erase.erasure.rooms.empty()) cleaning_ = Cleaning::purging;
  return -std::ssize(erase.erasure.rooms);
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

}  // namespace tileturn::store

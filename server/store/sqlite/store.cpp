#include "server/store/sqlite/store.hpp"

#include <algorithm>
#include <atomic>
#include <filesystem>

#include "server/store/sqlite/file_lock.hpp"
#include "server/store/sqlite/record_reader.hpp"
#include "server/store/sqlite/room_register.hpp"
#include "server/store/sqlite/schema.hpp"

namespace tileturn::store {
namespace {

using std::chrono::steady_clock;

// A larger file is not read through at every start, which must stay quick.
constexpr std::uintmax_t largestCheckedBytes = 8 << 20;

Database openForWriting(const std::string& path, const FileLock& lock) {
  const bool hasWriteAheadLog = std::filesystem::exists(path + "-wal");
  Database database(path);
  try {
    if (!hasPresentSchema(database)) lock.requireSoleUse();
    if (std::filesystem::file_size(path) <= largestCheckedBytes) checkPages(database);
    migrate(database);
    // SQLite opens what it cannot write as read-only, and would complain only at the first move.
    database.execute("UPDATE uptime SET ms = ms");
  } catch (const StoreError&) {
    if (hasWriteAheadLog) database.leaveUntouchedOnClose();
    throw;
  }
  return database;
}

// In this order, so that the connection is there before its reader.
struct OwnConnection {
  Database connection;
};
struct SqliteSource final : OwnConnection, RecordReader {
  explicit SqliteSource(const std::string& path) : OwnConnection{Database(path)}, RecordReader(connection) {
    connection.execute("PRAGMA cache_size = -128");  // Every commit empties it.
  }
};

class SqliteStore final : public Store {
 public:
  SqliteStore(const std::string& path, engine::RetentionPolicy policy)
      : path_(path),
        lock_(path),
        writer_(openForWriting(path, lock_)),
        rooms_(writer_, newRecords_, policy) {}

  bool commit(std::vector<Write>& batch) override try {
    const std::int64_t unixMs = std::chrono::system_clock::now().time_since_epoch() / room::Millis(1);
    begin_.step();
    newRecords_.begin();
    rooms_.begin(unixMs);
    for (Write& write : batch) {
      if (auto* append = std::get_if<Append>(&write)) perform(*append, unixMs);
      if (auto* chore = std::get_if<Chore>(&write)) chore->perform(rooms_);
    }
    if (rooms_.roomsErased() > 0) cleaning_ = Cleaning::purging;
    const bool purgesOn = cleaning_ == Cleaning::purging && rooms_.purgeSome();
    newRecords_.placeOverdue();
    storeUptime(batch);
    writer_.commit();

    rooms_.noteCommitted();
    roomCount_ += rooms_.roomsAdded() - rooms_.roomsErased();
    if (!purgesOn && cleaning_ != Cleaning::done)
      cleaning_ = writer_.emptyWriteAheadLog() ? Cleaning::done : Cleaning::scrubbing;
    return purgesOn;
  } catch (const StoreError&) {
    writer_.rollBack();
    newRecords_.forgetAfterRollback();
    throw;
  }

  std::unique_ptr<Source> openSource() override { return std::make_unique<SqliteSource>(path_); }

  room::Instant uptime() const override {
    return uptimeAtOpen_ + std::chrono::duration_cast<room::Millis>(steady_clock::now() - openedAt_);
  }

  std::int64_t roomCount() const override { return roomCount_; }

  // Such a commit stores the uptime, which bounds what a crash takes off the rooms' clocks.
  bool wantsUpkeep(bool roomsInUse) const override { return roomsInUse || cleaning_ != Cleaning::done; }

  void stopCounting() override { countedUntil_ = uptime(); }

 private:
  // Deleted records leave the tables, and then the write-ahead log, which still holds their old pages.
  enum class Cleaning { done, purging, scrubbing };

  // It is a page more to write, so moves that come close together share one note of it.
  void storeUptime(const std::vector<Write>& batch) {
    constexpr room::Millis closeEnough{20};
    const auto isStored = [](const Write& write) {
      const auto* append = std::get_if<Append>(&write);
      return append != nullptr && append->outcome == Append::Outcome::stored;
    };
    const room::Instant now = std::min(uptime(), countedUntil_.load());
    if (now - uptimeStored_ < closeEnough && std::ranges::all_of(batch, isStored)) return;
    updateUptime_.with(now.time_since_epoch().count()).step();
    uptimeStored_ = now;
  }

  Append::Outcome outcomeOf(const Append& append) {
    for (std::size_t index = 0; index < append.entries.size(); ++index) {
      const Append::Entry& entry = append.entries[index];
      if (!append.beginsRoom(index)) continue;
      if (entry.position == 0) {
        if (rooms_.isTaken(entry.room)) return Append::Outcome::positionTaken;
      } else if (!rooms_.has(entry.room)) {
        return Append::Outcome::roomDeleted;
      } else if (newRecords_.nextPosition(entry.room) != entry.position) {
        return Append::Outcome::positionTaken;
      }
    }
    return Append::Outcome::stored;
  }

  void perform(Append& append, std::int64_t unixMs) {
    append.outcome = outcomeOf(append);
    if (append.outcome != Append::Outcome::stored) return;
    for (const Append::Entry& entry : append.entries) {
      if (entry.position == 0) rooms_.add(entry.room, append.group);
      newRecords_.add(entry.room, unixMs, entry.body);
    }
  }

  std::string path_;
  FileLock lock_;
  Database writer_;
  RecordWriter newRecords_{writer_};
  RoomRegister rooms_;
  Statement begin_ = writer_.prepare("BEGIN IMMEDIATE");
  // It always changes a page, since only a commit that writes overwrites one of unknown fate.
  Statement updateUptime_ = writer_.prepare("UPDATE uptime SET ms = iif(ms = ?1, ms + 1, ?1)");
  room::Instant uptimeAtOpen_{room::Millis(writer_.queryInteger("SELECT ms FROM uptime"))};
  room::Instant uptimeStored_ = uptimeAtOpen_;
  steady_clock::time_point openedAt_ = steady_clock::now();
  std::atomic<room::Instant> countedUntil_{room::Instant::max()};
  std::atomic<std::int64_t> roomCount_ = writer_.queryInteger(
      "SELECT (SELECT count(*) FROM rooms) - (SELECT count(*) FROM rooms WHERE deleted)");
  std::atomic<Cleaning> cleaning_ = Cleaning::purging;  // The last server may have been stopped halfway.
};

}  // namespace

// As an absolute path, ":memory:" and "file:…" mean to SQLite what they mean to the lock.
std::unique_ptr<Store> openSqlite(const std::string& path, engine::RetentionPolicy policy) {
  return std::make_unique<SqliteStore>(std::filesystem::absolute(path), policy);
}

}  // namespace tileturn::store

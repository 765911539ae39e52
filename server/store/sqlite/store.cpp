#include "server/store/sqlite/store.hpp"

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

Database openForWriting(const std::string& path) {
  const bool hasWriteAheadLog = std::filesystem::exists(path + "-wal");
  Database database(path);
  try {
    schemaVersionOf(database);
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

class SqliteStore final : public Store {
 public:
  explicit SqliteStore(const std::string& path) : lock_(path), writer_(openForWriting(path)), reader_(path) {}

  bool commit(std::vector<Write>& batch) override try {
    const std::int64_t unixMs = std::chrono::system_clock::now().time_since_epoch() / room::Millis(1);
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
    if (!purgesOn && cleaning_ != Cleaning::done)
      cleaning_ = writer_.emptyWriteAheadLog() ? Cleaning::done : Cleaning::scrubbing;
    return purgesOn;
  } catch (const StoreError&) {
    writer_.rollBack();
    newRecords_.forgetAfterRollback();
    throw;
  }

  Source& source() override { return records_; }

  room::Instant uptime() const override {
    return uptimeAtOpen_ + std::chrono::duration_cast<room::Millis>(steady_clock::now() - openedAt_);
  }

  std::int64_t roomCount() const override { return roomCount_; }

  // Every commit stores the uptime, which bounds what a crash takes off the rooms' clocks.
  bool wantsUpkeep(bool roomsInUse) const override { return roomsInUse || cleaning_ != Cleaning::done; }

 private:
  // Deleted records leave the tables, and then the write-ahead log, which still holds their old pages.
  enum class Cleaning { done, purging, scrubbing };

  // Each gives the change in the number of rooms.
  std::int64_t perform(Append& append, std::int64_t unixMs) {
    const bool founds = append.position == 0;
    if (founds ? !rooms_.add(append.room, append.keptWith, unixMs) : !rooms_.has(append.room)) {
      append.outcome = founds ? Append::Outcome::positionTaken : Append::Outcome::roomDeleted;
      return 0;
    }
    if (!newRecords_.add(append.room, append.position, unixMs, append.bodies))
      append.outcome = Append::Outcome::positionTaken;
    return founds ? 1 : 0;
  }

  std::int64_t perform(Erase& erase, std::int64_t unixMs) {
    const auto* age = std::get_if<room::Millis>(&erase.roomOrAge);
    erase.erasure = age != nullptr ? rooms_.removeUnusedSince(unixMs - age->count())
                                   : rooms_.remove(std::get<std::string>(erase.roomOrAge));
    if (!erase.erasure.rooms.empty()) cleaning_ = Cleaning::purging;
    return -std::ssize(erase.erasure.rooms);
  }

  FileLock lock_;
  Database writer_;
  Database reader_;
  RecordWriter newRecords_{writer_};
  RoomRegister rooms_{writer_, newRecords_};
  Statement updateUptime_ = writer_.prepare("UPDATE uptime SET ms = ?");
  RecordReader records_{reader_};
  room::Instant uptimeAtOpen_{room::Millis(writer_.queryInteger("SELECT ms FROM uptime"))};
  steady_clock::time_point openedAt_ = steady_clock::now();
  std::atomic<std::int64_t> roomCount_ = writer_.queryInteger(
      "SELECT (SELECT count(*) FROM rooms) - (SELECT count(*) FROM rooms WHERE deleted)");
  std::atomic<Cleaning> cleaning_ = Cleaning::purging;  // The last server may have been stopped halfway.
};

}  // namespace

// As an absolute path, ":memory:" and "file:…" mean to SQLite what they mean to the lock.
std::unique_ptr<Store> openSqlite(const std::string& path) {
  return std::make_unique<SqliteStore>(std::filesystem::absolute(path));
}

}  // namespace tileturn::store

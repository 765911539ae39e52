#pragma once

#include <atomic>
#include <chrono>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <variant>

#include "server/store/file_lock.hpp"
#include "server/store/record_reader.hpp"
#include "server/store/room_register.hpp"
#include "server/store/work_queue.hpp"

namespace tileturn::store {

// The event log in one SQLite file. One thread commits whatever is waiting in one transaction; another reads,
// so that a long download delays no move.
class SqliteLog : public engine::EventLog {
 public:
  // A larger file is not read through at every start, which must stay quick.
  static constexpr std::uintmax_t largestCheckedBytes = 8 << 20;

  // The error says why the file cannot be used, and the file is then as it was.
  static Result<std::unique_ptr<SqliteLog>, std::string> open(const std::string& path,
                                                              engine::Metrics& metrics);
  ~SqliteLog() override;

  void append(const engine::RoomCode& code, std::int64_t position, engine::Records records,
              Appended done) override;
  void load(const engine::RoomCode& code, Loaded done) override;
  void erase(const engine::RoomCode& code, Erased done) override;
  void eraseUnusedFor(room::Millis age, Erased done) override;
  std::int64_t roomCount() const override { return roomCount_; }

  // Goes on from where the last server on this file left off. Safe from any thread.
  room::Instant uptime() const;

  // To be called every second. While rooms are in use it stores the uptime, which bounds what a crash takes
  // off their clocks. It also finishes deletions, and notices when a failed database works again.
  void keepUp(bool roomsInUse);

  // Why the latest commit failed, if it did.
  std::optional<std::string> failure() const;

 private:
  struct Append {
    std::string room;
    std::int64_t position = 0;
    std::string keptWith;             // Of a new room.
    std::vector<std::string> bodies;  // Encoded by the caller's thread, which has them in its cache.
    Appended done;
    std::optional<engine::LogError> error;
  };

  struct Erase {
    std::variant<std::string, room::Millis> roomOrAge;
    Erased done;
    engine::Erasure erasure;
  };

  // Every commit stores the uptime, so one is worth making with nothing else in it.
  using Write = std::variant<std::monostate, Append, Erase>;

  struct Load {
    std::string room;
    Loaded done;
  };

  // Deleted records leave the tables, and then the write-ahead log, which still holds their old pages.
  enum class Cleaning { done, purging, scrubbing };

  SqliteLog(const std::string& path, engine::Metrics& metrics);

  void commit(std::vector<Write>& batch);
  std::int64_t perform(Append& append, std::int64_t unixMs);
  std::int64_t perform(Erase& erase, std::int64_t unixMs);
  void noteOutcome(const std::optional<std::string>& failure);

  engine::Metrics& metrics_;
  FileLock lock_;
  Database writer_;
  Database reader_;
  RecordWriter newRecords_;
  RoomRegister rooms_;
  Statement updateUptime_;
  RecordReader records_;
  room::Instant uptimeAtOpen_;
  std::chrono::steady_clock::time_point openedAt_ = std::chrono::steady_clock::now();
  std::atomic<std::int64_t> roomCount_;
  std::atomic<Cleaning> cleaning_ = Cleaning::purging;  // The last server may have been stopped halfway.
  mutable std::mutex failureMutex_;
  std::optional<std::string> failure_;
  WorkQueue<Write> writes_;
  WorkQueue<Load> loads_;
};

}  // namespace tileturn::store

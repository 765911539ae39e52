#pragma once

#include <chrono>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "server/engine/ports.hpp"
#include "server/store/file_lock.hpp"
#include "server/store/sqlite.hpp"
#include "server/store/work_queue.hpp"

namespace tileturn::store {

// The event log in one SQLite file. One thread commits whatever is waiting in one transaction; another reads,
// so that a long download delays no move.
class SqliteLog : public engine::EventLog {
 public:
  // The error says why the file cannot be used.
  static Result<std::unique_ptr<SqliteLog>, std::string> open(const std::string& path,
                                                              engine::Metrics& metrics);
  ~SqliteLog() override;

  void append(const engine::RoomCode& code, std::int64_t position, engine::Records records,
              Appended done) override;
  void load(const engine::RoomCode& code, Loaded done) override;

  // Goes on from where the last server on this file left off. Safe from any thread.
  room::Instant uptime() const;

  // Every commit stores the uptime. This one stores nothing else: it bounds what a crash takes off running
  // clocks, and notices when a failed database works again.
  void saveUptime();

  // Why the latest commit failed, if it did.
  std::optional<std::string> failure() const;

 private:
  struct Append {
    std::string room;
    std::int64_t position = 0;
    engine::Records records;
    Appended done;
    std::optional<engine::LogError> error;
  };

  struct Load {
    std::string room;
    Loaded done;
  };

  SqliteLog(const std::string& path, engine::Metrics& metrics);

  void commit(std::vector<Append>& batch);
  void insert(Append& append, std::int64_t unixMs);
  void noteOutcome(const std::optional<std::string>& failure);
  Result<engine::Records, engine::LogError> read(const std::string& room);

  engine::Metrics& metrics_;
  FileLock lock_;
  Database writer_;
  Database reader_;
  Statement insertRecord_;
  Statement updateUptime_;
  Statement selectRecords_;
  room::Instant uptimeAtOpen_;
  std::chrono::steady_clock::time_point openedAt_ = std::chrono::steady_clock::now();
  mutable std::mutex failureMutex_;
  std::optional<std::string> failure_;
  WorkQueue<Append> appends_;
  WorkQueue<Load> loads_;
};

}  // namespace tileturn::store

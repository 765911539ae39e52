#pragma once

#include "server/store/commit_pace.hpp"
#include "server/store/failure.hpp"
#include "server/store/store.hpp"
#include "server/store/work_queue.hpp"

namespace tileturn::store {

// The event log. One thread commits whatever is waiting, all together; another reads, so that a long download
// delays no move.
class Log : public engine::EventLog {
 public:
  Log(std::unique_ptr<Store> store, engine::Metrics& metrics);
  ~Log() override;

  void append(const engine::RoomCode& code, std::int64_t position, engine::Records records,
              Appended done) override;
  void load(const engine::RoomCode& code, Loaded done) override;
  void erase(const engine::RoomCode& code, Erased done) override;
  void eraseUnusedFor(room::Millis age, Erased done) override;
  std::int64_t roomCount() const override { return store_->roomCount(); }

  room::Instant uptime() const { return store_->uptime(); }
  engine::Cluster* cluster() const { return store_->cluster(); }

  // To be called every second. It lets the store finish deletions and keep its uptime, and notices when a
  // failed database works again.
  void keepUp(bool roomsInUse);

  // Why nothing can be stored, if so.
  std::optional<std::string> failure() const;

 private:
  struct Load {
    std::string room;
    Loaded done;
  };

  void commit(std::vector<Write>& batch);

  std::unique_ptr<Store> store_;
  engine::Metrics& metrics_;
  CommitPace pace_;
  Failure failure_;
  WorkQueue<Write> writes_;
  WorkQueue<Load> loads_;
};

}  // namespace tileturn::store

#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "server/store/failure.hpp"
#include "server/store/reader.hpp"
#include "server/store/store.hpp"

namespace tileturn::store {

// The event log. One thread commits whatever is waiting, all together. Another loads rooms, and a third reads
// for downloads, reviews and checkpoints, so that those delay neither.
class Log : public engine::EventLog, public engine::Retention {
 public:
  Log(std::unique_ptr<Store> store, engine::RetentionPolicy policy, engine::Metrics& metrics);
  ~Log() override;

  void append(const engine::RoomCode& group, std::vector<engine::LogEntry> entries, Appended done) override;
  void load(const engine::RoomCode& code, Loaded done) override;
  void readMoves(const engine::RoomCode& code, Loaded done) override;
  void reserve(const engine::RoomCode& watchCode, const engine::RoomCode& group, Confirmed done) override;
  void hasHostLink(const engine::RoomCode& group, const room::TokenHash& token, Confirmed done) override;
  void erase(const engine::RoomCode& group, Erased done) override;
  std::int64_t roomCount() const override { return store_->roomCount(); }
  std::optional<std::int64_t> keptUntil() const override;

  void sweep(std::function<void(Result<engine::Sweep, engine::LogError>)> done) override;
  void findCandidates(int skipped, Erased done) override;
  void markWorthKeeping(const engine::RoomCode& group) override;

  room::Instant uptime() const { return store_->uptime(); }
  void stopCounting() { store_->stopCounting(); }
  engine::Cluster* cluster() const { return store_->cluster(); }

  // To be called every second. It lets the store finish deletions and keep its uptime, and notices when a
  // failed database works again.
  void keepUp(bool roomsInUse);

  // Why nothing can be stored, if so.
  std::optional<std::string> failure() const;

 private:
  template <typename Value, typename Perform>
  void doChore(const Perform& perform, std::function<void(Result<Value, engine::LogError>)> done);

  void renewCheckpoint(const engine::RoomCode& code);
  void keepCheckpoint(const engine::RoomCode& code, std::string checkpoint);
  void commit(std::vector<Write>& batch);
  void noteDoubt(const std::vector<Write>& batch, const std::optional<engine::LogError>& failure);

  std::unique_ptr<Store> store_;
  engine::RetentionPolicy policy_;
  engine::Metrics& metrics_;
  Failure failure_;
  std::mutex doubtMutex_;
  std::set<std::string> inDoubt_;  // Groups in a commit of unknown fate.
  std::atomic<int> checkpointsWaiting_ = 0;
  WorkQueue<Write> writes_;
  Reader loads_;
  Reader downloads_;
};

}  // namespace tileturn::store

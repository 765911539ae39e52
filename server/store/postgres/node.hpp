#pragma once

#include <atomic>

#include "server/engine/cluster.hpp"
#include "server/engine/keeping/retention.hpp"
#include "server/store/failure.hpp"
#include "server/store/postgres/connection.hpp"
#include "server/store/work_queue.hpp"

namespace tileturn::store {

// This server among the others. One thread renews its lease, frees the rooms of nodes whose lease has run
// out, and keeps to their shared uptime; another claims rooms.
class PostgresNode final : public engine::Cluster {
 public:
  static constexpr room::Millis lease{4000};
  static constexpr room::Millis betweenBeats{500};

  PostgresNode(const PostgresUrl& url, engine::NodeAddress address, engine::RetentionPolicy policy,
               engine::Metrics& metrics);

  // Frees its rooms at once.
  ~PostgresNode() override;

  void claim(const engine::RoomCode& code, Claimed done) override;
  engine::NodeId self() const override { return self_; }
  bool isLiving(engine::NodeId node) const override;
  std::map<engine::NodeId, engine::NodeAddress> livingNodes() const override;
  void onDeposed(engine::Task task) override;

  room::Instant uptime() const;
  void stopCounting() { countedUntil_ = uptime(); }
  std::optional<std::string> failure() const;

  // A node that cannot store moves lets its lease run out, so that another can take its rooms.
  void noteCommit(bool worked);

 private:
  struct Claim {
    std::string room;
    Claimed done;
  };

  void enrol();
  void beatUntil(const std::stop_token& closing);
  void beat(bool mayFreeOthers);
  void answer(const std::vector<Claim>& claims);

  engine::NodeAddress address_;
  engine::RetentionPolicy policy_;
  engine::Metrics& metrics_;
  PostgresConnection forBeats_;
  PostgresConnection forClaims_;
  std::atomic<engine::NodeId> self_ = 0;
  std::chrono::steady_clock::time_point startedAt_ = std::chrono::steady_clock::now();
  std::atomic<std::int64_t> uptimeAtStartMs_ = 0;
  std::atomic<room::Instant> countedUntil_{room::Instant::max()};
  bool hasBeaten_ = false;
  std::atomic<room::Instant> lastBeat_{room::Instant()};
  std::atomic<room::Instant> commitsFailingSince_{room::Instant::max()};
  Failure failure_;
  Failure claimFailure_;
  mutable std::mutex mutex_;
  std::map<engine::NodeId, engine::NodeAddress> living_;
  engine::Task onDeposed_ = [] {};
  std::optional<WorkQueue<Claim>> claims_;
  std::jthread heart_;
};

}  // namespace tileturn::store

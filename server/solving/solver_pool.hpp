#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

#include "common/solver/fifteen/fifteen_tables.hpp"
#include "protocol/limits.hpp"
#include "server/solving/fair_queue.hpp"

namespace tileturn::solving {

struct PoolOptions {
  int threads = 1;
  std::size_t queueLimit = protocol::limits::waitingSearches;
  std::function<std::optional<solver::FifteenTables>(const std::stop_token&)> loadTables =
      [](const std::stop_token& stop) {
        return solver::FifteenTables::build(solver::TableSize::standard, stop);
      };
};

// Runs searches on threads of its own, at a low priority so that moves go first. Deals and keys, which can
// take seconds, have other threads, lower still, and so have searches that nobody awaits: a hint never queues
// behind either. One more thread loads the 4×4 tables meanwhile; only the jobs that need them wait for them.
class SolverPool : public engine::Solver {
 public:
  SolverPool(const PoolOptions& options, engine::Entropy& entropy, engine::Metrics& metrics);

  void submit(Job job) override;

 private:
  struct Lane {
    FairQueue queue;
    int niceness;
    std::condition_variable_any changed;
  };

  Lane& laneFor(const Job& job);
  void staff(Lane& lane, int threads);
  void work(Lane& lane, const std::stop_token& closing);
  std::optional<Job> takeJob(Lane& lane);
  void countWaiting();
  void run(const Job& job, const solver::FifteenTables* tables, const std::stop_token& stop);

  engine::Entropy& entropy_;
  engine::Metrics& metrics_;
  std::mutex mutex_;
  Lane hints_;
  Lane deals_;
  Lane background_;
  std::optional<solver::FifteenTables> tables_;  // Set once.
  std::vector<std::jthread> threads_;            // Last, so that they are joined before the rest goes.
};

}  // namespace tileturn::solving

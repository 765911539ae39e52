#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <vector>

#include "server/engine/ports.hpp"

namespace tileturn::hints {

// Runs searches on threads of its own, at a low priority so that moves go first.
class SolverPool : public engine::Solver {
 public:
  static constexpr std::size_t defaultQueueLimit = 256;

  SolverPool(int threads, engine::Entropy& entropy, engine::Metrics& metrics,
             std::size_t queueLimit = defaultQueueLimit);

  void ask(room::Question question, std::stop_token stop, Answered done) override;

 private:
  struct Job {
    room::Question question;
    std::stop_token stop;
    Answered done;
  };

  void work(const std::stop_token& closing);
  void run(const Job& job, const std::stop_token& stop);
  std::optional<room::Answer> answer(const room::Question& question, const std::stop_token& stop);

  engine::Entropy& entropy_;
  engine::Metrics& metrics_;
  std::size_t queueLimit_;
  std::mutex mutex_;
  std::condition_variable_any jobWaiting_;
  std::deque<Job> queue_;
  std::vector<std::jthread> threads_;  // Last, so that they are joined before the rest goes.
};

}  // namespace tileturn::hints

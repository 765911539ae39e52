#include "server/hints/solver_pool.hpp"

#include <cstring>
#include <sys/resource.h>

#include "common/solver/solve.hpp"
#include "server/hints/dealer.hpp"

namespace tileturn::hints {
namespace {

Random freshRandom(engine::Entropy& entropy) {
  std::uint64_t seed = 0;
  std::memcpy(&seed, entropy.bytes(sizeof seed).data(), sizeof seed);
  return Random(seed);
}

void lowerThisThreadsPriority() {
#ifdef __linux__  // Elsewhere the call would lower the whole process.
  constexpr int niceness = 5;
  setpriority(PRIO_PROCESS, 0, niceness);
#endif
}

}  // namespace

SolverPool::SolverPool(int threads, engine::Entropy& entropy, engine::Metrics& metrics,
                       std::size_t queueLimit)
    : entropy_(entropy), metrics_(metrics), queueLimit_(queueLimit) {
  // Builds the 3×3 table now, since quick deals use it on their caller's thread.
  solver::solve(Board(3));
  for (int count = 0; count < threads; ++count) {
    threads_.emplace_back([this](const std::stop_token& closing) { work(closing); });
  }
}

void SolverPool::ask(room::Question question, std::stop_token stop, Answered done) {
  Job job{std::move(question), std::move(stop), std::move(done)};
  // A new room must not wait behind other rooms' hints.
  const auto* setup = std::get_if<room::Setup>(&job.question);
  if (setup != nullptr && !dealNeedsSearch(*setup)) return run(job, job.stop);

  std::unique_lock lock(mutex_);
  std::erase_if(queue_, [](const Job& waiting) { return waiting.stop.stop_requested(); });
  if (queue_.size() >= queueLimit_) {
    lock.unlock();
    return job.done(
        protocol::Refusal{protocol::ErrorCode::busy, "The solver is busy. Try again in a moment."});
  }
  queue_.push_back(std::move(job));
  metrics_.solverQueue = std::ssize(queue_);
  jobWaiting_.notify_one();
}

void SolverPool::work(const std::stop_token& closing) {
  lowerThisThreadsPriority();
  for (;;) {
    std::unique_lock lock(mutex_);
    jobWaiting_.wait(lock, closing, [this] { return !queue_.empty(); });
    if (closing.stop_requested()) return;
    const Job job = std::move(queue_.front());
    queue_.pop_front();
    metrics_.solverQueue = std::ssize(queue_);
    lock.unlock();

    std::stop_source either;
    const std::stop_callback onClosing(closing, [&] { either.request_stop(); });
    const std::stop_callback onCancel(job.stop, [&] { either.request_stop(); });
    ++metrics_.solverJobs;
    run(job, either.get_token());
  }
}

void SolverPool::run(const Job& job, const std::stop_token& stop) {
  if (auto found = answer(job.question, stop)) job.done(std::move(*found));
}

std::optional<room::Answer> SolverPool::answer(const room::Question& question, const std::stop_token& stop) {
  if (const auto* route = std::get_if<room::RouteQuestion>(&question))
    return solver::solve(route->board, stop);
  Random random = freshRandom(entropy_);
  return deal(std::get<room::Setup>(question), random, stop);
}

}  // namespace tileturn::hints

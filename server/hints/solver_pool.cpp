#include "server/hints/solver_pool.hpp"

#include <algorithm>
#include <cstring>
#include <sys/resource.h>

#include "server/hints/answers.hpp"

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

SolverPool::SolverPool(const PoolOptions& options, engine::Entropy& entropy, engine::Metrics& metrics)
    : entropy_(entropy),
      metrics_(metrics),
      mostUnawaited_(std::max(1, options.threads - 1)),
      awaited_(options.queueLimit),
      unawaited_(options.queueLimit) {
  // Builds the 3×3 table now, since quick jobs use it on their caller's thread.
  solver::solve(Board(3));
  threads_.emplace_back([this, load = options.loadTables](const std::stop_token& closing) {
    lowerThisThreadsPriority();
    auto tables = load(closing);
    const std::lock_guard lock(mutex_);
    tables_ = std::move(tables);
    metrics_.solverTablesReady = tables_ ? 1 : 0;
    changed_.notify_all();
  });
  for (int count = 0; count < options.threads; ++count) {
    threads_.emplace_back([this](const std::stop_token& closing) { work(closing); });
  }
}

void SolverPool::submit(Job job) {
  // A new room must not wait behind other rooms' hints.
  if (isQuick(job.question)) return run(job, nullptr, job.stop);

  std::unique_lock lock(mutex_);
  const bool queued = (job.awaited ? awaited_ : unawaited_).push(job);
  metrics_.solverQueue = static_cast<std::int64_t>(awaited_.size() + unawaited_.size());
  lock.unlock();
  if (queued) return changed_.notify_one();
  job.done(protocol::Refusal{protocol::ErrorCode::busy, "The solver is busy. Try again in a moment."});
}

void SolverPool::work(const std::stop_token& closing) {
  lowerThisThreadsPriority();
  std::unique_lock lock(mutex_);
  for (;;) {
    std::optional<Job> job;
    changed_.wait(lock, closing, [&] { return (job = takeJob()).has_value(); });
    if (closing.stop_requested()) return;
    const solver::FifteenTables* tables = tables_ ? &*tables_ : nullptr;
    unawaitedRunning_ += job->awaited ? 0 : 1;
    lock.unlock();
    {
      std::stop_source either;
      const std::stop_callback onClosing(closing, [&] { either.request_stop(); });
      const std::stop_callback onCancel(job->stop, [&] { either.request_stop(); });
      ++metrics_.solverJobs;
      run(*job, tables, either.get_token());
    }
    lock.lock();
    unawaitedRunning_ -= job->awaited ? 0 : 1;
  }
}

std::optional<SolverPool::Job> SolverPool::takeJob() {
  const auto isReady = [this](const Job& job) { return tables_ || !needsTables(job.question); };
  auto job = awaited_.pop(isReady);
  if (!job && unawaitedRunning_ < mostUnawaited_) job = unawaited_.pop(isReady);
  metrics_.solverQueue = static_cast<std::int64_t>(awaited_.size() + unawaited_.size());
  return job;
}

void SolverPool::run(const Job& job, const solver::FifteenTables* tables, const std::stop_token& stop) {
  Random random = freshRandom(entropy_);
  if (auto found = answer(job.question, random, {.tables = tables, .stop = stop}))
    job.done(std::move(*found));
}

}  // namespace tileturn::hints

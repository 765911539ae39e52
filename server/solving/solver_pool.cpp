#include "server/solving/solver_pool.hpp"

#include <algorithm>
#include <cstring>

#include "common/base/thread_priority.hpp"
#include "server/solving/answers.hpp"

namespace tileturn::solving {
namespace {

Random freshRandom(engine::Entropy& entropy) {
  std::uint64_t seed = 0;
  std::memcpy(&seed, entropy.bytes(sizeof seed).data(), sizeof seed);
  return Random(seed);
}

constexpr int hintNiceness = 5;
constexpr int dealNiceness = 9;
constexpr int backgroundNiceness = 10;

}  // namespace

SolverPool::SolverPool(const PoolOptions& options, engine::Entropy& entropy, engine::Metrics& metrics)
    : entropy_(entropy),
      metrics_(metrics),
      hints_{FairQueue(options.queueLimit), hintNiceness},
      deals_{FairQueue(options.queueLimit), dealNiceness},
      background_{FairQueue(options.queueLimit), backgroundNiceness} {
  // Builds the 3×3 table now, since quick jobs use it on their caller's thread.
  solver::solve(Board(3));
  threads_.emplace_back([this, load = options.loadTables](const std::stop_token& closing) {
    lowerThisThreadsPriority(hintNiceness);
    auto tables = load(closing);
    const std::lock_guard lock(mutex_);
    tables_ = std::move(tables);
    metrics_.solverTablesReady = tables_ ? 1 : 0;
    for (Lane* lane : {&hints_, &deals_, &background_}) lane->changed.notify_all();
  });
  // With a single thread, one room's slow search would hold up every other's.
  for (Lane* lane : {&hints_, &deals_}) staff(*lane, options.threads == 1 ? 2 : options.threads);
  staff(background_, options.threads);
}

SolverPool::Lane& SolverPool::laneFor(const Job& job) {
  if (!job.awaited) return background_;
  return std::holds_alternative<room::HintQuestion>(job.question) ? hints_ : deals_;
}

void SolverPool::staff(Lane& lane, int threads) {
  for (int count = 0; count < threads; ++count)
    threads_.emplace_back([this, &lane](const std::stop_token& closing) { work(lane, closing); });
}

void SolverPool::submit(Job job) {
  // A new room must not wait behind other rooms' hints.
  if (isQuick(job.question)) return run(job, nullptr, job.stop);

  Lane& lane = laneFor(job);
  std::unique_lock lock(mutex_);
  const auto refused = lane.queue.push(std::move(job));
  countWaiting();
  lock.unlock();
  lane.changed.notify_one();
  if (refused) refused->done(protocol::refuse(protocol::ErrorCode::busy, "refusal.limit.solver"));
}

void SolverPool::work(Lane& lane, const std::stop_token& closing) {
  lowerThisThreadsPriority(lane.niceness);
  for (;;) {
    std::optional<Job> job;
    std::unique_lock lock(mutex_);
    lane.changed.wait(lock, closing, [&] { return (job = takeJob(lane)).has_value(); });
    if (closing.stop_requested()) return;
    const solver::FifteenTables* tables = tables_ ? &*tables_ : nullptr;
    lock.unlock();

    std::stop_source either;
    const std::stop_callback onClosing(closing, [&] { either.request_stop(); });
    const std::stop_callback onCancel(job->stop, [&] { either.request_stop(); });
    ++metrics_.solverJobs;
    run(*job, tables, either.get_token());
    lock.lock();
    lane.queue.finish(*job);
    lock.unlock();
    // This thread may take another asker's job next, and leave this one's to a thread that sleeps.
    lane.changed.notify_one();
  }
}

std::optional<SolverPool::Job> SolverPool::takeJob(Lane& lane) {
  auto job = lane.queue.pop([this](const Job& each) { return tables_ || !needsTables(each.question); });
  countWaiting();
  return job;
}

void SolverPool::countWaiting() {
  metrics_.solverQueue =
      static_cast<std::int64_t>(hints_.queue.size() + deals_.queue.size() + background_.queue.size());
}

void SolverPool::run(const Job& job, const solver::FifteenTables* tables, const std::stop_token& stop) {
  Random random = freshRandom(entropy_);
  const auto today = std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now());
  if (auto found = answer(job.question, random, {.tables = tables, .stop = stop}, today))
    job.done(std::move(*found));
}

}  // namespace tileturn::solving

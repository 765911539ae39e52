#include "server/solving/fair_queue.hpp"

#include <algorithm>

namespace tileturn::solving {
namespace {

std::string askerOf(const FairQueue::Job& job) {
  return job.room ? job.room->text() : job.asker;
}

}  // namespace

std::optional<FairQueue::Job> FairQueue::push(Job job) {
  dropStopped();
  auto line = std::find_if(lines_.begin(), lines_.end(),
                           [&](const auto& jobs) { return askerOf(jobs.front()) == askerOf(job); });
  const std::size_t waiting = line == lines_.end() ? 0 : line->size();
  // An address may be a whole school's, so it has a larger share.
  if (waiting >= (job.room ? limitOfRoom_ : limit_ / 2)) return job;
  std::optional<Job> displaced;
  if (size_ >= limit_) {
    const auto longest =
        std::max_element(lines_.begin(), lines_.end(),
                         [](const auto& one, const auto& other) { return one.size() < other.size(); });
    if (longest == lines_.end() || longest->size() <= waiting + 1) return job;
    displaced = std::move(longest->back());
    longest->pop_back();
    --size_;
  }
  if (line == lines_.end()) line = lines_.emplace(line);
  line->push_back(std::move(job));
  ++size_;
  return displaced;
}

std::optional<FairQueue::Job> FairQueue::pop(const std::function<bool(const Job&)>& isReady) {
  dropStopped();
  for (auto line = lines_.begin(); line != lines_.end(); ++line) {
    const std::size_t atOnce = line->front().awaited ? 1 : engine::Solver::backgroundJobsAtOnce;
    if (running_.count(askerOf(line->front())) >= atOnce) continue;
    const auto ready = std::find_if(line->begin(), line->end(), isReady);
    if (ready == line->end()) continue;
    Job job = std::move(*ready);
    line->erase(ready);
    --size_;
    lines_.splice(lines_.end(), lines_, line);
    if (line->empty()) lines_.pop_back();
    running_.insert(askerOf(job));
    return job;
  }
  return std::nullopt;
}

void FairQueue::finish(const Job& job) {
  running_.erase(running_.find(askerOf(job)));
}

void FairQueue::dropStopped() {
  for (auto& jobs : lines_) size_ -= jobs.remove_if([](const Job& job) { return job.stop.stop_requested(); });
  lines_.remove_if([](const auto& jobs) { return jobs.empty(); });
}

}  // namespace tileturn::solving

#include "server/hints/fair_queue.hpp"

#include <algorithm>

namespace tileturn::hints {

bool FairQueue::push(Job& job) {
  dropStopped();
  const auto room = std::find_if(rooms_.begin(), rooms_.end(),
                                 [&](const auto& jobs) { return jobs.front().room == job.room; });
  // Rooms being made count as one, with a larger share.
  const std::size_t share = job.room ? limitOfRoom_ : limit_ / 2;
  if (size_ >= limit_ || (room != rooms_.end() && room->size() >= share)) return false;
  (room == rooms_.end() ? rooms_.emplace_back() : *room).push_back(std::move(job));
  ++size_;
  return true;
}

std::optional<FairQueue::Job> FairQueue::pop(const std::function<bool(const Job&)>& isReady) {
  dropStopped();
  for (auto room = rooms_.begin(); room != rooms_.end(); ++room) {
    const auto ready = std::find_if(room->begin(), room->end(), isReady);
    if (ready == room->end()) continue;
    Job job = std::move(*ready);
    room->erase(ready);
    --size_;
    rooms_.splice(rooms_.end(), rooms_, room);
    if (room->empty()) rooms_.pop_back();
    return job;
  }
  return std::nullopt;
}

void FairQueue::dropStopped() {
  for (auto& jobs : rooms_) size_ -= jobs.remove_if([](const Job& job) { return job.stop.stop_requested(); });
  rooms_.remove_if([](const auto& jobs) { return jobs.empty(); });
}

}  // namespace tileturn::hints

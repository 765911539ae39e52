#pragma once

#include <cstddef>
#include <functional>
#include <list>
#include <optional>
#include <set>

#include "protocol/limits.hpp"
#include "server/engine/ports.hpp"

namespace tileturn::solving {

// Jobs waiting for a thread. Rooms and other askers take turns, and each has few jobs running, so one that
// asks for many leaves the other threads free.
class FairQueue {
 public:
  using Job = engine::Solver::Job;

  explicit FairQueue(std::size_t limit, std::size_t limitOfRoom = protocol::limits::searchesOfRoom)
      : limit_(limit), limitOfRoom_(limitOfRoom) {}

  std::size_t size() const { return size_; }

  // Gives the job that is refused: this one if its asker's share is full, and in a full queue the newest of
  // whoever has most.
  std::optional<Job> push(Job job);

  // The first ready job of the asker whose turn it is. It counts as running until `finish`.
  std::optional<Job> pop(const std::function<bool(const Job&)>& isReady);
  void finish(const Job& job);

 private:
  void dropStopped();

  std::size_t limit_;
  std::size_t limitOfRoom_;
  std::size_t size_ = 0;
  std::list<std::list<Job>> lines_;  // None is empty.
  std::multiset<std::string> running_;
};

}  // namespace tileturn::solving

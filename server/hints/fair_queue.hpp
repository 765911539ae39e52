#pragma once

#include <cstddef>
#include <functional>
#include <list>
#include <optional>

#include "protocol/limits.hpp"
#include "server/engine/ports.hpp"

namespace tileturn::hints {

// Jobs waiting for a thread. Rooms take turns, so one that asks for many delays another by one job at most.
class FairQueue {
 public:
  using Job = engine::Solver::Job;

  explicit FairQueue(std::size_t limit, std::size_t limitOfRoom = protocol::limits::searchesOfRoom)
      : limit_(limit), limitOfRoom_(limitOfRoom) {}

  std::size_t size() const { return size_; }

  // False, with the job untouched, when the queue or its room's share of it is full.
  bool push(Job& job);

  // The first ready job of the room whose turn it is. That room then goes to the back.
  std::optional<Job> pop(const std::function<bool(const Job&)>& isReady);

 private:
  void dropStopped();

  std::size_t limit_;
  std::size_t limitOfRoom_;
  std::size_t size_ = 0;
  std::list<std::list<Job>> rooms_;  // None is empty.
};

}  // namespace tileturn::hints

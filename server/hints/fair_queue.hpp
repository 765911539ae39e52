#pragma once

#include <cstddef>
#include <functional>
#include <list>
#include <optional>

#include "server/engine/ports.hpp"

namespace tileturn::hints {

// Jobs waiting for a thread. Rooms take turns, so one that asks for many delays another by one job at most.
class FairQueue {
 public:
  using Job = engine::Solver::Job;

  explicit FairQueue(std::size_t limit) : limit_(limit) {}

  std::size_t size() const { return size_; }

  // False, with the job untouched, when the queue or its room's share of it is full.
  bool push(Job& job);

  // The first ready job of the room whose turn it is. That room then goes to the back.
  std::optional<Job> pop(const std::function<bool(const Job&)>& isReady);

 private:
  // No room can fill more than this part of the queue. Rooms being made count as one, with a larger part.
  static constexpr std::size_t roomShareDivisor = 32;
  static constexpr std::size_t newRoomsShareDivisor = 2;

  void dropStopped();

  std::size_t limit_;
  std::size_t size_ = 0;
  std::list<std::list<Job>> rooms_;  // None is empty.
};

}  // namespace tileturn::hints

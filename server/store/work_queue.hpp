#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

#include "common/base/thread_priority.hpp"

namespace tileturn::store {

enum class Priority { normal, low };

// A thread that takes everything waiting as one batch. It finishes what is queued before it is destroyed.
template <typename Job>
class WorkQueue {
 public:
  explicit WorkQueue(std::function<void(std::vector<Job>&)> handle, Priority priority = Priority::normal)
      : thread_([this, handle = std::move(handle), priority](const std::stop_token& closing) {
          if (priority == Priority::low) lowerThisThreadsPriority();
          for (std::vector<Job> batch; take(batch, closing); batch.clear()) handle(batch);
        }) {}

  void push(Job job) {
    {
      const std::lock_guard lock(mutex_);
      waiting_.push_back(std::move(job));
      if (waiting_.size() > 1) return;
    }
    arrived_.notify_one();
  }

  // What is pushed afterwards is never done.
  void finish() { thread_ = {}; }

 private:
  bool take(std::vector<Job>& batch, const std::stop_token& closing) {
    std::unique_lock lock(mutex_);
    arrived_.wait(lock, closing, [this] { return !waiting_.empty(); });
    batch.swap(waiting_);
    return !batch.empty();
  }

  std::mutex mutex_;
  std::condition_variable_any arrived_;
  std::vector<Job> waiting_;
  std::jthread thread_;
};

}  // namespace tileturn::store

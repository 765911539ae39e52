#pragma once

#include <mutex>
#include <optional>
#include <string>
#include <utility>

namespace tileturn::store {

// Why the latest attempt at something failed, if it did. For any thread.
class Failure {
 public:
  // True if that is news.
  bool note(const std::optional<std::string>& cause) {
    const std::lock_guard lock(mutex_);
    return std::exchange(cause_, cause) != cause;
  }

  std::optional<std::string> cause() const {
    const std::lock_guard lock(mutex_);
    return cause_;
  }

 private:
  mutable std::mutex mutex_;
  std::optional<std::string> cause_;
};

}  // namespace tileturn::store

#pragma once

#include <stop_token>
#include <utility>

namespace tileturn::engine {

// Everything in the engine has one owner, and nothing is kept alive by what it waits for. Instead, whatever
// comes back later goes through its object's guard, and does nothing once that is gone.
class CallbackGuard {
 public:
  CallbackGuard() = default;
  CallbackGuard(const CallbackGuard&) = delete;
  CallbackGuard& operator=(const CallbackGuard&) = delete;
  ~CallbackGuard() { cut_.request_stop(); }

  // The wrapped callback must run on the owner's thread.
  template <typename Callback>
  auto wrap(Callback callback) const {
    return [cut = token(), callback = std::move(callback)](auto&&... arguments) {
      if (!cut.stop_requested()) callback(std::forward<decltype(arguments)>(arguments)...);
    };
  }

  // For work on another thread to watch.
  std::stop_token token() const { return cut_.get_token(); }

 private:
  std::stop_source cut_;
};

}  // namespace tileturn::engine

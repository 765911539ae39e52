#pragma once

#include <memory>
#include <utility>

namespace tileturn::engine {

// For callbacks that may outlive their object, on one thread: a guarded one does nothing once this is gone.
class Lifeline {
 public:
  template <typename Callback>
  auto guard(Callback callback) const {
    return [alive = std::weak_ptr(alive_), callback = std::move(callback)](const auto&... arguments) {
      if (!alive.expired()) callback(arguments...);
    };
  }

 private:
  std::shared_ptr<const bool> alive_ = std::make_shared<const bool>(true);
};

}  // namespace tileturn::engine

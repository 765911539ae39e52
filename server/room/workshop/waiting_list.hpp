#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <string>

#include "common/base/text.hpp"
#include "server/room/vocabulary.hpp"

namespace tileturn::room {

// Those who have lately found a workshop full. They go by name, so that one who keeps trying counts once.
class WaitingList {
 public:
  static constexpr Millis patience = std::chrono::minutes(2);

  void add(const std::string& name, Instant now) {
    std::erase_if(until_, [now](const auto& entry) { return entry.second <= now; });
    if (std::ssize(until_) < std::ptrdiff_t{protocol::limits::tables} * protocol::limits::seats)
      until_[comparable(name)] = now + patience;
  }
  void remove(const std::string& name) { until_.erase(comparable(name)); }
  void clear() { until_.clear(); }

  int count(Instant now) const {
    return static_cast<int>(
        std::ranges::count_if(until_, [now](const auto& entry) { return entry.second > now; }));
  }

  std::optional<Instant> nextLapse(Instant now) const {
    std::optional<Instant> next;
    for (const auto& [name, until] : until_) {
      if (until > now) next = std::min(next.value_or(until), until);
    }
    return next;
  }

 private:
  std::map<std::string, Instant> until_;
};

}  // namespace tileturn::room

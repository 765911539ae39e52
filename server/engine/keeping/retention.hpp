#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <vector>

#include "server/engine/ports.hpp"

namespace tileturn::engine {

// How long rooms are kept after their last change.
struct RetentionPolicy {
  // When no server has run for longer than `gap`, hosts have had no way to renew their rooms. So for this
  // long afterwards, none is deleted for its age.
  static constexpr Millis reprieve = std::chrono::weeks(1);

  std::optional<Millis> keptFor;  // Empty for good.

  Millis gap() const { return std::min(reprieve, keptFor.value_or(reprieve)); }
};

struct Sweep {
  std::vector<RoomCode> erased;
  std::vector<RoomCode> reprieved;  // Groups that would have gone, and now last until the time below.
  std::int64_t reprieveEndUnixMs = 0;
  bool more = false;  // There may be others that are as old.
};

// The port for finding which groups may go. Each callback is called once, on any thread.
class Retention {
 public:
  virtual ~Retention() = default;

  // Erases some of those that are past their time.
  virtual void sweep(std::function<void(Result<Sweep, LogError>)> done) = 0;

  // The oldest that are not known to be worth keeping, after the first `skipped` of them.
  virtual void findCandidates(int skipped, EventLog::Erased done) = 0;
  virtual void markWorthKeeping(const RoomCode& group) = 0;
};

}  // namespace tileturn::engine

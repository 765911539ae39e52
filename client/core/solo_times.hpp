#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <vector>

#include "client/core/mirror.hpp"

namespace tileturn::client {

struct SoloTime {
  std::int64_t solvedAt = 0;  // In Unix seconds.
  int size = 0;
  int moves = 0;
  int hints = 0;
  Millis elapsed{};
  bool ranked = false;  // A first try at a shuffle, with no hints, so it can be a best time.
};

// Any quicker, and it was a script that played, or moves worked out on the copy.
protocol::Millis leastHumanTime(int size);

// Empty unless this member has solved the room's round alone.
std::optional<SoloTime> soloTimeIn(const Mirror& room, std::int64_t solvedAt);

// The times of solo solves, a line each in a file beside the seats. Without one, none are kept.
class SoloTimes {
 public:
  SoloTimes() = default;
  explicit SoloTimes(const std::optional<std::filesystem::path>& seatFolder);

  // Oldest first, less any line that is damaged.
  std::vector<SoloTime> all() const;
  void add(const SoloTime& time) const;
  bool clear() const;

 private:
  std::filesystem::path file_;
};

}  // namespace tileturn::client

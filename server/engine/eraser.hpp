#pragma once

#include <functional>
#include <optional>

#include "server/engine/ports.hpp"

namespace tileturn::engine {

// Deletes rooms: one that its host is done with, and all that nobody has used for as long as rooms are kept.
class Eraser {
 public:
  static constexpr Millis betweenSweeps = std::chrono::minutes(1);

  // Without `keptFor`, rooms are kept for good. `forget` is given each room once it is out of the log.
  Eraser(Ports ports, std::optional<Millis> keptFor, std::function<void(const RoomCode&)> forget);

  void erase(const RoomCode& code, std::function<void(std::optional<Refusal>)> done);

 private:
  void sweep();
  void forgetAll(const Erasure& erasure, std::string_view why) const;

  Ports ports_;
  std::optional<Millis> keptFor_;
  std::function<void(const RoomCode&)> forget_;
  std::unique_ptr<Alarm> alarm_;
};

}  // namespace tileturn::engine

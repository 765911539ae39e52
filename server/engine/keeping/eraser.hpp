#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>

#include "server/engine/keeping/retention.hpp"
#include "server/engine/requests/inspection.hpp"

namespace tileturn::engine {

// Deletes rooms: one that its host is done with, all that are past their time, and on a full server those
// that are least missed.
class Eraser {
 public:
  static constexpr Millis betweenSweeps = std::chrono::minutes(1);
  using Done = std::function<void(std::optional<Refusal>)>;

  // `forget` is given each room once it is out of the log.
  Eraser(Ports ports, Retention& retention, Dispatch dispatch, std::function<void(const RoomCode&)> forget);

  void erase(const RoomCode& group, Done done) { erase(group, "by its host", std::move(done)); }

  // Sees that `rooms` more would not take the server past `limit`, if it can.
  void makeWay(int rooms, std::int64_t limit, Done done);

 private:
  // Of those waiting for space, and of the groups in use that one search passes over.
  static constexpr int mostAtOnce = 256;

  struct Want {
    std::int64_t mostRooms;
    Refusal refusal;
    Done done;
  };

  void erase(const RoomCode& group, std::string_view why, Done done);
  void sweep();
  void forgetAll(const std::vector<RoomCode>& rooms, std::string_view why) const;
  void seekSpace(std::vector<RoomCode> candidates, int inUse);
  void answerFirstWant(const std::optional<Refusal>& refusal);

  Ports ports_;
  Retention& retention_;
  Dispatch dispatch_;
  std::function<void(const RoomCode&)> forget_;
  std::deque<Want> wants_;
  std::unique_ptr<Alarm> alarm_;
};

}  // namespace tileturn::engine

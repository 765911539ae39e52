#pragma once

#include <functional>
#include <vector>

#include "server/engine/lifeline.hpp"
#include "server/engine/live_room.hpp"

namespace tileturn::engine {

// Holds a workshop's tables in memory, and loads again any that the database has failed.
class WorkshopTables {
 public:
  static constexpr Millis retryDelay{5000};

  using Reported = std::function<void(std::size_t table, const room::TableReport&)>;

  // `onReady` is called once, in a later task, when every table has loaded or failed to.
  WorkshopTables(Ports ports, RoomDirectory& directory, const std::vector<std::string>& codes,
                 Reported onReport, Task onReady);

  bool isReady() const { return ready_; }
  std::size_t size() const { return slots_.size(); }

  // Null for one that has failed; `open` also for one that is between loads.
  LiveRoom* at(std::size_t table) const { return slots_.at(table).room; }
  LiveRoom* open(std::size_t table) const;

  room::Tables rooms() const;
  room::Tables openRooms() const;

  static Refusal unreachable(std::size_t table);

 private:
  struct Slot {
    RoomCode code;
    LiveRoom* room = nullptr;
    bool heardFrom = false;
    std::shared_ptr<TableWatcher> watcher;
  };

  void loadMissing();
  void hear(std::size_t table, const room::TableReport* report);

  Ports ports_;
  RoomDirectory& directory_;
  Reported onReport_;
  Task onReady_;
  std::vector<Slot> slots_;
  std::size_t heardFrom_ = 0;
  bool ready_ = false;
  std::unique_ptr<Alarm> retry_;
  Lifeline lifeline_;
};

}  // namespace tileturn::engine

#include "server/engine/workshop_tables.hpp"

#include <fmt/core.h>

namespace tileturn::engine {

WorkshopTables::WorkshopTables(Ports ports, RoomDirectory& directory, const std::vector<std::string>& codes,
                               Reported onReport, Task onReady)
    : ports_(ports),
      directory_(directory),
      onReport_(std::move(onReport)),
      onReady_(std::move(onReady)),
      retry_(ports.loop.makeAlarm([this] { loadMissing(); })) {
  for (const std::string& code : codes) {
    const auto watcher = [this, table = slots_.size()](const room::TableReport* report) {
      hear(table, report);
    };
    slots_.push_back(
        {.code = RoomCode::parse(code).value(), .watcher = std::make_shared<TableWatcher>(watcher)});
  }
  loadMissing();
}

LiveRoom* WorkshopTables::open(std::size_t table) const {
  LiveRoom* room = at(table);
  return room != nullptr && room->isOpen() ? room : nullptr;
}

room::Tables WorkshopTables::rooms() const {
  room::Tables rooms;
  for (const Slot& slot : slots_) rooms.push_back(slot.room != nullptr ? &slot.room->room() : nullptr);
  return rooms;
}

room::Tables WorkshopTables::openRooms() const {
  room::Tables all = rooms();
  for (std::size_t table = 0; table < size(); ++table) {
    if (open(table) == nullptr) all[table] = nullptr;
  }
  return all;
}

Refusal WorkshopTables::unreachable(std::size_t table) {
  return databaseFailed(fmt::format("table {} cannot be loaded", table + 1));
}

void WorkshopTables::loadMissing() {
  for (Slot& slot : slots_) {
    if (slot.room != nullptr) continue;
    slot.room = &directory_.roomAt(slot.code);
    slot.room->watch(slot.watcher);
  }
}

void WorkshopTables::hear(std::size_t table, const room::TableReport* report) {
  Slot& slot = slots_[table];
  if (report != nullptr) {
    onReport_(table, *report);
  } else {
    slot.room = nullptr;
    retry_->set(ports_.loop.now() + retryDelay);
  }
  if (std::exchange(slot.heardFrom, true) || ++heardFrom_ < size()) return;
  ports_.loop.post(lifeline_.guard([this] {
    ready_ = true;
    onReady_();
  }));
}

}  // namespace tileturn::engine

#pragma once

#include <map>
#include <string>
#include <vector>

#include "server/room/decide.hpp"

// A workshop's tables, which go by their numbers, from 1.
namespace tileturn::room {

struct WorkshopTable {
  int number = 0;
  std::string code;
  const Room* room = nullptr;  // Null if its log is damaged.
  const Presence* presence = nullptr;

  bool isOccupied() const { return room != nullptr && !room->game.seating.seats().empty(); }
};
using Tables = std::vector<WorkshopTable>;

// The tables as they would be after a change that is still being decided, so that each step can build on the
// last.
class Draft {
 public:
  Draft(Tables tables, Instant now) : tables_(std::move(tables)), now_(now), nobody_(now) {}
  Draft(const Draft&) = delete;

  const Tables& tables() const { return tables_; }
  const Room& roomAt(int number) const { return *tables_.at(number - 1).room; }

  void addTable(const std::string& code) {
    const int number = static_cast<int>(tables_.size()) + 1;
    tables_.push_back({number, code, &changed_[number], &nobody_});
  }

  void add(int number, const Events& events) {
    Room& room = changed_.try_emplace(number, roomAt(number)).first->second;
    tables_.at(number - 1).room = &room;
    protocol::Events told;
    apply(room, {now_, std::nullopt, events}, told);
    events_[number].insert(events_[number].end(), events.begin(), events.end());
  }

  const std::map<int, Events>& events() const { return events_; }

 private:
  Tables tables_;
  Instant now_;
  Presence nobody_;
  std::map<int, Room> changed_;
  std::map<int, Events> events_;
};

}  // namespace tileturn::room

#pragma once

#include <memory>

#include "server/engine/rooms/live_room.hpp"
#include "server/engine/workshop/overview_feed.hpp"
#include "server/room/workshop/workshop.hpp"

namespace tileturn::engine {

// What a group has besides its rooms when it is a workshop.
class LiveWorkshop {
 public:
  // Someone alone at a new table is not moved while others are still arriving.
  static constexpr Millis pairingDelay{5000};

  LiveWorkshop(Ports ports, LiveRoom& own);

  LiveRoom& own() { return own_; }
  const room::Workshop& rules() const { return rules_; }
  OverviewFeed& overview() { return overview_; }

  // It must not be damaged.
  LiveRoom& table(int number) { return *tables_.at(number - 1); }

  void add(LiveRoom& table);

  // Gives company to those whom the invitation left alone.
  void pairUp();
  void pairUpSoon();

 private:
  room::Tables findTables();

  LiveRoom& own_;
  std::vector<LiveRoom*> tables_;
  room::Workshop rules_;
  OverviewFeed overview_;
  std::unique_ptr<Alarm> pairing_;
};

}  // namespace tileturn::engine

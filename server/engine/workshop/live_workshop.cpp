#include "server/engine/workshop/live_workshop.hpp"

#include "server/engine/rooms/room_group.hpp"

namespace tileturn::engine {

LiveWorkshop::LiveWorkshop(Ports ports, LiveRoom& own)
    : own_(own),
      rules_(own.room(), findTables()),
      overview_(ports, own.code(), own.room(), own.publisher()),
      pairing_(ports.loop.makeAlarm([this] { pairUp(); })) {}

void LiveWorkshop::pairUp() {
  RoomGroup& group = own_.group();
  if (!group.isOpen()) return;
  const Instant now = group.now();
  group.settleDue(own_, now);
  while (const auto journey = room::nextPairing(rules_.tables())) {
    room::Draft draft(rules_.tables(), now);
    if (room::reseat(draft, {*journey}, true)) return;
    group.commit(own_, {.atTables = draft.events()}, now);
  }
}

void LiveWorkshop::add(LiveRoom& table) {
  tables_.push_back(&table);
  rules_.add({static_cast<int>(tables_.size()), table.code().text(), &table.room(), &table.presence()});
  overview_.addTable();
}

void LiveWorkshop::pairUpSoon() {
  pairing_->set(own_.group().now() + pairingDelay);
}

room::Tables LiveWorkshop::findTables() {
  room::Tables tables;
  for (const std::string& code : own_.room().secrets.tables) {
    const auto found = own_.group().find(code);
    LiveRoom* table = tables_.emplace_back(found ? *found : nullptr);
    tables.push_back({static_cast<int>(tables_.size()), code, found ? &table->room() : nullptr,
                      found ? &table->presence() : nullptr});
  }
  return tables;
}

}  // namespace tileturn::engine

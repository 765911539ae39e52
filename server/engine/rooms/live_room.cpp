#include "server/engine/rooms/live_room.hpp"

#include "server/engine/rooms/room_group.hpp"
#include "server/room/due.hpp"
#include "server/room/permissions.hpp"
#include "server/room/view.hpp"

namespace tileturn::engine {

LiveRoom::LiveRoom(Ports ports, RoomGroup& group, Journal& journal, RoomCode code, room::History history)
    : metrics_(ports.metrics),
      group_(group),
      journal_(journal),
      code_(code),
      room_(std::move(history.room)),
      records_(history.records),
      audience_(ports.loop),
      publisher_(code_, journal, audience_, metrics_) {
  ++metrics_.rooms;
  publisher_.startFrom(room::view(game(), presence(), history.lastChange));
}

void LiveRoom::enact(room::Record record, const ClientPtr& asker) {
  const auto* moved = room::firstOf<room::TilesMoved>(record.events);
  const bool setsClock = moved != nullptr && moved->elapsed;
  protocol::Update update{.events = room::enact(room_, record, presence()),
                          .cause = asker ? record.cause : std::nullopt,
                          .hasClock = setsClock};
  const bool isMerePlay = room::isMerePlay(record) && publisher_.knowsWhoIsWho();
  update.state = (isMerePlay ? room::viewOfPlay : room::view)(game(), presence(), record.at);
  const Permissions can = permissions(record.at);

  if (!record.events.empty() || record.cause) journal_.add({code_, records_++, std::move(record)});
  isMerePlay ? publisher_.updatePlay(std::move(update), can, asker)
             : publisher_.update(std::move(update), can, asker);
}

Permissions LiveRoom::permissions(Instant now) const {
  LiveWorkshop* workshop = game().isWorkshop() ? group_.workshop() : nullptr;
  const bool anyonePlays = workshop != nullptr && workshop->rules().isAnyonePlaying();
  return audience_.permissions(room_, [&](const room::Actor& actor) {
    const room::Request request{
        .room = room_, .presence = presence(), .actor = actor, .now = now, .anyonePlays = anyonePlays};
    return workshop != nullptr
               ? room::permittedAtWorkshop(request, workshop->overview().permittedAtAnyTable())
               : room::permitted(request);
  });
}

void LiveRoom::goBackTo(room::History history) {
  room_ = std::move(history.room);
  records_ = history.records;
  keyJob_.reset();
  publisher_.forgetShown();
}

std::optional<Instant> LiveRoom::nextWake(Instant now) const {
  const auto deadline = room::nextDeadline(game(), presence(), now);
  if (!publisher_.isCountPending()) return deadline;
  return std::min(deadline.value_or(Instant::max()), now + spectatorCountDelay);
}

}  // namespace tileturn::engine

#include "server/room/applier.hpp"

namespace tileturn::room {

void apply(Room& room, const Event& event, Instant at, protocol::Events& told) {
  std::visit(Applier(room, at, told), event);
}

void apply(Room& room, const Record& record, protocol::Events& told) {
  if (record.cause) room.secrets.lastIds[record.cause->by] = record.cause->id;
  for (const Event& event : record.events) apply(room, event, record.at, told);
}

}  // namespace tileturn::room

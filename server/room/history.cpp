#include "server/room/history.hpp"

#include <fmt/core.h>

namespace tileturn::room {
namespace {

// Calls `afterRecord(room, told)` as it goes.
template <typename Observer>
Result<Room, std::string> replayWith(const std::vector<Record>& records, Observer afterRecord) {
  Room room;
  protocol::Events told;
  for (std::size_t index = 0; index < records.size(); ++index) {
    told.clear();
    try {
      apply(room, records[index], told);
    } catch (const std::exception&) {
      return fmt::format("record {} does not follow from those before it", index);
    }
    afterRecord(room, told);
  }
  return room;
}

}  // namespace

Result<Room, std::string> replay(const std::vector<Record>& records) {
  return replayWith(records, [](const Room& /*room*/, const protocol::Events& /*told*/) {});
}

Result<protocol::RoomLog, std::string> moveLog(const std::string& code, const std::vector<Record>& records) {
  std::vector<protocol::RoundLog> rounds;
  const auto room = replayWith(records, [&](const Room& now, const protocol::Events& told) {
    for (const protocol::Event& event : told) {
      if (event == protocol::Event(protocol::PhaseEvent{protocol::PhaseEvent::Type::started})) {
        rounds.push_back({now.table.round.number, now.secrets.puzzle.start});
      }
      if (rounds.empty()) continue;
      if (const auto* move = std::get_if<protocol::MoveEvent>(&event)) rounds.back().moves.push_back(*move);
      if (const auto* ended = std::get_if<protocol::EndedEvent>(&event))
        rounds.back().outcome = ended->outcome;
      if (std::holds_alternative<protocol::ExtendedEvent>(event)) rounds.back().outcome.reset();
    }
  });
  if (!room) return room.error();
  return protocol::RoomLog{code, room->table.names, std::move(rounds)};
}

}  // namespace tileturn::room

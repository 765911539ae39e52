#include "server/room/history.hpp"

#include <algorithm>
#include <fmt/core.h>

#include "protocol/limits.hpp"

namespace tileturn::room {
namespace {

// What the rules take for granted, and only a damaged log can lack. It must stay quick, since every record
// gets it.
bool hangsTogether(const Room& room, const protocol::Events& told) {
  const Table& table = room.table;
  const auto isNamed = [&](const MemberId& member) { return table.names.contains(member); };
  const auto namesOnlyMembers = [&](const protocol::Event& event) {
    const auto* move = std::get_if<protocol::MoveEvent>(&event);
    return move == nullptr || (isNamed(move->player) && isNamed(move->helper.value_or(move->player)));
  };
  const auto& seats = table.seating.seats();
  const auto isSound = [&](const Seat& seat) {
    return isNamed(seat.player) && table.seating.find(seat.player) == &seat;
  };
  const Round& round = table.round;
  return !room.secrets.hostTokenHash.empty() && round.number > 0 && table.settings.turnLength > 0 &&
         room.secrets.puzzle.start.size() == table.settings.size &&
         (round.phase == Phase::lobby) == !round.board && std::ssize(seats) <= protocol::limits::seats &&
         (seats.empty() || table.seating.mover() != nullptr) &&
         std::all_of(seats.begin(), seats.end(), isSound) &&
         std::all_of(told.begin(), told.end(), namesOnlyMembers) &&
         std::all_of(round.players.begin(), round.players.end(), isNamed) &&
         (round.players.empty() || round.start) &&
         (!round.walk || !round.walk->playing || round.walk->step < round.walk->length());
}

bool leadsHome(const std::optional<Route>& route, const Board& board) {
  return !route ||
         (afterSlides(board, route->tiles) == Board(board.size()) && route->lowerBound <= route->length());
}

bool canBePlayedOn(const Room& room) {
  const Puzzle& puzzle = room.secrets.puzzle;
  return !objectionToStart(puzzle.start) && leadsHome(puzzle.key, puzzle.start) &&
         leadsHome(room.secrets.plan, room.table.round.board.value_or(puzzle.start));
}

bool applies(Room& room, const Record& record, protocol::Events& told) try {
  apply(room, record, told);
  return hangsTogether(room, told);
} catch (const std::exception&) {
  return false;
}

// Calls `afterRecord(room, told)` as it goes.
template <typename Observer>
Result<Room, std::string> replayWith(const std::vector<Record>& records, Observer afterRecord) {
  Room room;
  protocol::Events told;
  for (std::size_t index = 0; index < records.size(); ++index) {
    told.clear();
    if (!applies(room, records[index], told))
      return fmt::format("record {} does not follow from those before it", index);
    afterRecord(room, told);
  }
  if (!records.empty() && !canBePlayedOn(room))
    return std::string("its puzzle, or the way to solve it, is damaged");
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

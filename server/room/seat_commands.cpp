#include <algorithm>
#include <fmt/core.h>

#include "common/base/text.hpp"
#include "server/room/commands.hpp"

namespace tileturn::room {
namespace {

Refusal tableFull() {
  return {ErrorCode::roomFull, "The table is full: all four seats are taken. You can watch instead."};
}

}  // namespace

MemberId nextPlayerId(const Table& table) {
  const auto players = std::count_if(table.names.begin(), table.names.end(),
                                     [](const auto& member) { return member.first.starts_with('p'); });
  return fmt::format("p{}", players + 1);
}

Result<Events, Refusal> decideJoin(const Room& room, const Actor& actor, const protocol::Join& join) {
  const bool isKnown = room.table.names.contains(actor.id);
  const bool takesSeat = join.role == protocol::Role::player && !join.token && !isKnown;
  if (takesSeat && room.table.seating.isFull()) return tableFull();
  Events events;
  if ((takesSeat || actor.isHost) && !isKnown) {
    events.emplace_back(MemberAdded{actor.id, join.name.value_or("Host"), actor.tokenHash});
  }
  if (takesSeat) events.emplace_back(SeatTaken{actor.id});
  return events;
}

Decision decide(const Request& request, const protocol::Sit& sit) {
  const Table& table = request.room.table;
  const Actor& actor = request.actor;
  if (table.seating.find(actor.id) != nullptr)
    return Refusal{ErrorCode::notAllowed, "You already have a seat."};
  if (table.seating.isFull()) return tableFull();
  if (table.names.contains(actor.id)) return accept(MemberRenamed{actor.id, sit.name}, SeatTaken{actor.id});
  return accept(MemberAdded{actor.id, sit.name, actor.tokenHash}, SeatTaken{actor.id});
}

Decision decide(const Request& request, const protocol::Leave& /*leave*/) {
  if (request.room.table.seating.find(request.actor.id) == nullptr) return Accepted{.answeredByReply = true};
  return accept(SeatFreed{request.actor.id});
}

Decision decide(const Request& request, const protocol::Rename& rename) {
  if (!request.actor.isHost && request.room.table.seating.find(request.actor.id) == nullptr) {
    return Refusal{ErrorCode::notAllowed, "Spectators have no name. Take a seat to have one."};
  }
  return accept(MemberRenamed{request.actor.id, rename.name});
}

Decision decide(const Request& request, const protocol::AddSeat& addSeat) {
  const Table& table = request.room.table;
  if (!request.actor.isHost) return onlyTheHostCan("add a seat");
  if (table.seating.isFull()) return Refusal{ErrorCode::roomFull, "All four seats are taken."};
  const MemberId player = nextPlayerId(table);
  return accept(MemberAdded{player, addSeat.name}, SeatTaken{.player = player, .device = false});
}

Decision decide(const Request& request, const protocol::Remove& remove) {
  if (!request.actor.isHost) return onlyTheHostCan("remove a player");
  if (request.room.table.seating.find(remove.player) == nullptr) {
    return Refusal{ErrorCode::badMessage,
                   fmt::format("Nobody with the id {} has a seat.", quote(remove.player))};
  }
  return accept(SeatFreed{.player = remove.player, .byHost = true});
}

Decision decide(const Request& request, const protocol::Skip& /*skip*/) {
  const Table& table = request.room.table;
  if (!request.actor.isHost) return onlyTheHostCan("skip a turn");
  if (!table.round.isRunning()) return wrongPhase(table.round);
  if (table.seating.mover() == nullptr) return Refusal{ErrorCode::notAllowed, "Nobody has a turn to skip."};
  return accept(TurnGiven{table.seating.nextMover(), TurnReason::skip});
}

}  // namespace tileturn::room

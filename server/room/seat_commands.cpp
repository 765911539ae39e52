#include <algorithm>
#include <fmt/format.h>

#include "server/room/commands.hpp"

namespace tileturn::room {
namespace {

Refusal tableFull() {
  return {ErrorCode::roomFull, "The table is full: all four seats are taken. You can watch instead."};
}

Refusal locked() {
  return {ErrorCode::notAllowed, "The host has locked this room. Ask them to unlock it."};
}

}  // namespace

MemberId nextPlayerId(const Table& table) {
  const auto players = std::count_if(table.names.begin(), table.names.end(),
                                     [](const auto& member) { return member.first.starts_with('p'); });
  return fmt::format("p{}", players + 1);
}

std::optional<Refusal> objectionToNewcomer(const Table& table, const Actor& actor,
                                           const protocol::Join& join) {
  if (!table.locked || actor.isHost || join.token || table.names.contains(actor.id)) return std::nullopt;
  return locked();
}

Result<Events, Refusal> decideJoin(const Room& room, const Actor& actor, const protocol::Join& join) {
  if (auto refusal = objectionToNewcomer(room.table, actor, join)) return *refusal;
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
  if (table.locked && !actor.isHost) return locked();
  if (table.seating.isFull()) return tableFull();
  if (table.names.contains(actor.id)) return accept(MemberRenamed{actor.id, sit.name}, SeatTaken{actor.id});
  return accept(MemberAdded{actor.id, sit.name, actor.tokenHash}, SeatTaken{actor.id});
}

Decision decide(const Request& request, const protocol::Leave& /*leave*/) {
  if (request.room.table.seating.find(request.actor.id) == nullptr) return replyWith({});
  return accept(SeatFreed{request.actor.id});
}

Decision decide(const Request& request, const protocol::Rename& rename) {
  if (rename.player && rename.player != request.actor.id) {
    if (!request.actor.isHost) return onlyTheHostCan("rename another player");
    if (request.room.table.seating.find(*rename.player) == nullptr) return noSuchSeat(*rename.player);
    return accept(MemberRenamed{*rename.player, rename.name});
  }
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
  if (request.room.table.seating.find(remove.player) == nullptr) return noSuchSeat(remove.player);
  return accept(SeatFreed{.player = remove.player, .byHost = true});
}

Decision decide(const Request& request, const protocol::Reorder& reorder) {
  const Table& table = request.room.table;
  if (!request.actor.isHost) return onlyTheHostCan("change the order of the seats");
  std::vector<MemberId> seated;
  for (const Seat& seat : table.seating.seats()) seated.push_back(seat.player);
  if (!std::is_permutation(seated.begin(), seated.end(), reorder.players.begin(), reorder.players.end())) {
    return Refusal{ErrorCode::badMessage,
                   fmt::format(R"("players" must name each seat once: [{}].)", fmt::join(seated, ", "))};
  }
  Accepted accepted = accept(SeatsReordered{reorder.players});
  if (!table.hasStarted && !seated.empty() && !table.seating.isMover(reorder.players.front()))
    accepted.events.emplace_back(TurnGiven{reorder.players.front(), TurnReason::round});
  return accepted;
}

Decision decide(const Request& request, const protocol::Lock& lock) {
  if (!request.actor.isHost) return onlyTheHostCan("lock or unlock the room");
  return accept(LockSet{lock.locked});
}

Decision decide(const Request& request, const protocol::SeatLink& link) {
  if (!request.actor.isHost) return onlyTheHostCan("make a link to a seat");
  const Seat* seat = request.room.table.seating.find(link.player);
  if (seat == nullptr) return noSuchSeat(link.player);
  if (!seat->device) return Refusal{ErrorCode::notAllowed, "That seat has no device: the host moves for it."};
  return replyWith({.token = request.spareToken->text}, {TokenIssued{link.player, request.spareToken->hash}});
}

Decision decide(const Request& request, const protocol::Skip& /*skip*/) {
  const Table& table = request.room.table;
  if (!request.actor.isHost) return onlyTheHostCan("skip a turn");
  if (!table.round.isRunning()) return wrongPhase(table.round);
  if (table.seating.mover() == nullptr) return Refusal{ErrorCode::notAllowed, "Nobody has a turn to skip."};
  return accept(TurnGiven{table.seating.nextMover(), TurnReason::skip});
}

}  // namespace tileturn::room

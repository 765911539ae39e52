
#include "common/base/text.hpp"
#include "server/room/capacity.hpp"
#include "server/room/permissions.hpp"
#include "server/room/rules.hpp"

namespace tileturn::room {

static Decision decide(const Request& /*request*/, const protocol::Ping& /*ping*/) {
  return replyWith({});
}

Decision decideCommand(const Request& request, const protocol::Command& command) {
  if (command.table) return refuse(ErrorCode::badMessage, "refusal.workshop.notOne");
  if (auto refusal = objectionToId(request.room, request.actor, command.id)) return *refusal;
  return decideAction(request, command.action);
}

Decision decideAction(const Request& request, const protocol::Action& action) {
  if (auto refusal = objectionTo(request, action)) return *refusal;
  Decision decision = std::visit([&](const auto& specific) { return decide(request, specific); }, action);
  const auto* accepted = std::get_if<Accepted>(&decision);
  if (accepted == nullptr) return decision;
  if (auto refusal = objectionToGrowth(request.room.game, request.actor, accepted->events)) return *refusal;
  return decision;
}

std::optional<Refusal> objectionToId(const Room& room, const Actor& actor, CommandId id) {
  const CommandId lastId = room.lastIdOf(actor.id);
  if (id > lastId) return std::nullopt;
  return refuse(ErrorCode::duplicate, "refusal.message.duplicate", {{"id", id}, {"lastId", lastId}});
}

Refusal noSuchSeat(const MemberId& player) {
  return refuse(ErrorCode::badMessage, "refusal.seat.noSuch", {{"id", quote(player)}});
}

void apply(Room& room, const Event& event, Instant at, protocol::Events& told) {
  std::visit(Applier(room, at, told), event);
}

void apply(Room& room, const Record& record, protocol::Events& told) {
  if (record.cause) room.secrets.lastIds[record.cause->by] = record.cause->id;
  for (const Event& event : record.events) apply(room, event, record.at, told);
}

}  // namespace tileturn::room

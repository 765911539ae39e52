#include <fmt/core.h>

#include "server/room/commands.hpp"

namespace tileturn::room {

static Decision decide(const Request& /*request*/, const protocol::Ping& /*ping*/) {
  return Accepted{.answeredByReply = true};
}

Decision decide(const Request& request, const protocol::Command& command) {
  if (const CommandId lastId = request.room.lastIdOf(request.actor.id); command.id <= lastId) {
    return Refusal{ErrorCode::duplicate,
                   fmt::format("Command id {} has passed: the next must be above {}.", command.id, lastId)};
  }
  return std::visit([&](const auto& action) { return decide(request, action); }, command.action);
}

Refusal onlyTheHostCan(std::string_view deed) {
  return {ErrorCode::notAllowed, fmt::format("Only the host can {}.", deed)};
}

Refusal wrongPhase(const Round& round) {
  const auto because = [](const char* message) { return Refusal{ErrorCode::wrongPhase, message}; };
  if (round.phase == Phase::lobby) return because("The round has not started yet.");
  if (round.phase == Phase::playing) return because("The round is already under way.");
  if (round.phase == Phase::paused) return because("The round is paused.");
  if (round.outcome == Outcome::solved) return because("The puzzle is already solved.");
  return because(round.outcome == Outcome::timeUp ? "Time is up." : "The round has been stopped.");
}

}  // namespace tileturn::room

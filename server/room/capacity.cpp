#include "server/room/capacity.hpp"

#include "protocol/limits.hpp"

namespace tileturn::room {
namespace {

namespace limits = protocol::limits;

// What adds to a round's log without moving. Its limit is apart, so that it cannot stop the play.
bool isChatter(const Event& event) {
  const auto* turn = std::get_if<TurnGiven>(&event);
  const auto* coached = std::get_if<Coached>(&event);
  const auto* plan = std::get_if<PlanOffered>(&event);
  return (plan != nullptr && !plan->tiles.empty()) ||
         isAmong<TileSuggested, SeatTaken, RoundPaused, LimitExtended, KeySeen>(event) ||
         (turn != nullptr && (turn->reason == TurnReason::pass || turn->reason == TurnReason::skip)) ||
         (coached != nullptr && coached->asker);
}

std::optional<Refusal> objectionToDealing(const Game& game, bool byHost) {
  const int share = byHost ? 1 : 2;
  if (game.round.number * share < limits::roundsInRoom &&
      (game.earlierMoves + game.round.tilesMoved()) * share < limits::movesInRoom)
    return std::nullopt;
  if (!byHost) return refuse(ErrorCode::overLimit, "refusal.limit.standIns");
  return refuse(ErrorCode::overLimit, "refusal.limit.room",
                {{"rounds", limits::roundsInRoom}, {"moves", limits::movesInRoom}});
}

std::optional<Refusal> objectionToEvent(const Game& game, bool byHost, const Event& event) {
  const Round& round = game.round;
  const auto* moved = std::get_if<TilesMoved>(&event);
  if (moved != nullptr && round.tilesMoved() + std::ssize(moved->tiles) > limits::movesInRound) {
    return refuse(ErrorCode::overLimit, "refusal.limit.moves", {{"limit", limits::movesInRound}});
  }
  if (isChatter(event) && round.log.size() >= limits::eventsInRound * (byHost ? 2 : 1))
    return refuse(ErrorCode::overLimit, "refusal.limit.events");
  if (!byHost && isAmong<SeatTaken>(event) && round.players.size() >= limits::playersInRound) {
    return refuse(ErrorCode::overLimit, "refusal.limit.players", {{"limit", limits::playersInRound}});
  }
  return isAmong<PuzzleDealt>(event) ? objectionToDealing(game, byHost) : std::nullopt;
}

}  // namespace

std::optional<Refusal> objectionToGrowth(const Game& game, const Actor& actor, const Events& events) {
  for (const Event& event : events) {
    if (auto refusal = objectionToEvent(game, actor.isHost, event)) return refusal;
  }
  return std::nullopt;
}

}  // namespace tileturn::room

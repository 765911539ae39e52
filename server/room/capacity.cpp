#include "server/room/capacity.hpp"

#include <fmt/core.h>

#include "protocol/limits.hpp"

namespace tileturn::room {
namespace {

namespace limits = protocol::limits;

Refusal overLimit(std::string message) {
  return {ErrorCode::overLimit, std::move(message)};
}

// What anyone can add to a round's log without moving. Its limit is apart, so that it cannot stop the play.
bool isChatter(const Event& event) {
  const auto* turn = std::get_if<TurnGiven>(&event);
  const auto* coached = std::get_if<Coached>(&event);
  return std::holds_alternative<TileSuggested>(event) || std::holds_alternative<SeatTaken>(event) ||
         (turn != nullptr && turn->reason == TurnReason::pass) || (coached != nullptr && coached->asker);
}

std::optional<Refusal> objectionToEvent(const Table& table, const Event& event) {
  const auto* moved = std::get_if<TilesMoved>(&event);
  if (moved != nullptr && table.round.tilesMoved + std::ssize(moved->tiles) > limits::movesInRound) {
    return overLimit(fmt::format("A round can have at most {} moves. The host can stop it, or deal another.",
                                 limits::movesInRound));
  }
  if (isChatter(event) && table.round.log.size() >= limits::eventsInRound) {
    return overLimit(
        fmt::format("This round's log has reached its limit of {} entries, and now takes only moves.",
                    limits::eventsInRound));
  }
  if (std::holds_alternative<MemberAdded>(event) && table.names.size() >= limits::namedMembers) {
    return overLimit(fmt::format(
        "This room has had its limit of {} players. You can watch, or start another.", limits::namedMembers));
  }
  return std::nullopt;
}

}  // namespace

std::optional<Refusal> objectionToAnotherRecord(std::int64_t records) {
  if (records < limits::recordsInRoom) return std::nullopt;
  return overLimit(
      fmt::format("This room has reached its limit of {} changes. Its log can still be downloaded; to play "
                  "on, start another.",
                  limits::recordsInRoom));
}

std::optional<Refusal> objectionToGrowth(const Table& table, std::int64_t records, const Events& events) {
  for (const Event& event : events) {
    if (auto refusal = objectionToEvent(table, event)) return refusal;
  }
  return events.empty() ? std::nullopt : objectionToAnotherRecord(records);
}

std::optional<Refusal> objectionToArrival(const Table& table, const Presence& presence, std::int64_t records,
                                          const Actor& actor, const Events& events) {
  if (actor.isHost || table.names.contains(actor.id)) return std::nullopt;
  if (!events.empty()) return objectionToGrowth(table, records, events);
  if (presence.spectators(table.seating) < limits::spectators) return std::nullopt;
  return overLimit(
      fmt::format("This room has its limit of {} spectators. Try again later.", limits::spectators));
}

}  // namespace tileturn::room

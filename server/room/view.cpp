#include "server/room/view.hpp"

#include <algorithm>

#include "protocol/choices.hpp"
#include "server/room/results.hpp"

namespace tileturn::room {
namespace {

std::optional<protocol::Turn> viewTurn(const Table& table, const Presence& presence, Instant now) {
  const Seat* mover = table.seating.mover();
  if (mover == nullptr) return std::nullopt;
  protocol::Turn turn{mover->player, table.movesLeft()};
  const auto awaySince = presence.awaySince(*mover);
  if (awaySince && table.round.phase == Phase::playing && table.seating.countsTurns()) {
    turn.graceLeft = std::max(Millis::zero(), *awaySince + table.settings.grace - now);
  }
  return turn;
}

// Once there are many, only those that this round can name: they travel with every change of seats.
protocol::Names viewNames(const Table& table, const Presence& presence) {
  if (table.names.size() <= protocol::limits::namesBeforeReuse) return table.names;
  protocol::Names names;
  for (const auto& [id, member] : table.members) {
    if (member.lastRound == table.round.number || table.seating.find(id) != nullptr ||
        presence.isConnected(id))
      names.emplace(id, table.names.at(id));
  }
  return names;
}

std::vector<protocol::Player> viewPlayers(const Table& table, const Presence& presence) {
  std::vector<protocol::Player> players;
  players.reserve(table.seating.seats().size());
  for (const Seat& seat : table.seating.seats()) {
    players.push_back(
        {seat.player, table.names.at(seat.player), !presence.awaySince(seat), seat.passedOver, seat.device});
  }
  return players;
}

}  // namespace

protocol::State view(const Table& table, const Presence& presence, Instant now) {
  protocol::State state = viewOfPlay(table, presence, now);
  state.players = viewPlayers(table, presence);
  state.names = viewNames(table, presence);
  return state;
}

bool isMerePlay(const Record& record) {
  return !record.events.empty() &&
         std::all_of(record.events.begin(), record.events.end(), [](const Event& event) {
           return std::holds_alternative<TilesMoved>(event) || std::holds_alternative<TurnGiven>(event);
         });
}

protocol::State viewOfPlay(const Table& table, const Presence& presence, Instant now) {
  const Round& round = table.round;
  const bool isAtTable = table.workshop && !table.isWorkshop();
  return {.phase = round.phase,
          .outcome = round.outcome,
          .round = round.number,
          .settings = table.settings,
          .board = round.board,
          .start = round.start,
          .version = table.version,
          .moves = round.moves,
          .hints = round.hints,
          .home = round.board ? round.board->tilesHome() : 0,
          .spectators = presence.spectators(table.seating),
          .hostAway = presence.isHostLongAway(table, now),
          .locked = table.locked,
          .turn = viewTurn(table, presence, now),
          .suggestions = round.suggestions,
          .clock = round.clock.read(now),
          .result = round.phase == Phase::ended ? std::optional(resultSoFar(table, now)) : std::nullopt,
          .revealed = round.revealed,
          .walk = round.walk,
          .workshop = table.workshop,
          .help = table.help,
          .coach = round.coach,
          .next = isAtTable ? protocol::extraPuzzleAfter(round.start) : protocol::puzzleAfter(round.start),
          .extra = table.isWorkshop() ? protocol::extraPuzzleAfter(round.start) : std::nullopt};
}

}  // namespace tileturn::room

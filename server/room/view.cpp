#include "server/room/view.hpp"

#include <algorithm>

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

// The seats in order, then those who moved and have left.
std::vector<protocol::Share> viewShares(const Table& table) {
  const auto& made = table.round.shares;
  std::vector<protocol::Share> shares;
  for (const Seat& seat : table.seating.seats()) {
    shares.push_back(made.contains(seat.player) ? made.at(seat.player) : protocol::Share{seat.player});
  }
  for (const auto& [player, share] : made) {
    if (table.seating.find(player) == nullptr) shares.push_back(share);
  }
  return shares;
}

std::optional<protocol::RoundResult> viewResult(const Table& table, Instant now) {
  const Round& round = table.round;
  if (round.phase != Phase::ended) return std::nullopt;
  int netMoves = 0;
  for (const StandingSlide& slide : round.standing) netMoves += static_cast<int>(slide.tiles.size());
  auto bounds = round.keyBounds;
  // The players' own route counts too, and may be the one that meets the lower bound.
  if (bounds && round.outcome == Outcome::solved) bounds->atMost = std::min(bounds->atMost, netMoves);
  return protocol::RoundResult{round.moves, netMoves,         round.hints, round.clock.elapsed(now),
                               bounds,      viewShares(table)};
}

}  // namespace

protocol::State view(const Table& table, const Presence& presence, Instant now) {
  const Round& round = table.round;
  protocol::State state{.phase = round.phase,
                        .outcome = round.outcome,
                        .round = round.number,
                        .settings = table.settings,
                        .board = round.board,
                        .version = table.version,
                        .moves = round.moves,
                        .hints = round.hints,
                        .home = round.board ? round.board->tilesHome() : 0,
                        .names = table.names,
                        .spectators = presence.spectators(table.seating),
                        .hostAway = presence.isHostLongAway(table, now),
                        .turn = viewTurn(table, presence, now),
                        .suggestions = round.suggestions,
                        .clock = round.clock.read(now),
                        .result = viewResult(table, now)};
  state.players.reserve(table.seating.seats().size());
  for (const Seat& seat : table.seating.seats()) {
    state.players.push_back(
        {seat.player, table.names.at(seat.player), !presence.awaySince(seat), seat.passedOver, seat.device});
  }
  return state;
}

}  // namespace tileturn::room

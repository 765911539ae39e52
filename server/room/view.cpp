#include "server/room/view.hpp"

#include <algorithm>

#include "protocol/choices.hpp"
#include "server/room/round/results.hpp"

namespace tileturn::room {
namespace {

std::optional<protocol::Turn> viewTurn(const Game& game, const Presence& presence, Instant now) {
  const Seat* mover = game.seating.mover();
  if (mover == nullptr) return std::nullopt;
  protocol::Turn turn{.player = mover->player, .left = game.movesLeft()};
  if (game.round.isRunning()) turn.undoes = game.round.undoneBy(mover->player);
  const auto awaySince = presence.awaySince(*mover);
  if (awaySince && game.round.phase == Phase::playing && game.seating.countsTurns()) {
    turn.graceLeft = std::max(Millis::zero(), *awaySince + game.settings.grace - now);
  }
  return turn;
}

// Once there are many, only those that this round can name: they travel with every change of seats.
protocol::Names viewNames(const Game& game, const Presence& presence) {
  if (game.members.size() <= protocol::limits::namesBeforeReuse) return game.names();
  protocol::Names names;
  for (const auto& [id, member] : game.members) {
    if (member.lastRound == game.round.number || game.seating.find(id) != nullptr || presence.isConnected(id))
      names.emplace(id, game.nameOf(id));
  }
  return names;
}

std::vector<protocol::Player> viewPlayers(const Game& game, const Presence& presence) {
  std::vector<protocol::Player> players;
  players.reserve(game.seating.seats().size());
  for (const Seat& seat : game.seating.seats()) {
    const std::string& name = game.members.at(seat.player).name;
    const std::string label = game.nameOf(seat.player);
    players.push_back({seat.player, name, !presence.awaySince(seat), seat.passedOver, seat.device,
                       label == name ? std::nullopt : std::optional(label)});
  }
  return players;
}

std::optional<protocol::PuzzleChoice> viewNext(const Game& game) {
  const Round& round = game.round;
  if (game.hasRoundsPrepared() && !game.tableNumber()) return std::nullopt;
  if (round.entry && round.entry->day) return protocol::NamedPuzzle::shuffle;
  return game.tableNumber() ? protocol::extraPuzzleAfter(round.start) : protocol::puzzleAfter(round.start);
}

}  // namespace

protocol::State view(const Game& game, const Presence& presence, Instant now) {
  protocol::State state = viewOfPlay(game, presence, now);
  state.players = viewPlayers(game, presence);
  state.names = viewNames(game, presence);
  state.rounds = game.pastRounds;
  state.totals = game.pastTotals;
  addRound(game.round, state.rounds, state.totals);
  return state;
}

bool isMerePlay(const Record& record) {
  return !record.events.empty() &&
         std::all_of(record.events.begin(), record.events.end(), [](const Event& event) {
           return std::holds_alternative<TilesMoved>(event) || std::holds_alternative<TurnGiven>(event);
         });
}

protocol::State viewOfPlay(const Game& game, const Presence& presence, Instant now) {
  const Round& round = game.round;
  return {.phase = round.phase,
          .outcome = round.outcome,
          .round = round.number,
          .settings = game.settings,
          .board = round.board,
          .start = round.start,
          .version = game.version,
          .moves = round.moves,
          .hints = round.hints,
          .home = round.board ? round.board->tilesHome() : 0,
          .spectators = presence.spectators(game.seating),
          .hostAway = presence.isHostLongAway(game, now),
          .locked = game.locked,
          .turn = viewTurn(game, presence, now),
          .suggestions = round.plans.all(),
          .votes = presence.ballot.tally(game),
          .clock = round.clock.read(now),
          .result = round.phase == Phase::ended ? std::optional(resultSoFar(game, now)) : std::nullopt,
          .revealed = round.revealed,
          .walk = round.walk,
          .workshop = game.workshop,
          .help = game.help,
          .coach = round.coach,
          .next = viewNext(game),
          .extra = game.isWorkshop() ? protocol::extraPuzzleAfter(round.start) : std::nullopt,
          .series = game.series,
          .turnedAway = presence.turnedAway.count(now),
          .photo = game.photo};
}

}  // namespace tileturn::room

#include "server/room/workshop/table_report.hpp"

#include "server/room/workshop/workshop.hpp"

namespace tileturn::room {

TableReport reportOn(const std::string& code, const Room& room, const Presence& presence,
                     const protocol::State& state, Instant now) {
  const Game& game = room.game;
  const auto& solved = game.solvedWorkshopPuzzle;
  const protocol::TableProgress progress{
      .board = state.board,
      .mover = state.turn ? std::optional(state.turn->player) : std::nullopt,
      .moves = state.moves,
      .hints = state.hints,
      .home = state.home,
      .clock = state.clock,
      .ownPuzzle = game.round.ownPuzzle,
      .solvedMoves = solved ? std::optional(solved->moves) : std::nullopt,
      .walkLength = state.walk ? std::optional(state.walk->length()) : std::nullopt};
  const protocol::TableCare care{code, state.help, state.clock.elapsed - game.round.lastMoveAt,
                                 permittedAtTable(room, presence, now)};
  return {.summary = {game.workshop.value().table.value(), state.round, state.phase, state.outcome,
                      state.players, static_cast<bool>(solved),
                      solved ? std::optional(solved->elapsed) : std::nullopt, progress, care},
          .at = now,
          .tilesMoved = game.round.tilesMoved(),
          .locked = game.locked};
}

}  // namespace tileturn::room

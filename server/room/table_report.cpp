#include "server/room/table_report.hpp"

#include "server/room/workshop.hpp"

namespace tileturn::room {

TableReport reportOn(const std::string& code, const Room& room, const Presence& presence,
                     const protocol::State& state, Instant now) {
  const Table& table = room.table;
  const protocol::TableProgress progress{
      .board = state.board,
      .mover = state.turn ? std::optional(state.turn->player) : std::nullopt,
      .moves = state.moves,
      .hints = state.hints,
      .home = state.home,
      .clock = state.clock,
      .ownPuzzle = table.round.ownPuzzle};
  const protocol::TableCare care{code, state.help, state.clock.elapsed - table.round.lastMoveAt,
                                 permittedAtTable(room, presence, now)};
  return {.summary = {table.workshop.value().table.value(), state.round, state.phase, state.outcome,
                      state.players, table.solvedWorkshopPuzzle, progress, care},
          .at = now,
          .tilesMoved = table.round.tilesMoved(),
          .locked = table.locked};
}

}  // namespace tileturn::room

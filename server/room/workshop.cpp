#include "server/room/workshop.hpp"

#include <fmt/core.h>

#include "server/room/commands.hpp"

namespace tileturn::room {
namespace {

using protocol::Action;

template <typename... Kinds>
bool isAmong(const Action& action) {
  return (std::holds_alternative<Kinds>(action) || ...);
}

bool suitsAllTables(const Action& action) {
  using namespace protocol;
  return isAmong<Start, Pause, Resume, Stop, Extend, Limit, NewPuzzle, Lock, Reveal, Walk, CloseWalk>(action);
}

bool needsTable(const Action& action) {
  using namespace protocol;
  const auto* rename = std::get_if<Rename>(&action);
  return isAmong<Skip, AddSeat, Remove, Reorder, SeatLink, Help, MoveSeat>(action) ||
         (rename != nullptr && rename->player);
}

bool isPlay(const Action& action) {
  using namespace protocol;
  return isAmong<Slide, Undo, Hint, Coach, Pass, Suggest, Sit>(action);
}

std::string_view nameOf(const Action& action) {
  return std::visit([](const auto& specific) { return specific.type; }, action);
}

std::optional<Refusal> objectionToNumber(const Table& workshop, int table) {
  const int tables = workshop.workshop.value().tables;
  if (table >= 1 && table <= tables) return std::nullopt;
  return Refusal{ErrorCode::badMessage,
                 fmt::format("There is no table {}: they go from 1 to {}.", table, tables)};
}

Refusal notAWorkshop() {
  return {ErrorCode::notAllowed, "That command goes to a workshop, by the workshop's own code."};
}

}  // namespace

Result<Reach, Refusal> reachOf(const Room& workshop, const Actor& actor, const protocol::Command& command) {
  if (auto refusal = objectionToId(workshop, actor, command.id)) return *refusal;
  const Action& action = command.action;
  if (isPlay(action)) {
    return Refusal{ErrorCode::notAllowed,
                   "Play is at the workshop's tables. Join as a player to be seated at one."};
  }
  if (!command.table && !needsTable(action))
    return suitsAllTables(action) ? Reach::allTables : Reach::workshop;

  if (!actor.isHost) return onlyTheHostCan("give commands to a table");
  if (!command.table)
    return Refusal{ErrorCode::badMessage,
                   fmt::format(R"(In a workshop, "{}" needs a "table".)", nameOf(action))};
  if (!suitsAllTables(action) && !needsTable(action) && !isAmong<protocol::Key, protocol::Preview>(action)) {
    return Refusal{ErrorCode::badMessage,
                   fmt::format(R"(That "{}" cannot be sent to a table.)", nameOf(action))};
  }
  if (auto refusal = objectionToNumber(workshop.table, *command.table)) return *refusal;
  const auto* move = std::get_if<protocol::MoveSeat>(&action);
  if (auto refusal = move != nullptr ? objectionToNumber(workshop.table, move->to) : std::nullopt)
    return *refusal;
  return Reach::oneTable;
}

Relay relayFrom(const Room& workshop, Reach reach, Instant now) {
  const Table& table = workshop.table;
  return {.toAll = reach == Reach::allTables,
          .at = now,
          .setup = {table.settings, workshop.secrets.puzzleChoice},
          .puzzle = workshop.secrets.puzzle,
          .round = table.round.number,
          .phase = table.round.phase,
          .clock = table.round.clock.read(now)};
}

Action actionForTables(const Table& workshop, const Action& action) {
  const auto& walk = workshop.round.walk;
  if (!walk || !std::holds_alternative<protocol::Walk>(action)) return action;
  return protocol::Walk{walk->step, walk->route, walk->playing};
}

bool isStillPlaying(const Room& table, const Room& workshop, Instant now) {
  const Round& round = table.table.round;
  const auto deadline = round.clock.deadline();
  const bool isOver = round.phase == Phase::ended || (deadline && now >= *deadline);
  return !isOver && !table.table.seating.seats().empty() &&
         table.secrets.puzzle.start == workshop.secrets.puzzle.start;
}

std::optional<Refusal> objectionInWorkshop(const Setup& setup) {
  if (setup.settings.startOn == protocol::StartOn::host) return std::nullopt;
  return Refusal{ErrorCode::badSettings, R"(A workshop has one clock, so "startOn" must be "host".)"};
}

TableReport reportOn(const std::string& code, const Table& table, const protocol::State& state, Instant now) {
  const protocol::TableProgress progress{
      .board = state.board,
      .mover = state.turn ? std::optional(state.turn->player) : std::nullopt,
      .moves = state.moves,
      .hints = state.hints,
      .home = state.home,
      .clock = state.clock,
      .ownPuzzle = table.round.ownPuzzle};
  const protocol::TableCare care{code, state.help, state.clock.elapsed - table.round.lastMoveAt};
  return {.summary = {table.workshop.value().table.value(), state.round, state.phase, state.outcome,
                      state.players, table.solvedWorkshopPuzzle, progress, care},
          .at = now,
          .tilesMoved = table.round.tilesMoved};
}

Decision decide(const Request& request, const protocol::Help& help) {
  const Table& table = request.room.table;
  if (!table.workshop) return Refusal{ErrorCode::notAllowed, "Only a workshop's tables can call the host."};
  if (!request.actor.isHost && table.seating.find(request.actor.id) == nullptr)
    return Refusal{ErrorCode::notAllowed, "Only the players at a table can ask for help."};
  return accept(HelpSet{help.wanted});
}

// A workshop carries it out itself, since it takes two tables.
Decision decide(const Request& /*request*/, const protocol::MoveSeat& /*move*/) {
  return notAWorkshop();
}

Decision decide(const Request& request, const protocol::ShowTables& show) {
  if (!request.actor.isHost) return onlyTheHostCan("show the tables");
  if (!request.room.table.isWorkshop()) return notAWorkshop();
  return accept(TablesShown{show.shown});
}

}  // namespace tileturn::room

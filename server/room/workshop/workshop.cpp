#include "server/room/workshop/workshop.hpp"

#include <algorithm>

#include "common/puzzle/starts.hpp"
#include "server/room/permissions.hpp"
#include "server/room/rules.hpp"
#include "server/room/seats/arrivals.hpp"
#include "server/room/workshop/grouping.hpp"
#include "server/room/workshop/new_tables.hpp"

namespace tileturn::room {
namespace {

using protocol::Action;

using protocol::Scope;

Scope scopeOf(const Action& action) {
  // Someone else is at a table, and oneself is here.
  if (const auto* rename = std::get_if<protocol::Rename>(&action))
    return rename->player ? Scope::table : Scope::room;
  return std::visit([](const auto& specific) { return specific.use.scope; }, action);
}

CommandSet within(std::initializer_list<Scope> scopes, CommandSet commands) {
  protocol::forEachAlternative<Action>([&]<typename Command>(const Command& /*command*/) {
    if (std::ranges::count(scopes, Command::use.scope) == 0) commands.set<Command>(false);
  });
  return commands;
}

std::string_view nameOf(const Action& action) {
  return std::visit([](const auto& specific) { return specific.type; }, action);
}

Refusal damaged(const WorkshopTable& table) {
  return refuse(ErrorCode::unavailable, "refusal.workshop.damaged", {{"table", table.number}});
}

WorkshopRound roundOf(const Room& workshop, bool toAll, Instant now) {
  const Game& game = workshop.game;
  return {.toAll = toAll,
          .setup = {game.settings, workshop.secrets.puzzleChoice},
          .puzzle = workshop.secrets.puzzle,
          .round = game.round.number,
          .phase = game.round.phase,
          .clock = game.round.clock.read(now),
          .series = game.series};
}

Room afterEvents(Room room, const Events& events, Instant now) {
  protocol::Events told;
  apply(room, {now, std::nullopt, events}, told);
  return room;
}

// Once the workshop has taken a command to all, what keeps the tables in step with it.
Action actionForTables(const Game& workshop, const Action& action) {
  const auto& walk = workshop.round.walk;
  if (!walk || !isAmong<protocol::Walk>(action)) return action;
  return protocol::Walk{walk->step, walk->route, walk->playing};
}

}  // namespace

CommandSet permittedAtTable(const Room& table, const Presence& presence, Instant now) {
  static const WorkshopRound workshop;
  const Actor host{.isHost = true};
  return within(
      {Scope::roomOrTable, Scope::table, Scope::allTables},
      permitted({.room = table, .presence = presence, .actor = host, .now = now, .fromWorkshop = &workshop}));
}

CommandSet permittedAtWorkshop(const Request& request, const CommandSet& atAnyTable) {
  CommandSet can = within({Scope::room, Scope::roomOrTable, Scope::allTables}, permitted(request));
  if (request.actor.isHost) can.add(atAnyTable);
  return can;
}

Decision Workshop::decide(Request request, const protocol::Command& command) const {
  const Action& action = command.action;
  const bool isAtTable = &request.room != &own_;
  const auto avoided =
      isAmong<protocol::NewPuzzle>(action) ? startsMet(isAtTable || command.table) : std::vector<Board>{};
  request.avoided = avoided;
  if (isAtTable) return withRenameSpread(decideCommand(request, command), request.room);

  if (auto refusal = objectionToId(own_, request.actor, command.id)) return *refusal;
  const Scope scope = scopeOf(action);
  if (scope == Scope::seat) return refuse(ErrorCode::notAllowed, "refusal.workshop.playAtTables");
  if (!command.table && scope != Scope::table) {
    request.anyonePlays = isAnyonePlaying();
    return withClassRearranged(
        scope == Scope::allTables ? decideForAll(request, action) : decideAction(request, action), request,
        action);
  }

  if (!request.actor.isHost) return refuse(ErrorCode::notAllowed, "refusal.onlyHost.table");
  if (!command.table)
    return refuse(ErrorCode::badMessage, "refusal.workshop.needsTable", {{"type", nameOf(action)}});
  if (scope == Scope::room)
    return refuse(ErrorCode::badMessage, "refusal.workshop.notForTable", {{"type", nameOf(action)}});
  return decideForOne(request, *command.table, action);
}

Decision Workshop::decideForAll(const Request& request, const Action& action) const {
  Request atWorkshop = request;
  atWorkshop.tablesStillPlay = isPuzzleInPlay();
  Decision own = decideAction(atWorkshop, action);
  auto* accepted = std::get_if<Accepted>(&own);
  // A table may be in another phase than the workshop. Any other refusal holds for all.
  const auto* refusal = std::get_if<Refusal>(&own);
  if (accepted == nullptr && (refusal == nullptr || refusal->code != ErrorCode::wrongPhase)) return own;

  Accepted change{.events = accepted != nullptr ? std::move(accepted->events) : Events{}};
  const Room after = afterEvents(own_, change.events, request.now);
  const WorkshopRound fromWorkshop = roundOf(after, true, request.now);
  const Action passed = accepted != nullptr ? actionForTables(after.game, action) : action;

  std::vector<protocol::Unapplied> unapplied;
  for (const WorkshopTable& table : tables_) {
    Decision decision = decideAtTable(request, table, fromWorkshop, passed);
    if (isAmong<Question>(decision)) return decision;
    if (auto* taken = std::get_if<Accepted>(&decision)) {
      change.atTables[table.number] = std::move(taken->events);
    } else {
      unapplied.push_back({table.number, std::get<Refusal>(decision)});
    }
  }
  if (accepted == nullptr && change.atTables.empty()) return own;
  change.reply = {.unapplied = std::move(unapplied)};
  return change;
}

// New tables, new groups, or both, when a deal changes the size of a table.
Decision Workshop::withClassRearranged(Decision decision, const Request& request,
                                       const Action& action) const {
  auto* change = std::get_if<Accepted>(&decision);
  if (change == nullptr) return decision;
  const auto* dealt = firstOf<PuzzleDealt>(change->events);
  const int seats = (dealt != nullptr ? dealt->setup.settings : own_.game.settings).seats;
  const bool resizes = dealt != nullptr && seats != own_.game.settings.seats;
  if (!resizes && !isAmong<protocol::AddTables, protocol::Mix>(action)) return decision;

  if (const int lacking = resizes ? tablesLacking(tables_, seats) : 0; lacking > 0) {
    Decision growth = decideToAddTables(request, lacking);
    if (!isAmong<Accepted>(growth)) return growth;
    change->events.push_back(std::get<Accepted>(growth).events.front());
  }
  Draft draft(tables_, request.now);
  for (const auto& [number, events] : change->atTables) draft.add(number, events);
  addMissingTables(draft, afterEvents(own_, change->events, request.now), request.now);
  if (!isAmong<protocol::AddTables>(action)) {
    const auto journeys = (resizes ? journeysToResize : journeysToMix)(draft.tables(), seats);
    if (auto refusal = reseat(draft, journeys, false)) return *refusal;
  }
  change->atTables = draft.events();
  return decision;
}

Decision Workshop::decideForOne(const Request& request, int number, const Action& action) const {
  const auto table = tableNumbered(number);
  if (!table) return table.error();
  if (const auto* move = std::get_if<protocol::MoveSeat>(&action)) {
    const auto to = tableNumbered(move->to);
    if (!to) return to.error();
    std::vector<Journey> journeys{{number, move->player, move->to}};
    if (move->swap) journeys.push_back({move->to, *move->swap, number});
    Draft draft(tables_, request.now);
    if (auto refusal = reseat(draft, journeys, false)) return *refusal;
    return Accepted{.reply = protocol::Reply{}, .atTables = draft.events()};
  }
  Decision decision = withRenameSpread(
      decideAtTable(request, **table, roundOf(own_, false, request.now), action), *(*table)->room);
  if (auto* change = std::get_if<Accepted>(&decision)) {
    if (!change->events.empty()) change->atTables[number] = std::exchange(change->events, {});
    if (!change->reply) change->reply.emplace();
  }
  return decision;
}

Decision Workshop::decideAtTable(const Request& request, const WorkshopTable& table,
                                 const WorkshopRound& fromWorkshop, const Action& action) const {
  if (table.room == nullptr) return damaged(table);
  const Actor host{.isHost = true};
  return decideAction({.room = *table.room,
                       .presence = *table.presence,
                       .actor = host,
                       .now = request.now,
                       .consultations = request.consultations,
                       .fromWorkshop = &fromWorkshop,
                       .spareToken = request.spareToken,
                       .avoided = request.avoided},
                      action);
}

Decision Workshop::withRenameSpread(Decision decision, const Room& table) const {
  auto* change = std::get_if<Accepted>(&decision);
  if (const auto* renamed = change != nullptr ? firstOf<MemberRenamed>(change->events) : nullptr)
    change->atTables = renameElsewhere(tables_, table, *renamed);
  return decision;
}

Result<const WorkshopTable*, Refusal> Workshop::tableNumbered(int number) const {
  if (number < 1 || number > std::ssize(tables_)) {
    return refuse(ErrorCode::badMessage, "refusal.workshop.noSuchTable",
                  {{"table", number}, {"tables", tables_.size()}});
  }
  const WorkshopTable& table = tables_[number - 1];
  if (table.room == nullptr) return damaged(table);
  return &table;
}

// One table's puzzle must not be one that the class has or is likely to get, nor the reverse.
std::vector<Board> Workshop::startsMet(bool forOneTable) const {
  std::vector<Board> starts;
  if (forOneTable) {
    starts = {own_.secrets.puzzle.start, easyLayout(), longerLayout()};
    for (const Setup& round : own_.secrets.prepared) {
      if (const auto start = fixedStart(round)) starts.push_back(*start);
    }
    return starts;
  }
  for (const WorkshopTable& table : tables_) {
    if (table.room == nullptr) continue;
    if (table.room->game.round.ownPuzzle) starts.push_back(table.room->secrets.puzzle.start);
    for (const protocol::RoundSummary& round : table.room->game.earlierRounds) {
      if (round.extra) starts.push_back(round.start);
    }
  }
  return starts;
}

// Whether showing the workshop's key to all would spoil some table's round.
bool Workshop::isPuzzleInPlay() const {
  return std::any_of(tables_.begin(), tables_.end(), [&](const WorkshopTable& table) {
    return table.isOccupied() && table.room->game.round.phase != Phase::ended &&
           table.room->secrets.puzzle.start == own_.secrets.puzzle.start;
  });
}

bool Workshop::isAnyonePlaying() const {
  return std::ranges::any_of(tables_, [](const WorkshopTable& table) {
    return table.isOccupied() && table.room->game.round.isRunning();
  });
}

// A paused table's own clock would never run out.
std::map<int, Events> Workshop::dueAtTables() const {
  const Round& ours = own_.game.round;
  std::map<int, Events> due;
  if (ours.outcome != Outcome::timeUp) return due;
  for (const WorkshopTable& table : tables_) {
    const Round* round = table.room != nullptr ? &table.room->game.round : nullptr;
    if (round != nullptr && round->phase == Phase::paused && round->haltedAt < ours.haltedAt)
      due[table.number] = {RoundEnded{Outcome::timeUp}};
  }
  return due;
}

int Workshop::seatsToBeHad(Instant now) const {
  int seats = 0;
  for (const WorkshopTable& table : tables_)
    seats += table.room != nullptr ? room::seatsToBeHad(table.room->game, *table.presence, now) : 0;
  return seats;
}

std::optional<Refusal> Workshop::damage() const {
  for (const WorkshopTable& table : tables_) {
    if (table.room == nullptr) return damaged(table);
  }
  return std::nullopt;
}

}  // namespace tileturn::room

#include <algorithm>
#include <utility>

#include "server/room/results.hpp"

namespace tileturn::room {
namespace {

using protocol::PhaseEvent;
using protocol::PlayerEvent;

class Applier {
 public:
  Applier(Room& room, Instant at, protocol::Events& told)
      : table_(room.table), round_(room.table.round), secrets_(room.secrets), at_(at), told_(told) {}

  void operator()(const RoomCreated& event) { secrets_.hostTokenHash = event.hostTokenHash; }

  void operator()(const MemberAdded& event) {
    table_.names[event.member] = event.name;
    if (!event.tokenHash.empty()) secrets_.members[event.tokenHash] = event.member;
  }

  void operator()(const TokenIssued& event) { secrets_.members[event.tokenHash] = event.member; }

  void operator()(const MemberRenamed& event) { table_.names.at(event.member) = event.name; }

  void operator()(const SeatTaken& event) {
    table_.seating.add({event.player, event.device, event.byInvitation});
    secrets_.movedTo.erase(event.player);
    if (round_.isRunning()) enrolSeated();
    tell(PlayerEvent{PlayerEvent::Type::joined, event.player});
  }

  void operator()(const SeatFreed& event) {
    const bool wasMover = table_.seating.isMover(event.player);
    table_.seating.remove(event.player);
    dropSuggestionOf(event.player);
    if (round_.isRunning() && !round_.shares.contains(event.player)) std::erase(round_.players, event.player);
    if (event.movedTo) secrets_.movedTo[event.player] = *event.movedTo;
    if (event.movedTo && event.byHost) table_.seating.keepAsArranged();
    const auto leaving = event.byHost ? PlayerEvent::Type::removed : PlayerEvent::Type::left;
    tell(PlayerEvent{event.movedTo ? PlayerEvent::Type::moved : leaving, event.player});
    const Seat* mover = table_.seating.mover();
    if (wasMover && mover != nullptr) announceTurn(mover->player, TurnReason::left);
  }

  void operator()(const SeatsReordered& event) { table_.seating.reorder(event.players); }

  void operator()(const LockSet& event) { table_.locked = event.locked; }

  void operator()(const PassedOverSet& event) {
    table_.seating.setPassedOver(event.player, event.passedOver);
  }

  void operator()(const TurnGiven& event) {
    table_.seating.giveTurn(event.player);
    announceTurn(event.player, event.reason);
  }

  void operator()(const PuzzleDealt& event) {
    if (table_.workshop) {
      table_.workshop->shown = false;
      if (auto summary = summarizeRound(table_, at_)) table_.earlierRounds.push_back(std::move(*summary));
    }
    table_.settings = event.setup.settings;
    table_.version += round_.number > 0 ? 1 : 0;
    round_ = {.number = round_.number + 1,
              .ownPuzzle = event.toOneTable,
              .clock = RoundClock(table_.settings.timeLimit)};
    if (!event.toOneTable) table_.solvedWorkshopPuzzle = false;
    secrets_.puzzleChoice = event.setup.puzzle;
    secrets_.puzzle = event.puzzle;
    secrets_.plan = event.puzzle.key;
    secrets_.hintRun.clear();
    tell(protocol::NewPuzzleEvent{round_.number});
  }

  void operator()(const RoundStarted& /*event*/) {
    table_.hasStarted = true;
    round_.start = round_.board = secrets_.puzzle.start;
    play();
    tell(PhaseEvent{PhaseEvent::Type::started});
  }

  void operator()(const RoundPaused& /*event*/) {
    round_.phase = Phase::paused;
    round_.clock.halt(at_);
    tell(PhaseEvent{PhaseEvent::Type::paused});
  }

  void operator()(const RoundResumed& /*event*/) {
    play();
    tell(PhaseEvent{PhaseEvent::Type::resumed});
  }

  void operator()(const LimitSet& event) {
    table_.settings.timeLimit = event.seconds;
    round_.clock = RoundClock(event.seconds);
  }

  void operator()(const ClockShared& event) { round_.clock = RoundClock(event.left); }

  void operator()(const LimitExtended& event) {
    round_.clock.extend(event.seconds);
    if (round_.phase == Phase::ended) play();
    tell(protocol::ExtendedEvent{event.seconds});
  }

  void operator()(const RoundEnded& event) {
    round_.phase = Phase::ended;
    round_.outcome = event.outcome;
    if (event.outcome == Outcome::solved && !round_.ownPuzzle) table_.solvedWorkshopPuzzle = true;
    round_.clock.halt(at_);
    round_.suggestions.clear();
    if (const Seat* mover = table_.seating.mover()) round_.lastMover = mover->player;
    discloseBounds();
    tell(protocol::EndedEvent{event.outcome});
  }

  void operator()(const TilesMoved& event) {
    round_.clock.run(at_);
    round_.tilesMoved += static_cast<int>(event.tiles.size());
    round_.lastMoveAt = round_.clock.elapsed(at_);
    if (event.kind == MoveKind::hint) {
      secrets_.hintRun.push_back(round_.board.value());
    } else {
      secrets_.hintRun.clear();
    }
    for (const Tile tile : event.tiles) {
      const Move move{tile, round_.board.value().slide(tile).value()};
      followPlan(tile);
      tell(protocol::MoveEvent{event.kind, move, event.player, event.helper, round_.lastMoveAt,
                               event.shortest,
                               event.kind == MoveKind::slide ? suggestersOf(tile) : std::vector<MemberId>{}});
    }
    count(event);
    round_.suggestions.clear();
    table_.seating.spend(event.turnSpent);
    ++table_.version;
  }

  void operator()(const TileSuggested& event) {
    dropSuggestionOf(event.player);
    round_.suggestions.push_back({event.player, event.tile});
    tell(protocol::SuggestedEvent{round_.suggestions.back()});
  }

  void operator()(const RoutePlanned& event) { secrets_.plan = event.route; }

  void operator()(const KeyFound& event) {
    secrets_.puzzle.key = event.route;
    if (round_.tilesMoved == 0) secrets_.plan = event.route;
    if (round_.phase == Phase::ended) discloseBounds();
  }

  void operator()(const KeySeen& event) { tell(PlayerEvent{PlayerEvent::Type::keySeen, event.player}); }

  void operator()(const WalkOpened& event) {
    const auto& [start, tiles, shortest] = event.way;
    round_.walk = {
        .route = event.route, .start = start, .tiles = tiles, .shortest = shortest, .board = start};
    if (event.route == WalkRoute::played || std::exchange(round_.revealed, true)) return;
    tell(PhaseEvent{PhaseEvent::Type::revealed});
  }

  // Sliding a tile again takes its move back.
  void operator()(const WalkStepped& event) {
    protocol::WalkThrough& walk = round_.walk.value();
    while (walk.step < event.step) walk.board.slide(walk.tiles.at(walk.step++));
    while (walk.step > event.step) walk.board.slide(walk.tiles.at(--walk.step));
    walk.playing = event.playing;
    round_.walkSteppedAt = at_;
  }

  void operator()(const WalkClosed& /*event*/) { round_.walk.reset(); }

  void operator()(const WorkshopFounded& event) {
    table_.workshop = {event.code, static_cast<int>(event.tables.size())};
    secrets_.tables = event.tables;
  }

  void operator()(const TablePlaced& event) { table_.workshop = {event.workshop, event.tables, event.table}; }

  void operator()(const TablesShown& event) { table_.workshop.value().shown = event.shown; }

  void operator()(const HelpSet& event) { table_.help = event.wanted; }

 private:
  void tell(protocol::Event event) {
    round_.log.push_back(event);
    told_.push_back(std::move(event));
  }

  void play() {
    round_.phase = Phase::playing;
    round_.outcome.reset();
    round_.walk.reset();
    enrolSeated();
    if (round_.tilesMoved > 0 || table_.settings.startOn == protocol::StartOn::host) round_.clock.run(at_);
  }

  void enrolSeated() {
    for (const Seat& seat : table_.seating.seats()) {
      if (std::count(round_.players.begin(), round_.players.end(), seat.player) == 0)
        round_.players.push_back(seat.player);
    }
  }

  void announceTurn(const MemberId& mover, TurnReason reason) {
    dropSuggestionOf(mover);
    tell(protocol::TurnEvent{mover, reason});
  }

  void discloseBounds() {
    if (const auto& key = secrets_.puzzle.key) round_.keyBounds = {key->lowerBound, key->length()};
  }

  void dropSuggestionOf(const MemberId& player) {
    std::erase_if(round_.suggestions,
                  [&](const protocol::Suggestion& each) { return each.player == player; });
  }

  std::vector<MemberId> suggestersOf(Tile tile) const {
    std::vector<MemberId> players;
    for (const auto& suggestion : round_.suggestions) {
      if (suggestion.tile == tile) players.push_back(suggestion.player);
    }
    return players;
  }

  void followPlan(Tile tile) {
    auto& plan = secrets_.plan;
    if (!plan || plan->tiles.empty() || plan->tiles.front() != tile) return plan.reset();
    plan->dropFirst(*round_.board);
  }

  void count(const TilesMoved& event) {
    const int tiles = static_cast<int>(event.tiles.size());
    const bool rewinds = event.kind == MoveKind::undo && table_.settings.undo == protocol::UndoRule::rewind;
    if (event.kind == MoveKind::undo) {
      // A rewound slide comes off the share of whoever made it, so the shares add up to the counter.
      const MemberId& maker = round_.standing.at(round_.standing.size() - 1).player;
      if (rewinds) credit(maker, -tiles, 0);
      round_.standing.pop_back();
    } else {
      round_.standing.push_back({event.player, event.tiles});
    }
    if (!rewinds) credit(event.player, tiles, event.kind == MoveKind::hint ? 1 : 0);
  }

  void credit(const MemberId& player, int moves, int hints) {
    protocol::Share& share = round_.shares[player];
    share = {player, share.moves + moves, share.hints + hints};
    round_.moves += moves;
    round_.hints += hints;
  }

  Table& table_;
  Round& round_;
  Secrets& secrets_;
  Instant at_;
  protocol::Events& told_;
};

}  // namespace

void apply(Room& room, const Event& event, Instant at, protocol::Events& told) {
  std::visit(Applier(room, at, told), event);
}

void apply(Room& room, const Record& record, protocol::Events& told) {
  if (record.cause) room.secrets.lastIds[record.cause->by] = record.cause->id;
  for (const Event& event : record.events) apply(room, event, record.at, told);
}

}  // namespace tileturn::room

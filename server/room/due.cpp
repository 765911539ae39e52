#include "server/room/due.hpp"

#include <algorithm>

namespace tileturn::room {
namespace {

constexpr Millis walkPace{1200};

std::optional<Instant> nextWalkStep(const Round& round) {
  return round.walk && round.walk->playing ? std::optional(round.walkSteppedAt + walkPace) : std::nullopt;
}

// The grace runs out only during play, but coming back counts in any phase.
Events changesOfAttendance(const Game& game, const Presence& presence, Instant now) {
  Events events;
  for (const Seat& seat : game.seating.seats()) {
    const auto awaySince = presence.awaySince(seat);
    const bool lapsed =
        awaySince && now >= *awaySince + game.settings.grace && game.round.phase == Phase::playing;
    if (seat.passedOver ? !awaySince : lapsed)
      events.emplace_back(PassedOverSet{seat.player, !seat.passedOver});
  }
  return events;
}

std::optional<TurnReason> reasonToPassTurn(const Game& game) {
  const Seating& seating = game.seating;
  if (game.round.phase != Phase::playing || seating.mover() == nullptr) return std::nullopt;
  if (game.movesLeft() == 0) return TurnReason::moves;
  if (seating.mover()->passedOver && !seating.find(seating.nextMover())->passedOver) return TurnReason::away;
  return std::nullopt;
}

// A limit that several people share runs on without them.
bool waitsForPlayers(const Game& game) {
  return !game.round.players.empty() && (!game.round.clock.limit() || game.isSolo());
}

std::optional<Instant> nextClockNote(const Game& game) {
  const auto since = game.round.clock.runningSince();
  return since && waitsForPlayers(game) ? std::optional(*since + betweenClockNotes) : std::nullopt;
}

std::optional<ClockSet> changeOfClock(const Game& game, const Presence& presence, Instant now) {
  const Round& round = game.round;
  const bool awaitsFirstMove = game.settings.startOn == protocol::StartOn::firstMove && round.played.empty();
  if (round.phase != Phase::playing || awaitsFirstMove) return std::nullopt;
  const bool runs = !waitsForPlayers(game) || presence.attends(game.seating);
  if (runs == round.clock.runningSince().has_value() && now < nextClockNote(game).value_or(Instant::max()))
    return std::nullopt;
  return ClockSet{round.clock.elapsed(now), runs};
}

Events dueEvents(const Game& game, const Presence& presence, Instant now) {
  const Round& round = game.round;
  if (round.phase == Phase::playing && round.board->isSolved()) return {RoundEnded{Outcome::solved}};
  if (const auto deadline = round.clock.deadline(); deadline && now >= *deadline) {
    return {RoundEnded{Outcome::timeUp}};
  }
  if (const auto clock = changeOfClock(game, presence, now)) return {*clock};
  if (Events events = changesOfAttendance(game, presence, now); !events.empty()) return events;
  if (const auto reason = reasonToPassTurn(game)) return {TurnGiven{game.seating.nextMover(), *reason}};
  if (const auto due = nextWalkStep(round); due && now >= *due) {
    const int step = round.walk->step + 1;
    return {WalkStepped{step, step < round.walk->length()}};
  }
  return {};
}

}  // namespace

bool isAnythingDue(const Game& game, const Presence& presence, Instant now) {
  return !dueEvents(game, presence, now).empty();
}

protocol::Events enact(Room& room, Record& record, const Presence& presence) {
  protocol::Events told;
  apply(room, record, told);
  for (Events due; !(due = dueEvents(room.game, presence, record.at)).empty();) {
    for (Event& event : due) {
      apply(room, event, record.at, told);
      record.events.push_back(std::move(event));
    }
  }
  return told;
}

std::optional<Instant> nextDeadline(const Game& game, const Presence& presence, Instant now) {
  std::optional<Instant> earliest = game.round.walk ? nextWalkStep(game.round) : game.round.clock.deadline();
  for (const auto& other : {nextClockNote(game), presence.turnedAway.nextLapse(now)}) {
    if (other) earliest = std::min(earliest.value_or(*other), *other);
  }
  const auto considerGraceFrom = [&](std::optional<Instant> awaySince) {
    if (!awaySince) return;
    const Instant end = *awaySince + game.settings.grace;
    if (end > now) earliest = std::min(earliest.value_or(end), end);
  };
  considerGraceFrom(presence.hostAwaySince());
  for (const Seat& seat : game.seating.seats()) considerGraceFrom(presence.awaySince(seat));
  return earliest;
}

}  // namespace tileturn::room

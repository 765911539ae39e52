#include "server/room/round/results.hpp"
#include "server/room/rules.hpp"

namespace tileturn::room {
namespace {

// A table that starts while its workshop's round is running ends with it.
Accepted startOnClockOf(const WorkshopRound& workshop, const Round& round) {
  const auto& limit = workshop.clock.limit;
  const auto left = limit ? std::optional(*limit - workshop.clock.elapsed) : std::nullopt;
  Events events;
  if (left != round.clock.limit()) events.emplace_back(ClockShared{left});
  events.emplace_back(RoundStarted{});
  if (workshop.phase == Phase::paused) events.emplace_back(RoundPaused{});
  return {std::move(events)};
}

}  // namespace

std::optional<RouteQuestion> keyWanted(const Room& room) {
  if (room.secrets.puzzle.key || room.game.round.phase == Phase::lobby) return std::nullopt;
  return RouteQuestion{room.secrets.puzzle.start};
}

Decision decide(const Request& request, const protocol::Start& /*start*/) {
  const WorkshopRound* fromWorkshop = request.fromWorkshop;
  if (fromWorkshop != nullptr &&
      (fromWorkshop->phase == Phase::playing || fromWorkshop->phase == Phase::paused))
    return startOnClockOf(*fromWorkshop, request.room.game.round);
  return accept(RoundStarted{});
}

Decision decide(const Request& /*request*/, const protocol::Pause& /*pause*/) {
  return accept(RoundPaused{});
}

Decision decide(const Request& /*request*/, const protocol::Resume& /*resume*/) {
  return accept(RoundResumed{});
}

Decision decide(const Request& /*request*/, const protocol::Stop& /*stop*/) {
  return accept(RoundEnded{Outcome::stopped});
}

Decision decide(const Request& /*request*/, const protocol::Extend& extend) {
  return accept(LimitExtended{extend.seconds});
}

Decision decide(const Request& /*request*/, const protocol::Limit& limit) {
  return accept(LimitSet{limit.seconds});
}

void Applier::operator()(const RoundStarted& /*event*/) {
  game_.hasStarted = true;
  round_.start = round_.board = secrets_.puzzle.start;
  play();
  tell(PhaseEvent{PhaseEvent::Type::started});
}

void Applier::operator()(const RoundPaused& /*event*/) {
  round_.phase = Phase::paused;
  round_.clock.halt(at_);
  round_.haltedAt = at_;
  tell(PhaseEvent{PhaseEvent::Type::paused});
}

void Applier::operator()(const RoundResumed& /*event*/) {
  play();
  tell(PhaseEvent{PhaseEvent::Type::resumed});
}

void Applier::operator()(const LimitSet& event) {
  game_.settings.timeLimit = event.seconds;
  round_.clock = RoundClock(event.seconds);
  if (round_.number == 1 && !secrets_.prepared.empty())
    secrets_.prepared.front().settings.timeLimit = event.seconds;
}

void Applier::operator()(const ClockShared& event) {
  round_.clock = RoundClock(event.left);
}

void Applier::operator()(const ClockSet& event) {
  round_.clock.set(event.elapsed);
  if (event.running) round_.clock.run(at_);
}

void Applier::operator()(const LimitExtended& event) {
  round_.clock.extend(event.seconds);
  if (round_.phase == Phase::ended) play();
  tell(protocol::ExtendedEvent{event.seconds});
}

void Applier::operator()(const RoundEnded& event) {
  round_.phase = Phase::ended;
  round_.outcome = event.outcome;
  round_.clock.halt(at_);
  round_.haltedAt = at_;
  round_.plans = {};
  round_.coach.reset();
  if (const Seat* mover = game_.seating.mover()) round_.lastMover = mover->player;
  for (const MemberId& player : round_.players) game_.members.at(player).isOnRecord = true;
  discloseBounds();
  round_.entry = entryFor(round_, secrets_, at_);
  if (event.outcome == Outcome::solved && !round_.ownPuzzle) game_.solvedWorkshopPuzzle = round_.entry;
  tell(protocol::EndedEvent{event.outcome});
}

void Applier::play() {
  round_.phase = Phase::playing;
  round_.outcome.reset();
  round_.entry.reset();
  round_.walk.reset();
  enrolSeated();
  if (!round_.played.empty() || game_.settings.startOn == protocol::StartOn::host) round_.clock.run(at_);
}

void Applier::discloseBounds() {
  if (const auto& key = secrets_.puzzle.key) round_.keyBounds = {key->lowerBound, key->length()};
}

}  // namespace tileturn::room

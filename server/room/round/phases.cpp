#include "server/room/round/results.hpp"
#include "server/room/rules.hpp"

namespace tileturn::room {
namespace {

// The seat after the last mover opens. A round that never started has no last mover, and if the last mover
// has left, the turn has already gone on.
const MemberId& openerOfNextRound(const Game& game) {
  const MemberId& mover = game.seating.mover()->player;
  return game.round.isRunning() || game.round.lastMover == mover ? game.seating.nextMover() : mover;
}

void startIfNoLobby(Events& events, const Setup& setup) {
  if (setup.settings.startOn == protocol::StartOn::firstMove) events.emplace_back(RoundStarted{});
}

Accepted nextRound(const Game& game, PuzzleDealt dealt) {
  dealt.setup = worthKeeping(std::move(dealt.setup));
  Events events;
  if (game.round.isRunning()) events.emplace_back(RoundEnded{Outcome::stopped});
  events.emplace_back(dealt);
  if (game.seating.mover() != nullptr)
    events.emplace_back(TurnGiven{openerOfNextRound(game), TurnReason::round});
  startIfNoLobby(events, dealt.setup);
  return {std::move(events)};
}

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

Events foundRoom(const TokenHash& hostTokenHash, const Setup& setup, const Puzzle& puzzle) {
  Events events{RoomCreated{hostTokenHash}, PuzzleDealt{worthKeeping(setup), puzzle}};
  startIfNoLobby(events, setup);
  return events;
}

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

Decision decide(const Request& request, const protocol::NewPuzzle& newPuzzle) {
  const Game& game = request.room.game;
  const bool replaces = newPuzzle.replace && game.round.phase == Phase::lobby;
  if (const WorkshopRound* fromWorkshop = workshopRoundForAll(request))
    return nextRound(game, {fromWorkshop->setup, fromWorkshop->puzzle, replaces, fromWorkshop->round});
  const Secrets& secrets = request.room.secrets;
  if (newPuzzle.again)
    return nextRound(game, {{game.settings, secrets.puzzleChoice}, secrets.puzzle, replaces});
  Setup kept{game.settings, secrets.puzzleChoice};
  if (newPuzzle.fresh && !isDrawn(kept)) kept.puzzle = protocol::NamedPuzzle::shuffle;
  const auto setup = changeSetup(kept, newPuzzle.settings);
  if (!setup) return setup.error();
  // A longer grace would take away the very right to stand in.
  if (!request.actor.isHost && setup->settings.grace != game.settings.grace)
    return refuse(ErrorCode::notAllowed, "refusal.onlyHost.grace");
  if (!request.actor.isHost && setup->settings.privateLogs != game.settings.privateLogs)
    return refuse(ErrorCode::notAllowed, "refusal.onlyHost.privateLogs");
  if (!request.actor.isHost &&
      (setup->settings.signals != game.settings.signals || setup->settings.votes != game.settings.votes))
    return refuse(ErrorCode::notAllowed, "refusal.onlyHost.allow");
  if (auto refusal = game.workshop ? objectionInWorkshop(*setup) : std::nullopt) return *refusal;

  const Question question =
      DealQuestion{*setup, game.isWorkshop(), {request.avoided.begin(), request.avoided.end()}};
  const auto* puzzle = answerTo<Puzzle>(question, request);
  if (puzzle == nullptr) return question;
  return nextRound(game, {*setup, *puzzle, replaces});
}

void Applier::operator()(const PuzzleDealt& event) {
  if (game_.workshop) {
    game_.workshop->shown = false;
    if (auto summary = summarizeRound(game_, at_)) game_.earlierRounds.push_back(std::move(*summary));
  }
  addRound(round_, game_.pastRounds, game_.pastTotals);
  const bool ownPuzzle = game_.workshop && !game_.isWorkshop() && !event.workshopRound;
  game_.workshopRound = event.workshopRound.value_or(game_.workshopRound);
  game_.settings = event.setup.settings;
  if (round_.outcome) game_.lastRoundPlayed = round_.number;
  game_.earlierMoves += round_.tilesMoved();
  game_.version += round_.number > 0 ? 1 : 0;
  round_ = {.number = round_.number + (event.replaces ? 0 : 1),
            .ownPuzzle = ownPuzzle,
            .clock = RoundClock(game_.settings.timeLimit)};
  if (!ownPuzzle) game_.solvedWorkshopPuzzle = false;
  secrets_.puzzleChoice = event.setup.puzzle;
  secrets_.puzzle = event.puzzle;
  secrets_.hintRoute = event.puzzle.key;
  secrets_.hintRun.clear();
  tell(protocol::NewPuzzleEvent{round_.number});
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
  tell(PhaseEvent{PhaseEvent::Type::paused});
}

void Applier::operator()(const RoundResumed& /*event*/) {
  play();
  tell(PhaseEvent{PhaseEvent::Type::resumed});
}

void Applier::operator()(const LimitSet& event) {
  game_.settings.timeLimit = event.seconds;
  round_.clock = RoundClock(event.seconds);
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
  if (event.outcome == Outcome::solved && !round_.ownPuzzle) game_.solvedWorkshopPuzzle = true;
  round_.clock.halt(at_);
  round_.plans = {};
  round_.coach.reset();
  if (const Seat* mover = game_.seating.mover()) round_.lastMover = mover->player;
  for (const MemberId& player : round_.players) game_.members.at(player).isOnRecord = true;
  discloseBounds();
  round_.entry = entryFor(round_, secrets_, at_);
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

#include "server/room/commands.hpp"

namespace tileturn::room {
namespace {

// A host who has gone for good must not strand the players in a pause or between rounds.
bool isHostOrStandsIn(const Request& request) {
  const Table& table = request.room.table;
  return request.actor.isHost || (table.seating.find(request.actor.id) != nullptr &&
                                  request.presence.isHostLongAway(table, request.now));
}

bool mayBeginRounds(const Request& request) {
  return request.actor.isHost || (isHostOrStandsIn(request) && !request.room.table.round.isRunning());
}

// The seat after the last mover opens. A round that never started has no last mover, and if the last mover
// has left, the turn has already gone on.
const MemberId& openerOfNextRound(const Table& table) {
  const MemberId& mover = table.seating.mover()->player;
  return table.round.isRunning() || table.round.lastMover == mover ? table.seating.nextMover() : mover;
}

void startIfNoLobby(Events& events, const Setup& setup) {
  if (setup.settings.startOn == protocol::StartOn::firstMove) events.emplace_back(RoundStarted{});
}

}  // namespace

Events foundRoom(const TokenHash& hostTokenHash, const Setup& setup, const Puzzle& puzzle) {
  Events events{RoomCreated{hostTokenHash}, PuzzleDealt{setup, puzzle}};
  startIfNoLobby(events, setup);
  return events;
}

std::optional<KeyQuestion> keyWanted(const Room& room) {
  if (room.secrets.puzzle.key || room.table.round.phase == Phase::lobby) return std::nullopt;
  return KeyQuestion{room.secrets.puzzle.start};
}

Decision decide(const Request& request, const protocol::Start& /*start*/) {
  const Round& round = request.room.table.round;
  if (!mayBeginRounds(request)) return onlyTheHostCan("start the round");
  if (round.phase != Phase::lobby) return wrongPhase(round);
  return accept(RoundStarted{});
}

Decision decide(const Request& request, const protocol::Pause& /*pause*/) {
  const Round& round = request.room.table.round;
  if (!request.actor.isHost) return onlyTheHostCan("pause");
  if (round.phase != Phase::playing) return wrongPhase(round);
  return accept(RoundPaused{});
}

Decision decide(const Request& request, const protocol::Resume& /*resume*/) {
  const Round& round = request.room.table.round;
  if (!isHostOrStandsIn(request)) return onlyTheHostCan("resume");
  if (round.phase != Phase::paused) return wrongPhase(round);
  return accept(RoundResumed{});
}

Decision decide(const Request& request, const protocol::Stop& /*stop*/) {
  const Round& round = request.room.table.round;
  if (!request.actor.isHost) return onlyTheHostCan("stop the round");
  if (!round.isRunning()) return wrongPhase(round);
  return accept(RoundEnded{Outcome::stopped});
}

Decision decide(const Request& request, const protocol::Extend& extend) {
  const Round& round = request.room.table.round;
  if (!request.actor.isHost) return onlyTheHostCan("add time");
  if (!round.clock.hasLimit())
    return Refusal{ErrorCode::wrongPhase, "This round has no time limit to extend."};
  if (!round.isRunning() && round.outcome != Outcome::timeUp) return wrongPhase(round);
  return accept(LimitExtended{extend.seconds});
}

Decision decide(const Request& request, const protocol::NewPuzzle& newPuzzle) {
  const Table& table = request.room.table;
  if (!mayBeginRounds(request)) return onlyTheHostCan("choose a new puzzle");
  const auto setup = changeSetup({table.settings, request.room.secrets.puzzleChoice}, newPuzzle.settings);
  if (!setup) return setup.error();
  // A longer grace would take away the very right to stand in.
  if (!request.actor.isHost && setup->settings.grace != table.settings.grace)
    return onlyTheHostCan("change the grace");
  const auto* puzzle = answerTo<Puzzle>(*setup, request);
  if (puzzle == nullptr) return Question(*setup);

  Events events;
  if (table.round.isRunning()) events.emplace_back(RoundEnded{Outcome::stopped});
  events.emplace_back(PuzzleDealt{*setup, *puzzle});
  if (table.seating.mover() != nullptr)
    events.emplace_back(TurnGiven{openerOfNextRound(table), TurnReason::round});
  startIfNoLobby(events, *setup);
  return Accepted{std::move(events)};
}

Decision decide(const Request& request, const protocol::Key& /*key*/) {
  if (!request.actor.isHost) return onlyTheHostCan("see the key");
  const Puzzle& puzzle = request.room.secrets.puzzle;
  const Question question = KeyQuestion{puzzle.start};
  const Route* route = puzzle.key ? &*puzzle.key : answerTo<Route>(question, request);
  if (route == nullptr) return question;

  Accepted accepted{.answeredByReply = true,
                    .key = protocol::AnswerKey{puzzle.start, route->tiles, route->isShortest()}};
  if (!puzzle.key) accepted.events.emplace_back(KeyFound{*route});
  if (request.room.table.seating.find(request.actor.id) != nullptr) {
    accepted.events.emplace_back(KeySeen{request.actor.id});
  }
  return accepted;
}

}  // namespace tileturn::room

#include <algorithm>
#include <utility>

#include "server/room/rules.hpp"

// All that discloses a start or a route.
namespace tileturn::room {
namespace {

using protocol::AnswerKey;

// A way to the target, or what the solver must answer first. Adds to `events` what is worth keeping.
Result<AnswerKey, Question> keyOf(const Request& request, Events& events) {
  if (const WorkshopRound* fromWorkshop = workshopRoundForAll(request))
    return answerKey(fromWorkshop->setup.puzzle, fromWorkshop->puzzle.start,
                     fromWorkshop->puzzle.key.value());
  const Secrets& secrets = request.room.secrets;
  const Puzzle& puzzle = secrets.puzzle;
  const Question question = RouteQuestion{puzzle.start};
  const Route* route = puzzle.key ? &*puzzle.key : answerTo<Route>(question, request);
  if (route == nullptr) return question;
  if (!puzzle.key) events.emplace_back(KeyFound{*route});
  return answerKey(secrets.puzzleChoice, puzzle.start, *route);
}

Result<AnswerKey, Question> finishOf(const Request& request) {
  const Board& board = request.room.game.round.board.value();
  if (board.isSolved()) return AnswerKey{board, {}, true};
  const auto& plan = request.room.secrets.hintRoute;
  const Question question = RouteQuestion{board};
  const Route* route = plan && plan->isShortest() ? &*plan : answerTo<Route>(question, request);
  if (route == nullptr) return question;
  if (plan && plan->length() < route->length()) route = &*plan;
  return AnswerKey{board, route->tiles, route->isShortest()};
}

Result<AnswerKey, Question> wayAlong(WalkRoute route, const Request& request, Events& events) {
  if (route == WalkRoute::played) return AnswerKey{request.room.game.round.start.value()};
  return route == WalkRoute::key ? keyOf(request, events) : finishOf(request);
}

// A table may have its own key open or its workshop's, and the two may differ.
bool staysOnOpenRoute(const Request& request, const protocol::Walk& walk) {
  const auto& open = request.room.game.round.walk;
  if (!open) return false;
  const WorkshopRound* fromWorkshop = workshopRoundForAll(request);
  if (!walk.route && fromWorkshop == nullptr) return true;
  const Puzzle& puzzle = fromWorkshop != nullptr ? fromWorkshop->puzzle : request.room.secrets.puzzle;
  return open->route == walk.route.value_or(WalkRoute::key) &&
         (open->route != WalkRoute::key || open->start == puzzle.start);
}

Decision stepTo(const Request& request, WalkRoute route, int step, bool play, int length, Events events) {
  // The tables' own routes differ in length, and those with a short one wait at its end.
  if (workshopRoundForAll(request) != nullptr && route != WalkRoute::key) step = std::min(step, length);
  if (step < 0 || step > length) {
    return refuse(ErrorCode::badMessage, "refusal.walk.noSuchStep", {{"length", length}, {"step", step}});
  }
  events.emplace_back(WalkStepped{play && step == length ? 0 : step, play && length > 0});
  return Accepted{std::move(events)};
}

}  // namespace

Decision decide(const Request& request, const protocol::Preview& /*preview*/) {
  return replyWith({.preview = request.room.secrets.puzzle.start});
}

Decision decide(const Request& request, const protocol::Key& /*key*/) {
  Events events;
  const auto key = keyOf(request, events);
  if (!key) return key.error();
  if (request.room.game.seating.find(request.actor.id) != nullptr)
    events.emplace_back(KeySeen{request.actor.id});
  return replyWith({.key = *key}, std::move(events));
}

Decision decide(const Request& request, const protocol::Reveal& /*reveal*/) {
  return decide(request, protocol::Walk{0, WalkRoute::key});
}

Decision decide(const Request& request, const protocol::Walk& walk) {
  const Game& game = request.room.game;
  const WalkRoute route = walk.route.value_or(WalkRoute::key);
  // A workshop has no moves of its own: its tables each walk theirs.
  if (game.isWorkshop() && route != WalkRoute::key) return accept(WalkClosed{});
  if (request.tablesStillPlay) return refuse(ErrorCode::wrongPhase, "refusal.walk.stillPlaying");
  if (staysOnOpenRoute(request, walk)) {
    return stepTo(request, route, walk.step.value_or(game.round.walk->step), walk.play,
                  game.round.walk->length(), {});
  }

  Events events;
  const auto way = wayAlong(route, request, events);
  if (!way) return way.error();
  events.emplace_back(WalkOpened{route, *way});
  const int length =
      route == WalkRoute::played ? game.round.tilesMoved() : static_cast<int>(way->tiles.size());
  return stepTo(request, route, walk.step.value_or(0), walk.play, length, std::move(events));
}

Decision decide(const Request& /*request*/, const protocol::CloseWalk& /*close*/) {
  return accept(WalkClosed{});
}

void Applier::operator()(const KeyFound& event) {
  secrets_.puzzle.key = event.route;
  if (round_.played.empty()) secrets_.hintRoute = event.route;
  if (round_.phase == Phase::ended) discloseBounds();
}

void Applier::operator()(const KeySeen& event) {
  tell(PlayerEvent{PlayerEvent::Type::keySeen, event.player});
}

void Applier::operator()(const WalkOpened& event) {
  const auto& [start, tiles, shortest] = event.way;
  round_.walk = protocol::WalkThrough{
      .route = event.route, .start = start, .tiles = tiles, .shortest = shortest, .board = start};
  if (event.route == WalkRoute::played) {
    round_.walk->tiles = round_.played;
  } else if (!std::exchange(round_.revealed, true)) {
    tell(PhaseEvent{PhaseEvent::Type::revealed});
  }
}

// Sliding a tile again takes its move back.
void Applier::operator()(const WalkStepped& event) {
  protocol::WalkThrough& walk = round_.walk.value();
  while (walk.step < event.step) walk.board.slide(walk.tiles.at(walk.step++));
  while (walk.step > event.step) walk.board.slide(walk.tiles.at(--walk.step));
  walk.playing = event.playing;
  round_.walkSteppedAt = at_;
}

void Applier::operator()(const WalkClosed& /*event*/) {
  round_.walk.reset();
}

}  // namespace tileturn::room

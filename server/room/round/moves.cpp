#include <algorithm>

#include "common/puzzle/lesson.hpp"
#include "server/room/rules.hpp"

namespace tileturn::room {
namespace {

using protocol::TurnAction;

bool slidesLines(const Game& game) {
  return game.settings.slides == protocol::SlideRule::line;
}

Argument whatCanMove(const Game& game) {
  const int reach = slidesLines(game) ? game.movesLeft().value_or(Board::maxSize) : 1;
  return {"tiles", game.round.board->movableTiles(reach)};
}

bool fitsTurn(const Game& game, std::ptrdiff_t moves) {
  const auto left = game.movesLeft();
  return !left || moves <= *left;
}

Result<Tiles, Refusal> tileGoing(const Game& game, Direction direction) {
  if (const auto tile = game.round.board->tileGoing(direction)) return Tiles{*tile};
  return refuse(ErrorCode::illegalMove, "refusal.move.noneThatWay",
                {{"direction", direction}, whatCanMove(game)});
}

TilesMoved moved(const Request& request, const TurnAction& action, MoveKind kind, Tiles tiles) {
  const Game& game = request.room.game;
  const Seating& seating = game.seating;
  TilesMoved event{.kind = kind, .tiles = std::move(tiles), .player = seating.mover()->player};
  if (event.player != request.actor.id) event.helper = request.actor.id;
  if (seating.countsTurns()) event.turnSpent = static_cast<int>(event.tiles.size());
  // Moves made offline arrive all at once, so only the player knows how long they took.
  if (action.elapsed && game.isSolo()) event.elapsed = std::max(*action.elapsed, game.round.lastMoveAt);
  return event;
}

TilesMoved hinted(const Request& request, const TurnAction& action, const Route& route) {
  TilesMoved event = moved(request, action, MoveKind::hint, {route.tiles.front()});
  event.shortest = route.isShortest();
  return event;
}

}  // namespace

Result<Tiles, Refusal> tilesPushedWith(const Game& game, Tile tile) {
  const Board& board = *game.round.board;
  Tiles line = board.lineTo(tile);
  if (line.empty() || (line.size() > 1 && !slidesLines(game))) {
    const char* key = slidesLines(game) ? "refusal.move.notInLine" : "refusal.move.notBeside";
    return refuse(ErrorCode::illegalMove, board.hasTile(tile) ? key : "refusal.move.noSuchTile",
                  {{"tile", tile}, whatCanMove(game)});
  }
  if (fitsTurn(game, std::ssize(line))) return line;
  return refuse(ErrorCode::exceedsTurn, "refusal.move.tooLong",
                {{"moves", line.size()}, {"left", game.movesLeft().value()}, whatCanMove(game)});
}

Decision decide(const Request& request, const protocol::Slide& slide) {
  const Game& game = request.room.game;
  const auto* tile = std::get_if<Tile>(&slide.what);
  auto tiles =
      tile != nullptr ? tilesPushedWith(game, *tile) : tileGoing(game, std::get<Direction>(slide.what));
  if (!tiles) return tiles.error();
  return accept(moved(request, slide, MoveKind::slide, std::move(*tiles)));
}

Decision decide(const Request& request, const protocol::Undo& undo) {
  const Game& game = request.room.game;
  const Tiles& latest = game.round.standing.back().tiles;
  TilesMoved event = moved(request, undo, MoveKind::undo, {latest.rbegin(), latest.rend()});
  if (game.settings.undo == protocol::UndoRule::rewind) event.turnSpent = 0;
  if (fitsTurn(game, event.turnSpent)) return accept(std::move(event));
  return refuse(ErrorCode::exceedsTurn, "refusal.move.undoTooLong",
                {{"moves", event.turnSpent}, {"left", game.movesLeft().value()}});
}

Decision decide(const Request& request, const protocol::Hint& hint) {
  const Game& game = request.room.game;
  const auto* asked = request.consultations.empty()
                          ? nullptr
                          : &std::get<HintQuestion>(request.consultations.front().question);
  // After a lost commit, the same version can come round again with another board.
  if (asked != nullptr && (asked->version != game.version || asked->board != game.round.board))
    return refuse(ErrorCode::stale, "refusal.hint.overtaken");

  // A fresh search at every hint could circle, so a route is only ever shortened.
  const Secrets& secrets = request.room.secrets;
  if (secrets.hintRoute && secrets.hintRoute->isShortest())
    return accept(hinted(request, hint, *secrets.hintRoute));
  Question question = asked != nullptr
                          ? *asked
                          : HintQuestion{*game.round.board, game.version, secrets.hintRoute, secrets.hintRun};
  const auto* route = answerTo<Route>(question, request);
  if (route == nullptr) return question;
  if (*route == secrets.hintRoute) return accept(hinted(request, hint, *route));
  return accept(RoutePlanned{*route}, hinted(request, hint, *route));
}

Decision decide(const Request& request, const protocol::Coach& coach) {
  using Show = protocol::Coach::Show;
  const Game& game = request.room.game;
  // What is on show has been paid for.
  const auto& shown = game.round.coach;
  if (shown && !shown->isReached() && (coach.show == Show::goal || (coach.show == Show::move && shown->next)))
    return replyWith({});

  Question question = CoachQuestion{*game.round.board};
  if (!request.consultations.empty() && request.consultations.front().question != question)
    return refuse(ErrorCode::stale, "refusal.coach.overtaken");
  const auto* coaching = answerTo<Coaching>(question, request);
  if (coaching == nullptr) return question;
  if (coach.show != Show::play)
    return accept(Coached{coach.show == Show::move ? std::optional(coaching->next) : std::nullopt,
                          game.seating.mover()->player});
  TilesMoved played = moved(request, coach, MoveKind::hint, {coaching->next.tile});
  played.coach = true;
  return coaching->afterThat ? accept(played, Coached{coaching->afterThat}) : accept(played);
}

Decision decide(const Request& request, const protocol::Pass& /*pass*/) {
  return accept(TurnGiven{request.room.game.seating.nextMover(), TurnReason::pass});
}

void Applier::operator()(const TilesMoved& event) {
  if (event.elapsed) round_.clock.set(*event.elapsed);
  round_.clock.run(at_);
  round_.played.insert(round_.played.end(), event.tiles.begin(), event.tiles.end());
  Member& mover = game_.members.at(event.player);
  mover.hasMoved = mover.isOnRecord = true;
  if (event.helper) {
    Member& helper = game_.members.at(*event.helper);
    helper.isOnRecord = true;
    helper.lastRound = round_.number;
  }
  round_.lastMoveAt = round_.clock.elapsed(at_);
  if (event.kind == MoveKind::hint && !event.coach) {
    secrets_.hintRun.push_back(round_.board.value());
    round_.coach.reset();  // A hint's way goes through finished squares, which the coach would object to.
  } else {
    secrets_.hintRun.clear();
  }
  const auto undoes = event.kind == MoveKind::undo ? round_.undoneBy(event.player) : std::nullopt;
  for (std::span line(event.tiles); !line.empty(); line = line.subspan(1)) {
    const Move move{line.front(), round_.board.value().slide(line.front()).value()};
    followHintRoute(move.tile);
    auto authors = round_.plans.follow(line, event.kind);
    for (const MemberId& author : authors)
      round_.parts[author].suggestionsTaken += author != event.player ? 1 : 0;
    tell(protocol::MoveEvent{event.kind, move, event.player, event.helper, round_.lastMoveAt, event.shortest,
                             std::move(authors), event.coach, undoes});
  }
  count(event);
  if (round_.coach) round_.coach = keptUpWith(round_.board.value(), *round_.coach);
  game_.seating.spend(event.turnSpent);
  ++game_.version;
}

void Applier::operator()(const Coached& event) {
  round_.coach = lessonOn(round_.board.value()).advice;
  round_.coach->next = event.next;
  if (!event.asker) return;
  game_.members.at(*event.asker).isOnRecord = true;
  credit(*event.asker, 0, 1);
  tell(protocol::PlayerEvent{protocol::PlayerEvent::Type::coached, *event.asker});
}

void Applier::operator()(const RoutePlanned& event) {
  secrets_.hintRoute = event.route;
}

void Applier::followHintRoute(Tile tile) {
  auto& route = secrets_.hintRoute;
  if (!route || route->tiles.empty() || route->tiles.front() != tile) return route.reset();
  route->dropFirst(*round_.board);
}

void Applier::count(const TilesMoved& event) {
  const int tiles = static_cast<int>(event.tiles.size());
  const bool rewinds = event.kind == MoveKind::undo && game_.settings.undo == protocol::UndoRule::rewind;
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

void Applier::credit(const MemberId& player, int moves, int hints) {
  protocol::Share& share = round_.shares[player];
  share = {player, share.moves + moves, share.hints + hints};
  round_.moves += moves;
  round_.hints += hints;
}

}  // namespace tileturn::room

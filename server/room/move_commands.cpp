#include <algorithm>
#include <fmt/core.h>

#include "common/base/text.hpp"
#include "server/room/commands.hpp"

namespace tileturn::room {
namespace {

using protocol::TurnAction;

std::optional<Refusal> objectionToPlay(const Table& table, std::optional<protocol::Version> at) {
  if (at && *at != table.version) return Refusal{ErrorCode::stale, "The board changed before that arrived."};
  if (table.round.phase != Phase::playing) return wrongPhase(table.round);
  return std::nullopt;
}

Refusal onlyWatching() {
  return {ErrorCode::notAllowed, "You are watching. Take a seat to play."};
}

std::optional<Refusal> objectionToTurn(const Request& request, const TurnAction& action) {
  const Table& table = request.room.table;
  if (action.helper && !request.actor.isHost) return onlyTheHostCan("move for another player");
  if (!action.helper && table.seating.find(request.actor.id) == nullptr) return onlyWatching();
  if (auto refusal = objectionToPlay(table, action.at)) return refusal;
  if (table.isSolo() && action.elapsed >= table.round.clock.limit().value_or(Millis::max()))
    return Refusal{ErrorCode::wrongPhase, "Time was up before that move."};
  const Seat* mover = table.seating.mover();
  if (mover == nullptr) return Refusal{ErrorCode::notYourTurn, "Nobody has a seat to move for."};
  if (action.helper || mover->player == request.actor.id) return std::nullopt;
  return Refusal{ErrorCode::notYourTurn, fmt::format("It is {}'s turn.", table.names.at(mover->player))};
}

bool slidesLines(const Table& table) {
  return table.settings.slides == protocol::SlideRule::line;
}

std::string whatCanMove(const Table& table) {
  const int reach = slidesLines(table) ? table.movesLeft().value_or(Board::maxSize) : 1;
  return fmt::format("Tiles that can move: {}.", listInWords(table.round.board->movableTiles(reach)));
}

std::optional<Refusal> objectionToLength(const Table& table, std::string_view deed, std::ptrdiff_t moves) {
  const auto left = table.movesLeft();
  if (!left || moves <= *left) return std::nullopt;
  return Refusal{ErrorCode::exceedsTurn,
                 fmt::format("That {} takes {} moves, and this turn has {} left.", deed, moves, *left)};
}

Result<Tiles, Refusal> tilesPushedWith(const Table& table, Tile tile) {
  const Board& board = *table.round.board;
  Tiles line = board.lineTo(tile);
  if (line.empty() || (line.size() > 1 && !slidesLines(table))) {
    const std::string cause =
        board.hasTile(tile)
            ? fmt::format("Tile {} is not {} the gap", tile, slidesLines(table) ? "in line with" : "beside")
            : fmt::format("There is no tile {}", tile);
    return Refusal{ErrorCode::illegalMove, fmt::format("{}. {}", cause, whatCanMove(table))};
  }
  if (auto refusal = objectionToLength(table, "slide", std::ssize(line))) {
    refusal->message = say(refusal->message) + " " + whatCanMove(table);
    return *refusal;
  }
  return line;
}

Result<Tiles, Refusal> tilesPushedWith(const Table& table, Direction direction) {
  if (const auto tile = table.round.board->tileGoing(direction)) return Tiles{*tile};
  return Refusal{ErrorCode::illegalMove,
                 fmt::format("No tile can move {}. {}", spell(direction), whatCanMove(table))};
}

TilesMoved moved(const Request& request, const TurnAction& action, MoveKind kind, Tiles tiles) {
  const Table& table = request.room.table;
  const Seating& seating = table.seating;
  TilesMoved event{.kind = kind, .tiles = std::move(tiles), .player = seating.mover()->player};
  if (event.player != request.actor.id) event.helper = request.actor.id;
  if (seating.countsTurns()) event.turnSpent = static_cast<int>(event.tiles.size());
  // Moves made offline arrive all at once, so only the player knows how long they took.
  if (action.elapsed && table.isSolo()) event.elapsed = std::max(*action.elapsed, table.round.lastMoveAt);
  return event;
}

TilesMoved hinted(const Request& request, const TurnAction& action, const Route& route) {
  TilesMoved event = moved(request, action, MoveKind::hint, {route.tiles.front()});
  event.shortest = route.isShortest();
  return event;
}

}  // namespace

Decision decide(const Request& request, const protocol::Slide& slide) {
  if (auto refusal = objectionToTurn(request, slide)) return *refusal;
  auto tiles = std::visit([&](auto what) { return tilesPushedWith(request.room.table, what); }, slide.what);
  if (!tiles) return tiles.error();
  return accept(moved(request, slide, MoveKind::slide, std::move(*tiles)));
}

Decision decide(const Request& request, const protocol::Undo& undo) {
  if (auto refusal = objectionToTurn(request, undo)) return *refusal;
  const Table& table = request.room.table;
  if (table.round.standing.empty()) return Refusal{ErrorCode::nothingToUndo, "There is nothing to undo."};
  const Tiles& latest = table.round.standing.back().tiles;
  TilesMoved event = moved(request, undo, MoveKind::undo, {latest.rbegin(), latest.rend()});
  if (table.settings.undo == protocol::UndoRule::rewind) event.turnSpent = 0;
  if (auto refusal = objectionToLength(table, "undo", event.turnSpent)) return *refusal;
  return accept(std::move(event));
}

Decision decide(const Request& request, const protocol::Hint& hint) {
  const Table& table = request.room.table;
  const auto refusal = objectionToTurn(request, hint);
  const auto* asked = request.consultations.empty()
                          ? nullptr
                          : &std::get<HintQuestion>(request.consultations.front().question);
  // After a lost commit, the same version can come round again with another board.
  if (asked != nullptr && (refusal || asked->version != table.version || asked->board != table.round.board)) {
    return Refusal{ErrorCode::stale, "Play moved on while the hint was being worked out."};
  }
  if (!table.settings.hints) return Refusal{ErrorCode::notAllowed, "Hints are off in this room."};
  if (refusal) return *refusal;

  // A fresh search at every hint could circle, so a plan is only ever shortened.
  const Secrets& secrets = request.room.secrets;
  if (secrets.plan && secrets.plan->isShortest()) return accept(hinted(request, hint, *secrets.plan));
  const Question question =
      asked != nullptr ? *asked
                       : HintQuestion{*table.round.board, table.version, secrets.plan, secrets.hintRun};
  const auto* route = answerTo<Route>(question, request);
  if (route == nullptr) return question;
  if (*route == secrets.plan) return accept(hinted(request, hint, *route));
  return accept(RoutePlanned{*route}, hinted(request, hint, *route));
}

Decision decide(const Request& request, const protocol::Coach& coach) {
  using Show = protocol::Coach::Show;
  const Table& table = request.room.table;
  if (!table.settings.coach) return Refusal{ErrorCode::notAllowed, "The coach is off in this room."};
  if (auto refusal = objectionToTurn(request, coach)) return *refusal;
  // What is on show has been paid for.
  const auto& shown = table.round.coach;
  if (shown && !shown->isReached() && (coach.show == Show::goal || (coach.show == Show::move && shown->next)))
    return replyWith({});

  const Question question = CoachQuestion{*table.round.board};
  if (!request.consultations.empty() && request.consultations.front().question != question)
    return Refusal{ErrorCode::stale, "Play moved on before the coach could answer."};
  const auto* coaching = answerTo<Coaching>(question, request);
  if (coaching == nullptr) return question;
  if (coach.show != Show::play) {
    Coached coached{coaching->now, table.seating.mover()->player};
    if (coach.show == Show::goal) coached.advice.next.reset();
    return accept(std::move(coached));
  }
  TilesMoved played = moved(request, coach, MoveKind::hint, {coaching->now.next.value().tile});
  played.coach = true;
  return coaching->afterMove ? accept(played, Coached{*coaching->afterMove}) : accept(played);
}

Decision decide(const Request& request, const protocol::Pass& pass) {
  if (auto refusal = objectionToTurn(request, pass)) return *refusal;
  return accept(TurnGiven{request.room.table.seating.nextMover(), TurnReason::pass});
}

Decision decide(const Request& request, const protocol::Suggest& suggest) {
  const Table& table = request.room.table;
  if (table.seating.find(request.actor.id) == nullptr) return onlyWatching();
  if (auto refusal = objectionToPlay(table, suggest.at)) return *refusal;
  if (table.seating.isMover(request.actor.id)) {
    return Refusal{ErrorCode::notAllowed, "It is your turn: slide the tile yourself."};
  }
  if (const auto tiles = tilesPushedWith(table, suggest.tile); !tiles) return tiles.error();
  return accept(TileSuggested{request.actor.id, suggest.tile});
}

}  // namespace tileturn::room

#include "server/room/rules.hpp"

// How those who are not moving take part: plans, pointing, reactions and votes.
namespace tileturn::room {
namespace {

std::optional<Refusal> objectionToPlan(Board board, const Tiles& tiles) {
  if (tiles.size() > protocol::limits::movesInPlan)
    return refuse(ErrorCode::badMessage, "refusal.plan.tooLong", {{"limit", protocol::limits::movesInPlan}});
  const std::size_t played = slideWhileLegal(board, tiles);
  if (played == tiles.size()) return std::nullopt;
  return refuse(ErrorCode::illegalMove,
                board.hasTile(tiles[played]) ? "refusal.plan.impossible" : "refusal.plan.noSuchTile",
                {{"number", played + 1}, {"tile", tiles[played]}, {"anyTile", board.movableTiles()}});
}

Accepted signal(protocol::Signal signal) {
  return {.reply = protocol::Reply{}, .signal = signal};
}

}  // namespace

Decision decide(const Request& request, const protocol::Suggest& suggest) {
  const Game& game = request.room.game;
  const MemberId& player = request.actor.id;
  if (const auto* tile = std::get_if<Tile>(&suggest.what)) {
    if (const auto line = tilesPushedWith(game, *tile); !line) return line.error();
    return accept(TileSuggested{player, *tile});
  }
  const auto& tiles = std::get<Tiles>(suggest.what);
  if (auto refusal = objectionToPlan(game.round.board.value(), tiles)) return *refusal;
  if (tiles.empty() && !game.round.plans.isAnyBy(player)) return replyWith({});
  return accept(PlanOffered{player, tiles});
}

Decision decide(const Request& request, const protocol::Point& point) {
  const Board& board = request.room.game.round.board.value();
  if (!board.hasTile(point.tile))
    return refuse(ErrorCode::badMessage, "refusal.signal.noSuchTile", {{"last", board.squares() - 1}});
  return signal({.from = request.actor.id, .tile = point.tile});
}

Decision decide(const Request& request, const protocol::React& react) {
  return signal({.from = request.actor.id, .reaction = react.reaction});
}

Decision decide(const Request& request, const protocol::Vote& vote) {
  if (const auto line = tilesPushedWith(request.room.game, vote.tile); !line) return line.error();
  return Accepted{.vote = vote.tile};
}

void Applier::operator()(const TileSuggested& event) {
  offer({event.player, {event.tile}}, Plans::Kind::tap);
}

void Applier::operator()(const PlanOffered& event) {
  if (event.tiles.empty()) return round_.plans.withdraw(event.player);
  offer({event.player, event.tiles}, Plans::Kind::plan);
}

void Applier::offer(const protocol::Suggestion& suggestion, Plans::Kind kind) {
  game_.members.at(suggestion.player).isOnRecord = true;
  round_.plans.offer(suggestion, kind);
  ++round_.parts[suggestion.player].suggestionsMade;
  tell(protocol::SuggestedEvent{suggestion});
}

}  // namespace tileturn::room

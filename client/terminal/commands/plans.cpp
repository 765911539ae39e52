#include "client/terminal/commands/chapters.hpp"
#include "client/terminal/commands/seat_finder.hpp"

namespace tileturn::client {

using namespace protocol;

namespace {

std::optional<Tiles> readTiles(std::string_view text) {
  Tiles tiles;
  for (const std::string_view word : split(text, " \t,")) {
    const auto tile = readCount(word);
    if (!tile && !word.empty()) return std::nullopt;
    if (tile) tiles.push_back(*tile);
  }
  return tiles;
}

Reading readTry(std::string_view argument) {
  if (const auto tiles = readTiles(argument)) return Request{CopyRequest{CopyRequest::Deed::enter, *tiles}};
  return say("typed.try");
}

Reading readPlan(std::string_view argument) {
  if (const auto tiles = readTiles(argument); tiles && !tiles->empty()) return Request{Suggest{*tiles}};
  return say("typed.plan");
}

Reading readSee(std::string_view argument) {
  return Request{CopyRequest{.deed = CopyRequest::Deed::watch, .who = printable(argument)}};
}

Reading readFollow(std::string_view argument) {
  const Words words(argument);
  const bool wholeTurn = words.first == "turn";
  return Request{FollowRequest{printable(wholeTurn ? words.rest : argument), wholeTurn}};
}

Result<Tiles, std::string> routeFor(const FollowRequest& request, const Mirror& room) {
  const Plans& plans = room.state().suggestions;
  if (!request.route.empty()) return request.route;
  if (plans.empty()) return say("answer.noPlans");
  if (!request.who.empty()) {
    const auto plan = planOf(request.who, room);
    if (!plan) return plan.error();
    return plan->tiles;
  }
  if (Tiles route = favouredRoute(plans); !route.empty()) return route;
  return say("typed.whichPlan", {{"name", room.nameOf(plans.front().player)}});
}

}  // namespace

Result<Suggestion, std::string> planOf(std::string_view who, const Mirror& room) {
  const auto seat = findSeat(seatsAt(room, std::nullopt), who);
  if (!seat) return seat.error();
  const Plans& plans = room.state().suggestions;
  const auto plan = std::ranges::find(plans, seat->player.id, &Suggestion::player);
  if (plan != plans.end()) return *plan;
  return say("typed.noPlan", {{"name", seat->player.shownName()}});
}

Composed slidesFor(const FollowRequest& request, const Mirror& room) {
  if (!room.hasTurn()) return say("typed.followInTurn");
  const auto route = routeFor(request, room);
  if (!route) return route.error();
  const State& state = room.state();
  int left = request.wholeTurn ? state.turn->left.value_or(static_cast<int>(route->size())) : 1;
  Board board = state.board.value();
  Batch batch;
  for (const Tile tile : *route) {
    if (left <= 0 || board.isSolved()) break;
    batch.actions.emplace_back(Slide{{}, tile});
    for (const Tile each : board.lineTo(tile)) {
      board.slide(each);
      --left;
    }
  }
  return batch;
}

Chapter planChapter() {
  using enum CopyRequest::Deed;
  Chapter chapter{"terminal.help.plans"};
  chapter.add("Tab", "try [TILES], live", "terminal.help.try",
              {{"try", readTry}, {"live", CopyRequest{leave}}});
  chapter.add("u c", "undo, clear", "terminal.help.takeBack", {{"clear", CopyRequest{wipe}}});
  chapter.add("s d", "offer, withdraw", "terminal.help.offer",
              {{"offer", CopyRequest{suggest}}, {"withdraw", Suggest{Tiles{}}}}, isSeated);
  chapter.add("", "plan TILES", "terminal.help.plan", {{"plan", readPlan}}, isSeated);
  chapter.add("w", "plans, see [WHO]", "terminal.help.see", {{"plans", Topic::plans}, {"see", readSee}});
  chapter.add("f g", "follow [turn] [WHO]", "terminal.help.follow", {{"follow", readFollow}}, mayMove);
  return chapter;
}

}  // namespace tileturn::client

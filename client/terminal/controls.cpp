#include "client/terminal/controls.hpp"

#include <concepts>
#include <fmt/core.h>

#include "common/base/overloaded.hpp"
#include "common/base/text.hpp"

namespace tileturn::client {

using namespace protocol;

namespace {

Result<Action, std::string> actionFor(const Push& push, const Mirror& room) {
  const State& state = room.state();
  const bool outOfTurn = room.isSeated() && !room.isMover() && !room.isHelper();
  if (!outOfTurn || state.phase != Phase::playing || !state.board) return Action(Slide{{}, push.what});
  if (const Tile* tile = std::get_if<Tile>(&push.what)) return Action(Suggest{*tile});
  const auto direction = std::get<Direction>(push.what);
  if (const auto tile = state.board->tileGoing(direction)) return Action(Suggest{*tile});
  return fmt::format("No tile can go {}.", spell(direction));
}

Result<Action, std::string> actionFor(const Removal& removal, const Mirror& room) {
  std::vector<MemberId> named;
  std::vector<std::string> seats;
  for (const Player& player : room.state().players) {
    const std::string number = fmt::format("#{}", seats.size() + 1);
    if (removal.who == number) return Action(Remove{player.id});
    if (lowerCase(removal.who) == lowerCase(player.name)) named.push_back(player.id);
    seats.push_back(fmt::format("{} for {}{}", number, player.name, player.present ? "" : " (away)"));
  }
  if (named.size() == 1) return Action(Remove{named.front()});
  if (seats.empty()) return std::string("Nobody has a seat.");
  return fmt::format("{} is called {}. Give the seat: {}.",
                     named.empty() ? "No player" : "More than one player", quote(removal.who),
                     listInWords(seats, "or"));
}

Result<Action, std::string> actionFor(const Action& action, const Mirror& /*room*/) {
  return action;
}

}  // namespace

std::optional<std::string> Controls::give(const Order& order) {
  if (!session_.isOnline()) return "There is no connection, so that was not sent.";
  const Mirror& room = *session_.mirror();
  auto action = std::visit([&](const auto& one) { return actionFor(one, room); }, order);
  if (!action) return action.error();

  std::visit(Overloaded{
                 [&](std::derived_from<TurnAction> auto& move) {
                   move.at = room.state().version;
                   move.helper = room.isHelper();
                 },
                 [&](Suggest& suggest) { suggest.at = room.state().version; },
                 [&](Sit& sit) { sit.name = sit.name.empty() ? name_ : sit.name; },
                 [](auto& /*other*/) {},
             },
             *action);
  session_.submit(std::move(*action));
  return std::nullopt;
}

void Controls::quit(int status) {
  if (exit_ || !session_.isOnline() || !session_.mirror()->isSeated()) return end({status});
  session_.submit(Leave{});
  exit_ = {status};
  exitBy_ = session_.now() + timeToLeave;
}

void Controls::end(Exit exit) {
  exit_ = std::move(exit);
  exitBy_ = session_.now();
}

std::optional<Exit> Controls::exit() const {
  return session_.isSettled() || session_.now() >= exitBy_ ? exit_ : std::nullopt;
}

}  // namespace tileturn::client

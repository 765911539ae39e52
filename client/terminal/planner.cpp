#include "client/terminal/planner.hpp"

#include <algorithm>
#include <array>
#include <concepts>
#include <fmt/core.h>

#include "client/terminal/seat_finder.hpp"
#include "common/base/overloaded.hpp"
#include "common/base/text.hpp"
#include "common/notation/move_check.hpp"
#include "common/puzzle/starts.hpp"

namespace tileturn::client {

using namespace protocol;

namespace {

// The page's levels, in client/web/model/levels.js.
int distanceOf(Level level, int size) {
  constexpr std::array distances{std::array{6, 14, 22, 30}, std::array{10, 25, 40, 55},
                                 std::array{10, 20, 30, 40}};
  return distances.at(size - Board::minSize).at(static_cast<std::size_t>(level));
}

const TableProgress* progressAt(std::optional<int> table, const Mirror& room) {
  const auto& tables = room.workshop().tables();
  const auto found = table ? tables.find(*table) : tables.end();
  if (found == tables.end()) return nullptr;
  const std::optional<TableProgress>& progress = found->second.progress;
  return progress ? &*progress : nullptr;
}

struct Planner {
  using Planned = Result<Plan, std::string>;
  const Order& order;
  const Mirror& room;

  Planned operator()(const Push& push) const {
    const State& state = room.state();
    const bool outOfTurn = room.isSeated() && !room.isMover() && !isHelping();
    if (!outOfTurn || state.phase != Phase::playing || !state.board)
      return (*this)(Action(Slide{{}, push.what}));
    if (const Tile* tile = std::get_if<Tile>(&push.what)) return (*this)(Action(Suggest{*tile}));
    const auto direction = std::get<Direction>(push.what);
    if (const auto tile = state.board->tileGoing(direction)) return (*this)(Action(Suggest{*tile}));
    return fmt::format("No tile can go {}.", spell(direction));
  }

  Planned operator()(ForSeat wish) const {
    const auto seat = findSeat(seatsAt(room, order.table), wish.who);
    if (const auto* rename = std::get_if<Rename>(&wish.action); rename != nullptr && !seat)
      return renameLeavers(wish.who, *rename, seat.error());
    if (!seat) return seat.error();
    std::visit(
        [&](auto& action) {
          if constexpr (requires { action.player; }) action.player = seat->player.id;
        },
        wish.action);
    if (auto* move = std::get_if<MoveSeat>(&wish.action)) {
      if (auto objection = objectionToTable(move->to, room)) return *objection;
      if (move->swap) {
        const auto other = findSeat(seatsAt(room, move->to), *move->swap);
        if (!other) return other.error();
        move->swap = other->player.id;
      }
    }
    return Plan{{wish.action}, seat->table};
  }

  Planned operator()(const Newcomers& newcomers) const {
    if (lacksTable()) return askForTable("add");
    Plan plan{.table = order.table};
    for (const std::string& name : newcomers.names) plan.actions.emplace_back(AddSeat{name});
    return plan;
  }

  Planned operator()(const Reordering& reordering) const {
    if (lacksTable()) return askForTable("reorder");
    const auto players = putFirst(seatsAt(room, order.table), reordering.list);
    if (!players) return players.error();
    return just(Reorder{*players});
  }

  Planned operator()(const SizedPuzzle& puzzle) const {
    const int size = puzzle.size.value_or(sizeAt(order.table, room));
    if (const Level* level = std::get_if<Level>(&puzzle.what)) {
      return just(NewPuzzle{{.size = size, .puzzle = AtDistance{distanceOf(*level, size)}}});
    }
    const MoveCheck check = checkMoves(Board(size), std::get<WrittenMoves>(puzzle.what));
    if (!check.allPossible) return say(check.verdict);
    if (check.solves()) return std::string("Those slides end on the target, which leaves nothing to solve.");
    return just(NewPuzzle{{.size = size, .puzzle = SlidesFromTarget{check.played}}});
  }

  Planned operator()(NextRound /*wish*/) const {
    if (const auto puzzle = puzzleAfter(room); puzzle && !order.table)
      return just(NewPuzzle{{.puzzle = *puzzle}});
    return just(NewPuzzle{.fresh = true});
  }

  Planned operator()(Stride stride) const {
    const auto place = walkPlace();
    if (!place) return noWalk();
    if (!place->step) return std::string("It has been playing by itself, so say where to go, as in: step 3");
    if (stride.steps == Stride::toTheEnd && ownWalk() == nullptr)
      return std::string("Only the tables know their routes' lengths, so give a number, as in: step 3");
    int step = std::max(0, *place->step + stride.steps);
    if (const WalkThrough* walk = ownWalk()) step = std::min(step, walk->length());
    if (step == place->step) return fmt::format("This is the {} step.", stride.steps < 0 ? "first" : "last");
    return steer({step});
  }

  Planned operator()(Action action) const {
    if (const Walk* walk = std::get_if<Walk>(&action)) return steer(*walk);
    if (lacksTable() && std::holds_alternative<Skip>(action)) return askForTable("skip");
    if (lacksTable() && std::holds_alternative<Help>(action)) return askForTable("call off");
    std::visit(Overloaded{
                   [&](std::derived_from<TurnAction> auto& move) {
                     move.at = room.state().version;
                     move.helper = isHelping();
                   },
                   [&](Suggest& suggest) { suggest.at = room.state().version; },
                   [](auto& /*other*/) {},
               },
               action);
    return just(std::move(action));
  }

  Planned just(Action action) const {
    // Choosing again before the start is still the same round.
    if (auto* newPuzzle = std::get_if<NewPuzzle>(&action))
      newPuzzle->replace = order.table || room.state().phase == Phase::lobby;
    return Plan{{std::move(action)}, order.table};
  }

  // Namesakes who have left have no seats to tell them apart, so all get the new name.
  Planned renameLeavers(std::string_view who, Rename rename, const std::string& notSeated) const {
    if (room.isWorkshop()) {
      return fmt::format(
          "{} If they have left, type table {} hostlink, join by that link, and rename them there.",
          notSeated, order.table ? std::to_string(*order.table) : "N");
    }
    Plan plan;
    for (const MemberId& leaver : findLeavers(room, who)) {
      rename.player = leaver;
      plan.actions.emplace_back(rename);
    }
    if (plan.actions.empty()) return notSeated;
    return plan;
  }

  bool isHelping() const { return order.forMover || room.isHelper(); }
  bool lacksTable() const { return room.isWorkshop() && !order.table; }

  static std::string askForTable(std::string_view command) {
    return fmt::format("That is for one table. Say which, as in: table 1 {}", command);
  }

  static std::string noWalk() {
    return "No walk-through is open. After the round, reveal opens one, as do walk finish and walk played.";
  }

  const WalkThrough* ownWalk() const {
    const std::optional<WalkThrough>& walk = room.state().walk;
    return walk && !order.table ? &*walk : nullptr;
  }

  std::optional<WalkPlace> walkPlace() const {
    if (const WalkThrough* walk = ownWalk()) return WalkPlace{walk->route, walk->step};
    return room.workshop().walkAt(order.table);
  }

  // With none open the server would open the key, which a stray `play` must not give away.
  Planned steer(Walk walk) const {
    if (walk.route) return just(walk);
    const auto place = walkPlace();
    if (!place) return noWalk();
    walk.route = place->route;
    return just(walk);
  }
};

}  // namespace

Result<Plan, std::string> planFor(const Order& order, const Mirror& room) {
  if (auto objection = objectionToTable(order.table, room)) return *objection;
  return std::visit(Planner{order, room}, order.wish);
}

std::optional<std::string> objectionToTable(std::optional<int> table, const Mirror& room) {
  const std::optional<WorkshopPlace>& place = room.state().workshop;
  if (!table) return std::nullopt;
  if (!place) return "This room is not a workshop, so it has no tables.";
  if (place->table) return "The tables are run from the workshop's own code, by its host link.";
  if (*table >= 1 && *table <= place->tables) return std::nullopt;
  return fmt::format("There is no table {}: this workshop has {}.", *table, countOf(place->tables, "table"));
}

int sizeAt(std::optional<int> table, const Mirror& room) {
  const TableProgress* progress = progressAt(table, room);
  return progress != nullptr && progress->board ? progress->board->size() : room.state().settings.size;
}

std::optional<NamedPuzzle> puzzleAfter(const Mirror& room) {
  if (room.tableNumber()) return std::nullopt;
  const std::optional<Board>& start = room.state().start;
  if (start == easyLayout()) return NamedPuzzle::longer;
  if (start == longerLayout()) return NamedPuzzle::shuffle;
  return std::nullopt;
}

}  // namespace tileturn::client

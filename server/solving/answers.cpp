#include "server/solving/answers.hpp"

#include <algorithm>
#include <fmt/chrono.h>

#include "common/puzzle/starts.hpp"
#include "common/solver/distance_boards.hpp"
#include "common/solver/method.hpp"
#include "common/solver/progress.hpp"

namespace tileturn::solving {
namespace {

using protocol::AtDistance;

const AtDistance* distanceOf(const room::DealQuestion& question) {
  return std::get_if<AtDistance>(&question.setup.puzzle);
}

// On the larger sizes, only these are dealt with their keys.
bool needsSearch(const room::DealQuestion& question) {
  return question.setup.settings.size > 3 && (question.withKey || distanceOf(question) != nullptr);
}

room::Puzzle drawStart(const room::Setup& setup, Random& random, Day today) {
  if (const auto start = room::fixedStart(setup)) return {*start};
  const int size = setup.settings.size;
  switch (std::get<protocol::NamedPuzzle>(setup.puzzle)) {
    case protocol::NamedPuzzle::uniform: return {uniformBoard(size, random)};
    case protocol::NamedPuzzle::ending: return {endingDrill(size, random)};
    case protocol::NamedPuzzle::pair: return {pairDrill(size, random)};
    case protocol::NamedPuzzle::daily:
      return {.start = dailyBoard(size, today),
              .day = fmt::format("{:%F}", fmt::gmtime(std::chrono::system_clock::to_time_t(today)))};
    default: return {shuffledBoard(size, random)};
  }
}

std::optional<room::Puzzle> draw(const room::DealQuestion& question, Random& random,
                                 const solver::Means& means, Day today) {
  const int size = question.setup.settings.size;
  if (const auto* distance = distanceOf(question)) {
    auto drawn = solver::boardAtDistance(size, distance->moves, random, means);
    if (!drawn) return std::nullopt;
    // The walk that led to the board is as secret as a seed, so hints follow it only for want of another
    // proof.
    auto found = solver::solve(drawn->board, means);
    return room::Puzzle{drawn->board, found && found->isShortest() ? *found : drawn->route};
  }
  room::Puzzle puzzle = drawStart(question.setup, random, today);
  if (size > 3 && !needsSearch(question)) return puzzle;
  puzzle.key = solver::solve(puzzle.start, means);
  if (!puzzle.key) return std::nullopt;
  return puzzle;
}

// Close to the target there are few boards, and all may be among the avoided.
std::optional<room::Puzzle> deal(const room::DealQuestion& question, Random& random,
                                 const solver::Means& means, Day today) {
  const auto& avoided = question.avoided;
  for (int triesLeft = room::isDrawn(question.setup) ? 100 : 0;; --triesLeft) {
    auto puzzle = draw(question, random, means, today);
    if (!puzzle || triesLeft == 0 || std::count(avoided.begin(), avoided.end(), puzzle->start) == 0)
      return puzzle;
  }
}

std::optional<Route> hint(const room::HintQuestion& question, solver::Means means) {
  if (!question.plan) return solver::solve(question.board, means);
  means.effort = solver::revisingEffort;
  return solver::revise(question.board, *question.plan, question.avoided, means);
}

std::optional<Route> routeFor(const room::RouteQuestion& question, solver::Means means) {
  if (question.provenOn4x4) means.effort.tableNodes = solver::greatEffort.tableNodes;
  return solver::solve(question.start, means);
}

// Other rooms' keys wait for this, so it ends soon. Where it does makes no difference to any route.
std::optional<room::Routes> routesFor(room::RoutesQuestion question, solver::Means means) {
  const auto enough = std::chrono::steady_clock::now() + std::chrono::milliseconds(10);
  means.effort = solver::roughEffort;
  room::Routes routes;
  for (const Tile tile : question.tiles) {
    question.start.slide(tile);
    auto route =
        solver::solveAfter(question.start, tile, routes.empty() ? question.fromStart : routes.back(), means);
    if (!route) return std::nullopt;
    routes.push_back(std::move(*route));
    if (std::chrono::steady_clock::now() >= enough) break;
  }
  return routes;
}

room::Coaching coachOn(Board board) {
  room::Coaching coaching{solver::adviseOn(board).next.value()};
  board.slide(coaching.next.tile);
  if (!board.isSolved()) coaching.afterThat = solver::adviseOn(board).next;
  return coaching;
}

room::Progress judge(room::ProgressQuestion question) {
  room::Progress progress;
  for (const Tile tile : question.tiles) {
    progress.push_back(solver::makesProgress(question.start, tile));
    question.start.slide(tile);
  }
  return progress;
}

}  // namespace

bool isQuick(const room::Question& question) {
  if (std::holds_alternative<room::CoachQuestion>(question)) return true;
  if (const auto* route = std::get_if<room::RouteQuestion>(&question)) return route->start.size() == 3;
  const auto* dealing = std::get_if<room::DealQuestion>(&question);
  return dealing != nullptr && !needsSearch(*dealing);
}

bool needsTables(const room::Question& question) {
  if (const auto* route = std::get_if<room::RouteQuestion>(&question)) return route->start.size() == 4;
  if (const auto* routes = std::get_if<room::RoutesQuestion>(&question)) return routes->start.size() == 4;
  const auto* dealing = std::get_if<room::DealQuestion>(&question);
  if (dealing == nullptr) return false;
  const int size = dealing->setup.settings.size;
  const auto* distance = distanceOf(*dealing);
  return distance != nullptr ? solver::distanceNeedsTables(size, distance->moves)
                             : dealing->withKey && size == 4;
}

std::optional<room::Answer> answer(const room::Question& question, Random& random, const solver::Means& means,
                                   Day today) {
  if (const auto* dealing = std::get_if<room::DealQuestion>(&question))
    return deal(*dealing, random, means, today);
  if (const auto* progress = std::get_if<room::ProgressQuestion>(&question)) return judge(*progress);
  if (const auto* route = std::get_if<room::RouteQuestion>(&question)) return routeFor(*route, means);
  if (const auto* routes = std::get_if<room::RoutesQuestion>(&question)) return routesFor(*routes, means);
  if (const auto* coach = std::get_if<room::CoachQuestion>(&question)) return coachOn(coach->board);
  return hint(std::get<room::HintQuestion>(question), means);
}

}  // namespace tileturn::solving

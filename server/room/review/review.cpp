#include "server/room/review/review.hpp"

#include <algorithm>

namespace tileturn::room {
namespace {

using protocol::Review;

// Takes what it can from the route of the position that sliding `tile` leads to. True if that was anything.
bool learnFrom(const Route& neighbour, Tile tile, Route& route) {
  Tiles tiles = neighbour.tiles;
  if (!tiles.empty() && tiles.front() == tile) {
    tiles.erase(tiles.begin());
  } else {
    tiles.insert(tiles.begin(), tile);
  }
  const bool isShorter = tiles.size() < route.tiles.size();
  const bool provesMore = neighbour.lowerBound - 1 > route.lowerBound;
  if (isShorter) route.tiles = std::move(tiles);
  if (provesMore) route.lowerBound = neighbour.lowerBound - 1;
  return isShorter || provesMore;
}

// Afterwards neighbours' routes differ in length by exactly one, as true distances do.
void reconcile(std::vector<Route>& routes, const std::vector<protocol::MoveEvent>& moves) {
  for (bool changed = true; changed;) {
    changed = false;
    for (std::size_t index = 0; index < moves.size(); ++index)
      changed |= learnFrom(routes[index], moves[index].move.tile, routes[index + 1]);
    for (std::size_t index = moves.size(); index-- > 0;)
      changed |= learnFrom(routes[index + 1], moves[index].move.tile, routes[index]);
  }
}

// One that begins inside another is shorter than it, so the search goes on from each one's end.
std::optional<protocol::Detour> longestDetourIn(const std::vector<protocol::Bounds>& distances) {
  std::optional<protocol::Detour> longest;
  const int moves = static_cast<int>(distances.size()) - 1;
  for (int from = 0, to = 1; from < moves; from = to++) {
    const auto isBack = [&] { return distances[to].atMost <= distances[from].atMost; };
    if (isBack()) continue;
    while (to < moves && !isBack()) ++to;
    if (!longest || to - from > longest->length()) longest = {from + 1, to, isBack()};
  }
  return longest;
}

// The indexes of the moves that the result counts.
std::vector<int> countedIn(const protocol::RoundLog& round) {
  std::vector<int> counted;
  for (int index = 0; index < std::ssize(round.moves); ++index) {
    const bool rewinds =
        round.moves[index].kind == protocol::MoveKind::undo && round.undo == protocol::UndoRule::rewind;
    if (!rewinds) counted.push_back(index);
    if (rewinds && !counted.empty()) counted.pop_back();
  }
  return counted;
}

// One that is reached stays so, even if it is disturbed on the way to the next.
std::vector<protocol::Milestone> milestonesOf(const Review& review, const std::vector<Board>& positions,
                                              const std::vector<int>& counted) {
  if (review.round.start.size() == Board::minSize) return {};
  const auto& goals = milestonesOn(review.round.start.size());
  const auto& moves = review.round.moves;
  const auto timeAfter = [&](int step) { return step == 0 ? protocol::Millis{} : moves[step - 1].elapsed; };
  std::vector<protocol::Milestone> milestones;
  int step = 0;
  for (std::size_t goal = milestonesReached(positions.front()); goal < goals.size(); ++goal) {
    protocol::Milestone& milestone =
        milestones.emplace_back(protocol::Milestone{.name = goals[goal].name, .after = step});
    while (step < std::ssize(moves) && milestonesReached(positions[step]) <= goal) ++step;
    milestone.to = step;
    milestone.reached = milestonesReached(positions[step]) > goal;
    milestone.elapsed =
        (milestone.reached ? timeAfter(step) : review.round.result.elapsed) - timeAfter(milestone.after);
    const auto enrol = [&](const protocol::MemberId& player) {
      if (std::ranges::count(milestone.players, player) == 0) milestone.players.push_back(player);
    };
    for (const int index : counted) {
      if (index < milestone.after || index >= step) continue;
      ++milestone.moves;
      milestone.helped += !review.marks.empty() && review.marks[index].helps ? 1 : 0;
      enrol(moves[index].player);
      std::ranges::for_each(moves[index].suggestedBy, enrol);
    }
    if (!milestone.reached) break;
  }
  return milestones;
}

std::vector<protocol::Contribution> contributionsTo(const Review& review, const std::vector<int>& counted) {
  std::vector<protocol::Contribution> players;
  const auto partOf = [&](const protocol::MemberId& player) -> protocol::Contribution& {
    const auto found =
        std::find_if(players.begin(), players.end(), [&](const auto& part) { return part.player == player; });
    return found != players.end() ? *found : players.emplace_back(protocol::Contribution{player});
  };
  for (const protocol::MoveEvent& move : review.round.moves) {
    partOf(move.player);
    for (const protocol::MemberId& author : move.suggestedBy)
      partOf(author).suggestionsTaken += author != move.player ? 1 : 0;
  }
  for (const int index : counted) {
    if (!review.marks.empty() && review.marks[index].closer)
      ++partOf(review.round.moves[index].player).closer;
  }
  for (const protocol::Share& share : review.round.result.shares) {
    if (share.moves == 0 && share.hints == 0) continue;
    partOf(share.player).moves = share.moves;
    partOf(share.player).hints = share.hints;
  }
  return players;
}

}  // namespace

std::vector<Board> positionsIn(const protocol::RoundLog& round) {
  std::vector<Board> positions{round.start};
  for (const protocol::MoveEvent& event : round.moves)
    positions.emplace_back(positions.back()).slide(event.move.tile);
  return positions;
}

protocol::Outline outlineOf(const protocol::RoundLog& round, const std::vector<Board>& positions) {
  Review unmeasured{.round = round};
  const std::vector<int> counted = countedIn(round);
  unmeasured.players = contributionsTo(unmeasured, counted);
  unmeasured.milestones = milestonesOf(unmeasured, positions, counted);
  return {.milestones = unmeasured.milestones, .story = storyOf(unmeasured, 0)};
}

Review review(std::string code, protocol::RoundLog round, std::vector<Route> routes,
              const std::vector<bool>& progress) {
  reconcile(routes, round.moves);
  const std::vector<Board> positions = positionsIn(round);
  Review result{std::move(code), {}, std::move(round)};
  for (const Route& route : routes) {
    result.distances.push_back({route.lowerBound, route.length()});
    result.exact = result.exact && route.isShortest();
  }
  for (std::size_t index = 0; index + 1 < routes.size(); ++index) {
    const Route& before = routes[index];
    const Route& after = routes[index + 1];
    protocol::Mark& mark = result.marks.emplace_back(
        protocol::Mark{after.length() < before.length(), before.isShortest() && after.isShortest()});
    mark.helps = mark.closer || progress.at(index);
    if (mark.closer) continue;
    mark.better = {before.tiles.at(0), Board(positions[index]).slide(before.tiles.at(0)).value()};
    result.firstWrongTurn = result.firstWrongTurn.value_or(static_cast<int>(index) + 1);
  }
  result.longestDetour = longestDetourIn(result.distances);
  const std::vector<int> counted = countedIn(result.round);
  result.players = contributionsTo(result, counted);
  result.milestones = milestonesOf(result, positions, counted);
  const auto helped = std::ranges::count_if(counted, [&](int index) { return result.marks[index].helps; });
  result.story = storyOf(result, static_cast<int>(helped));
  result.sentences = sentencesFor(result);
  return result;
}

}  // namespace tileturn::room

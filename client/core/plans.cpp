#include "client/core/plans.hpp"

#include <algorithm>

namespace tileturn::client {

using namespace protocol;

namespace {

std::ptrdiff_t supportFor(Tile first, const Plans& plans) {
  return std::ranges::count_if(plans, [&](const Suggestion& plan) { return plan.tiles.front() == first; });
}

}  // namespace

void carryThrough(Plans& plans, std::span<const Tile> line) {
  for (; !line.empty(); line = line.subspan(1)) {
    for (Suggestion& plan : plans) {
      const auto place = std::find(line.begin(), line.end(), plan.tiles.front());
      if (place == line.end()) plan.tiles.clear();
      if (place == line.begin()) plan.tiles.erase(plan.tiles.begin());
    }
    std::erase_if(plans, [](const Suggestion& plan) { return plan.tiles.empty(); });
  }
}

Tiles singleMovesOf(const Suggestion& plan, const Board& board) {
  return plan.tiles.size() == 1 ? board.lineTo(plan.tiles.front()) : plan.tiles;
}

Tiles favouredRoute(Plans plans) {
  Tiles route;
  while (!plans.empty()) {
    const auto support = [&](const Suggestion& plan) { return supportFor(plan.tiles.front(), plans); };
    const Tile best = std::ranges::max(plans, {}, support).tiles.front();
    const auto rivalsIt = [&](const Suggestion& plan) {
      return plan.tiles.front() != best && support(plan) == supportFor(best, plans);
    };
    if (std::ranges::any_of(plans, rivalsIt)) break;
    route.push_back(best);
    carryThrough(plans, {&best, 1});
  }
  return route;
}

std::vector<Agreement> agreementsAmong(const Plans& plans) {
  std::vector<Agreement> agreements;
  for (const auto& [player, tiles] : plans) {
    const auto alike =
        std::ranges::find(agreements, tiles.front(), [](const Agreement& one) { return one.tiles.front(); });
    if (alike == agreements.end()) {
      agreements.push_back({{player}, tiles});
    } else {
      alike->players.push_back(player);
      alike->tiles.erase(std::ranges::mismatch(alike->tiles, tiles).in1, alike->tiles.end());
    }
  }
  std::erase_if(agreements, [](const Agreement& one) { return one.players.size() < 2; });
  return agreements;
}

}  // namespace tileturn::client

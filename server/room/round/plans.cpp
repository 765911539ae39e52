#include "server/room/round/plans.hpp"

#include <algorithm>

namespace tileturn::room {

std::vector<protocol::Suggestion> Plans::all() const {
  return {plans_.begin(), plans_.end()};
}

bool Plans::isAnyBy(const MemberId& player) const {
  return std::any_of(plans_.begin(), plans_.end(), [&](const Plan& plan) { return plan.player == player; });
}

void Plans::offer(protocol::Suggestion suggestion, Kind kind) {
  withdraw(suggestion.player);
  plans_.push_back({std::move(suggestion), kind});
}

void Plans::withdraw(const MemberId& player) {
  std::erase_if(plans_, [&](const Plan& plan) { return plan.player == player; });
}

void Plans::passTurnTo(const MemberId& mover) {
  std::erase_if(plans_, [&](const Plan& plan) { return plan.kind == Kind::tap && plan.player == mover; });
}

std::vector<MemberId> Plans::follow(std::span<const Tile> line, MoveKind how) {
  std::vector<MemberId> followed;
  for (auto& plan : plans_) {
    const auto place = std::find(line.begin(), line.end(), plan.tiles.front());
    if (place == line.end()) plan.tiles.clear();
    if (place != line.begin()) continue;
    plan.tiles.erase(plan.tiles.begin());
    if (how == MoveKind::slide || plan.kind == Kind::plan) followed.push_back(plan.player);
  }
  std::erase_if(plans_, [](const Plan& plan) { return plan.tiles.empty(); });
  return followed;
}

}  // namespace tileturn::room

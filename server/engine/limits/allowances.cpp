#include "server/engine/limits/allowances.hpp"

#include <algorithm>
#include <utility>

namespace tileturn::engine {
namespace {

std::optional<Refusal> take(RateLimit& limit, Instant now, const char* key, int cost = 1) {
  if (limit.allows(now, cost)) return std::nullopt;
  return refuse(ErrorCode::rateLimited, key);
}

}  // namespace

std::optional<Refusal> Allowances::spend(const room::Game& game, const room::Actor& actor,
                                         const std::shared_ptr<Guesses>& address,
                                         const room::Accepted& change, Instant now) {
  using namespace room;
  const Events& events = change.events;
  if (change.signal)
    return take(actor.isHost ? hostSignals_ : ofSeat(game, actor.id).signals, now, "refusal.limit.signals");
  if (actor.isHost || events.empty()) return std::nullopt;
  // Each of these needs a move or a free seat before it can come again.
  if (isAmong<TilesMoved, RoutePlanned, Coached>(events.front()) || firstOf<SeatTaken>(events) != nullptr)
    return std::nullopt;
  // It is the going that is slowed, since slowing the coming would keep out others at the same address.
  if (const auto* freed = std::get_if<SeatFreed>(&events.front())) {
    std::erase_if(addresses_, [&](const auto& entry) { return entry.second.isUnused(now); });
    return take(addresses_.try_emplace(address, protocol::limits::leavingsOfAddress).first->second, now,
                "refusal.limit.leavings",
                game.members.at(freed->player).isOnRecord ? protocol::limits::leavingAfterPlaying : 1);
  }
  OfSeat& seat = ofSeat(game, actor.id);
  if (isAmong<TileSuggested, PlanOffered, TurnGiven>(events.front()) &&
      std::exchange(seat.lastFree, game.version) != game.version)
    return std::nullopt;
  return take(seat.changes, now, "refusal.limit.changes");
}

std::optional<Refusal> Allowances::spendOnReturn(const room::Game& game, const room::Actor& actor,
                                                 Instant now) {
  if (actor.isHost || game.seating.find(actor.id) == nullptr) return std::nullopt;
  return take(ofSeat(game, actor.id).returns, now, "refusal.limit.returns");
}

// A newcomer takes over from someone who has gone.
Allowances::OfSeat& Allowances::ofSeat(const room::Game& game, const protocol::MemberId& holder) {
  auto seat =
      std::find_if(seats_.begin(), seats_.end(), [&](const OfSeat& each) { return each.holder == holder; });
  if (seat == seats_.end()) {
    seat = std::find_if(seats_.begin(), seats_.end(),
                        [&](const OfSeat& each) { return game.seating.find(each.holder) == nullptr; });
  }
  OfSeat& found = seat == seats_.end() ? seats_.emplace_back() : *seat;
  found.holder = holder;
  return found;
}

}  // namespace tileturn::engine

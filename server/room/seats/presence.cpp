#include "server/room/seats/presence.hpp"

#include <algorithm>

namespace tileturn::room {

void Presence::arrive(const Actor& actor) {
  if (!isConnected(actor.id))
    connected_.insert(std::lower_bound(connected_.begin(), connected_.end(), actor.id), actor.id);
  if (actor.isHost) ++hosts_;
}

void Presence::depart(const Actor& actor, const Game& game, Instant now) {
  const auto [first, last] = std::equal_range(connected_.begin(), connected_.end(), actor.id);
  connected_.erase(first, last);
  ballot.withdraw(actor.id);
  // Plain spectators leave no trace, however many come and go.
  if (game.members.contains(actor.id)) leftAt_[actor.id] = now;
  if (actor.isHost && --hosts_ == 0) hostLeftAt_ = now;
}

std::optional<Instant> Presence::awaySince(const Seat& seat) const {
  if (!seat.device) return hostAwaySince();
  if (isConnected(seat.player)) return std::nullopt;
  const auto left = leftAt_.find(seat.player);
  return left == leftAt_.end() ? loadedAt_ : left->second;
}

std::optional<Instant> Presence::hostAwaySince() const {
  return hosts_ > 0 ? std::nullopt : std::optional(hostLeftAt_);
}

bool Presence::isHostLongAway(const Game& game, Instant now) const {
  return !game.workshop && hosts_ == 0 && now >= hostLeftAt_ + game.settings.grace;
}

bool Presence::hasGone(const Seat& seat, const Game& game, Instant now) const {
  const auto since = awaySince(seat);
  return since && (seat.passedOver || now >= *since + game.settings.grace);
}

int Presence::spectators(const Seating& seating) const {
  const auto seated = std::count_if(seating.seats().begin(), seating.seats().end(),
                                    [&](const Seat& seat) { return isConnected(seat.player); });
  return static_cast<int>(std::ssize(connected_) - seated);
}

bool Presence::attends(const Seating& seating) const {
  return hosts_ > 0 || std::any_of(seating.seats().begin(), seating.seats().end(),
                                   [&](const Seat& seat) { return isConnected(seat.player); });
}

bool Presence::isConnected(const MemberId& member) const {
  return std::binary_search(connected_.begin(), connected_.end(), member);
}

}  // namespace tileturn::room

#include "server/room/presence.hpp"

#include <algorithm>

namespace tileturn::room {

void Presence::arrive(const Actor& actor) {
  connected_.insert(actor.id);
  if (actor.isHost) ++hosts_;
}

void Presence::depart(const Actor& actor, const Table& table, Instant now) {
  connected_.erase(actor.id);
  // Plain spectators leave no trace, however many come and go.
  if (table.names.contains(actor.id)) leftAt_[actor.id] = now;
  if (actor.isHost && --hosts_ == 0) hostLeftAt_ = now;
}

std::optional<Instant> Presence::awaySince(const Seat& seat) const {
  if (!seat.device) return hostAwaySince();
  if (connected_.contains(seat.player)) return std::nullopt;
  const auto left = leftAt_.find(seat.player);
  return left == leftAt_.end() ? loadedAt_ : left->second;
}

std::optional<Instant> Presence::hostAwaySince() const {
  return hosts_ > 0 ? std::nullopt : std::optional(hostLeftAt_);
}

bool Presence::isHostLongAway(const Table& table, Instant now) const {
  return !table.workshop && hosts_ == 0 && now >= hostLeftAt_ + table.settings.grace;
}

int Presence::spectators(const Seating& seating) const {
  const auto seated = std::count_if(seating.seats().begin(), seating.seats().end(),
                                    [&](const Seat& seat) { return connected_.contains(seat.player); });
  return static_cast<int>(std::ssize(connected_) - seated);
}

}  // namespace tileturn::room

#include "server/room/seats/seating.hpp"

#include <algorithm>

namespace tileturn::room {

const Seat* Seating::find(const MemberId& player) const {
  const auto seat =
      std::find_if(seats_.begin(), seats_.end(), [&](const Seat& each) { return each.player == player; });
  return seat == seats_.end() ? nullptr : &*seat;
}

const MemberId& Seating::nextMover() const {
  const auto after = [&](std::size_t steps) -> const Seat& {
    return seats_[(mover() - seats_.data() + steps) % seats_.size()];
  };
  for (std::size_t steps = 1; steps <= seats_.size(); ++steps) {
    if (!after(steps).passedOver) return after(steps).player;
  }
  return after(1).player;
}

bool Seating::countsTurns() const {
  return std::count_if(seats_.begin(), seats_.end(), [](const Seat& seat) { return !seat.passedOver; }) > 1;
}

std::optional<int> Seating::movesLeft(int turnLength) const {
  return countsTurns() ? std::optional(turnLength - spent_) : std::nullopt;
}

void Seating::add(Seat seat) {
  if (seats_.empty()) giveTurn(seat.player);
  seats_.push_back(seat);
}

void Seating::remove(const MemberId& player) {
  if (isMover(player)) giveTurn(nextMover());
  std::erase_if(seats_, [&](const Seat& seat) { return seat.player == player; });
  // The turn comes round to the leaver again when everyone else is passed over.
  if (!seats_.empty() && mover() == nullptr) giveTurn(seats_.front().player);
  forgetTurnIfAlone();
}

void Seating::reorder(const std::vector<MemberId>& players) {
  const auto place = [&](const Seat& seat) { return std::find(players.begin(), players.end(), seat.player); };
  std::sort(seats_.begin(), seats_.end(),
            [&](const Seat& one, const Seat& other) { return place(one) < place(other); });
}

void Seating::keepAsArranged() {
  for (Seat& seat : seats_) seat.byInvitation = false;
}

void Seating::setPassedOver(const MemberId& player, bool passedOver) {
  for (Seat& seat : seats_) {
    if (seat.player == player) seat.passedOver = passedOver;
  }
  forgetTurnIfAlone();
}

void Seating::giveTurn(const MemberId& player) {
  mover_ = player;
  spent_ = 0;
}

// So that the mover has a full turn left when a second player arrives.
void Seating::forgetTurnIfAlone() {
  if (!countsTurns()) spent_ = 0;
}

}  // namespace tileturn::room

#pragma once

#include <optional>
#include <vector>

#include "server/room/vocabulary.hpp"

namespace tileturn::room {

struct Seat {
  MemberId player;
  bool device = true;
  bool byInvitation = false;
  bool passedOver = false;  // Away for longer than the grace.
  bool operator==(const Seat&) const = default;
};

// Who sits where, and whose turn it is.
class Seating {
 public:
  const std::vector<Seat>& seats() const { return seats_; }
  const Seat* find(const MemberId& player) const;

  // Null only with no seats.
  const Seat* mover() const { return find(mover_); }
  bool isMover(const MemberId& player) const { return !seats_.empty() && player == mover_; }

  // The next seat that is not passed over, which may be the mover's own. Needs a seat.
  const MemberId& nextMover() const;

  // With one player able to move there are no turns to count.
  bool countsTurns() const;
  std::optional<int> movesLeft(int turnLength) const;

  void add(Seat seat);
  void remove(const MemberId& player);
  void reorder(const std::vector<MemberId>& players);
  void keepAsArranged();  // The host has chosen who stays, so the workshop no longer may.
  void setPassedOver(const MemberId& player, bool passedOver);
  void giveTurn(const MemberId& player);
  void spend(int moves) { spent_ += moves; }

  bool operator==(const Seating&) const = default;

  static void describe(auto& form) {
    form.required("seats", &Seating::seats_);
    form.required("mover", &Seating::mover_);
    form.required("spent", &Seating::spent_);
  }

 private:
  void forgetTurnIfAlone();

  std::vector<Seat> seats_;
  MemberId mover_;
  int spent_ = 0;
};

}  // namespace tileturn::room

#pragma once

#include <map>
#include <optional>
#include <vector>

#include "server/room/round/ballot.hpp"
#include "server/room/workshop/waiting_list.hpp"

namespace tileturn::room {

// Who is connected, and how they have voted. It is not stored: when a room is loaded, everyone has been away
// since that moment.
class Presence {
 public:
  explicit Presence(Instant loadedAt) : loadedAt_(loadedAt), hostLeftAt_(loadedAt) {}

  // Someone has been seated ahead of their connection, and has the whole grace to follow.
  void expect(const MemberId& player, Instant now) { leftAt_[player] = now; }

  void arrive(const Actor& actor);
  void depart(const Actor& actor, const Game& game, Instant now);

  // Each is empty while they are here.
  std::optional<Instant> awaySince(const Seat& seat) const;
  std::optional<Instant> hostAwaySince() const;

  // Once the host has been away for the grace, players may stand in; but not in a workshop.
  bool isHostLongAway(const Game& game, Instant now) const;

  // For longer than the grace, now or before the room was loaded.
  bool hasGone(const Seat& seat, const Game& game, Instant now) const;

  // A vote leaves with its voter, so coming back under a new token gives no second one.
  Ballot ballot;
  WaitingList turnedAway;

  int spectators(const Seating& seating) const;

  bool isConnected(const MemberId& member) const;
  // Whether anyone who could move a tile is here.
  bool attends(const Seating& seating) const;

 private:
  Instant loadedAt_;
  std::vector<MemberId> connected_;  // Sorted. Each move looks in it, and most rooms' fit two cache lines.
  std::map<MemberId, Instant> leftAt_;
  int hosts_ = 0;
  Instant hostLeftAt_;
};

}  // namespace tileturn::room

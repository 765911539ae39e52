#pragma once

#include <map>
#include <vector>

#include "server/room/room.hpp"

namespace tileturn::room {

// The spectators' votes. None is stored, and a move need not visit any to clear them all.
class Ballot {
 public:
  void cast(const MemberId& voter, Tile tile, const Game& game);
  void withdraw(const MemberId& voter);

  // Most votes first.
  std::vector<protocol::VoteCount> tally(const Game& game) const;

 private:
  struct Cast {
    int poll = 0;
    Tile tile = gapTile;
  };

  bool isOpenOn(const Game& game) const;

  // Each board has a poll. A lost commit can bring a version round again, so the board is checked too.
  int poll_ = 0;
  protocol::Version version_ = 0;
  Board board_;
  std::map<Tile, int> counts_;
  std::map<MemberId, Cast> casts_;
};

}  // namespace tileturn::room

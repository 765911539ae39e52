#include "server/room/round/ballot.hpp"

#include <algorithm>

namespace tileturn::room {

void Ballot::cast(const MemberId& voter, Tile tile, const Game& game) {
  if (!isOpenOn(game)) {
    ++poll_;
    version_ = game.version;
    board_ = game.round.board.value();
    counts_.clear();
  }
  Cast& cast = casts_[voter];
  if (cast.poll == poll_) --counts_[cast.tile];
  cast = {poll_, tile};
  ++counts_[tile];
}

void Ballot::withdraw(const MemberId& voter) {
  const auto cast = casts_.extract(voter);
  if (cast && cast.mapped().poll == poll_) --counts_[cast.mapped().tile];
}

std::vector<protocol::VoteCount> Ballot::tally(const Game& game) const {
  if (!isOpenOn(game)) return {};
  std::vector<protocol::VoteCount> tally;
  for (const auto& [tile, count] : counts_) {
    if (count > 0) tally.push_back({tile, count});
  }
  std::stable_sort(tally.begin(), tally.end(),
                   [](const auto& one, const auto& other) { return one.count > other.count; });
  return tally;
}

bool Ballot::isOpenOn(const Game& game) const {
  return poll_ > 0 && game.settings.votes && game.round.isRunning() && version_ == game.version &&
         board_ == game.round.board;
}

}  // namespace tileturn::room

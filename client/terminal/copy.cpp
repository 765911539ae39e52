#include "client/terminal/copy.hpp"

namespace tileturn::client {

std::optional<Move> Copy::lastMove() const {
  if (step_ == 0) return std::nullopt;
  const Tile tile = route_[step_ - 1];
  Board before = board();
  before.slide(tile);
  return Move{tile, before.slide(tile).value()};
}

void Copy::slide(Tile tile) {
  if (step_ > 0 && route_[step_ - 1] == tile) return goTo(step_ - 1);
  if (step_ == lastStep() || route_[step_] != tile) {
    route_.resize(step_);
    route_.push_back(tile);
    author_.reset();
  }
  ++step_;
}

bool Copy::keepUpWith(const Board& real) {
  int made = 0;
  for (; real_ != real && made < lastStep(); ++made) real_.slide(route_[made]);
  const bool isKept = real_ == real || route_.empty();
  real_ = real;
  route_.erase(route_.begin(), route_.begin() + made);
  goTo(step_ - made);
  if (route_.empty()) author_.reset();
  return isKept;
}

}  // namespace tileturn::client

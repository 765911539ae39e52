#pragma once

#include <algorithm>
#include <optional>

#include "protocol/state.hpp"

namespace tileturn::client {

// A route tried from the real board, and how far along it the copy stands.
class Copy {
 public:
  explicit Copy(const Board& real, Tiles route = {}, std::optional<protocol::MemberId> author = std::nullopt)
      : real_(real), route_(std::move(route)), author_(author) {}

  Board board() const { return afterSlides(real_, tried()).value(); }
  Tiles tried() const { return {route_.begin(), route_.begin() + step_}; }
  std::optional<Move> lastMove() const;

  // It goes beyond what is tried after a step back, or while a plan is being watched.
  const Tiles& route() const { return route_; }
  int step() const { return step_; }
  int lastStep() const { return static_cast<int>(route_.size()); }

  // Whose plan the route is, until a tile leaves it.
  const std::optional<protocol::MemberId>& author() const { return author_; }

  // The tile must be beside the gap. Pushing the last one again takes it back.
  void slide(Tile tile);
  void goTo(int step) { step_ = std::clamp(step, 0, lastStep()); }

  // Real moves along the route come off its front. Any other ends it, and then this gives false.
  bool keepUpWith(const Board& real);

 private:
  Board real_;
  Tiles route_;
  std::optional<protocol::MemberId> author_;
  int step_ = 0;
};

}  // namespace tileturn::client

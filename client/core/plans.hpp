#pragma once

#include <span>
#include <vector>

#include "protocol/state.hpp"

// What the players' plans come to, taken together.
namespace tileturn::client {

using Plans = std::vector<protocol::Suggestion>;

// As the server does when that line of tiles is pushed: a plan loses the moves made, and ends once it is
// left.
void carryThrough(Plans& plans, std::span<const Tile> line);

// A lone tile may stand for the whole line up to it.
Tiles singleMovesOf(const protocol::Suggestion& plan, const Board& board);

// The way that most plans go, up to where they are evenly split.
Tiles favouredRoute(Plans plans);

struct Agreement {
  std::vector<protocol::MemberId> players;
  Tiles tiles;
  bool operator==(const Agreement&) const = default;
};

// For each first move that two or more plans share, as far as all of those go the same way.
std::vector<Agreement> agreementsAmong(const Plans& plans);

}  // namespace tileturn::client

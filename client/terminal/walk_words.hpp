#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "client/core/mirror.hpp"

// A route and its steps, in words.
namespace tileturn::client {

// "The key", "The finish" or "The moves played".
std::string_view titleOf(protocol::WalkRoute route);

// Each tile of a route, with the way that it goes.
std::vector<Move> movesAlong(Board start, const Tiles& tiles);

// "5 up"
std::string describe(Move move);

std::string_view arrowFor(Direction direction);

// "8 moves, the shortest possible"
std::string lengthInWords(const Tiles& tiles, bool shortest);

// "The key, step 2 of 8: slide 6 down."
std::string stepSentence(const protocol::WalkThrough& walk, const Mirror& room);

// The same for a workshop's tables, whose routes only they see.
std::string stepSentence(const WalkPlace& place);

}  // namespace tileturn::client

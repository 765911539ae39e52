#pragma once

#include <vector>

#include "common/puzzle/route.hpp"
#include "protocol/review.hpp"

namespace tileturn::room {

// The start, and then the board after each move.
std::vector<Board> positionsIn(const protocol::RoundLog& round);

// The names are left for whoever shows it.
protocol::Outline outlineOf(const protocol::RoundLog& round, const std::vector<Board>& positions);

// `routes` has one from each of those positions, and `progress` says of each move whether it made any. It
// has no names either.
protocol::Review review(std::string code, protocol::RoundLog round, std::vector<Route> routes,
                        const std::vector<bool>& progress);

// Then its list of moves is longer than the round's count, and its entries are spoken of as steps.
inline bool hasUncountedMoves(const protocol::Review& review) {
  return std::ssize(review.round.moves) > review.round.result.moves;
}

// sentences.cpp
std::vector<Phrase> sentencesFor(const protocol::Review& review);
std::vector<Phrase> storyOf(const protocol::Review& review, int movesThatHelped);

}  // namespace tileturn::room

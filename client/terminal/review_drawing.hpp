#pragma once

#include "client/terminal/board_drawing.hpp"
#include "client/terminal/reviewer.hpp"

namespace tileturn::client {

// The position at the reviewer's step, with an arrow on the tile that was moved next and a star on a better
// one.
BoardView viewOf(const Reviewer& reviewer);

// Beside it: the chart of the distance, and the summary.
void drawReview(Picture& picture, Area area, const Reviewer& reviewer);

// Below it: the move that came next.
std::string stepSentence(const Reviewer& reviewer);

}  // namespace tileturn::client

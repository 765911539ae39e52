#pragma once

#include "client/core/mirror.hpp"
#include "client/terminal/picture.hpp"

namespace tileturn::client {

// Beside the board: the counts or the result, the players, and as much of the log, or of a
// walk-through's route, as fits.
void drawPanel(Picture& picture, Area area, const Mirror& room);

// Beside a puzzle that is being built.
void drawSeries(Picture& picture, Area area, const Tiles& slides);

}  // namespace tileturn::client

#pragma once

#include "client/core/mirror.hpp"
#include "client/terminal/picture.hpp"

namespace tileturn::client {

// Beside the board: the counts or the result, the players, and as much of the log as fits.
void drawPanel(Picture& picture, Area area, const Mirror& room);

}  // namespace tileturn::client

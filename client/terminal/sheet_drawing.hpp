#pragma once

#include "client/terminal/picture.hpp"
#include "client/terminal/reports.hpp"

// A report in place of the board, in as many pages as it needs.
namespace tileturn::client {

constexpr int fewestSheetRows = 2;

void drawSheet(Picture& picture, Area area, const Report& report, int pagesTurned);

// A command and its meaning, in two columns.
void drawUsage(Picture& picture, Point start, const Usage& usage);

}  // namespace tileturn::client

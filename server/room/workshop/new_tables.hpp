#pragma once

#include "server/room/workshop/tables.hpp"

namespace tileturn::room {

// The workshop's own part in getting that many more.
Decision decideToAddTables(const Request& request, int count);

// A table's first events, which give it the workshop's puzzle, phase and clock.
Events foundTable(const Room& workshop, int number, Instant now);

// Founds each table that `workshop` names and the draft lacks, and tells the others how many there are.
void addMissingTables(Draft& draft, const Room& workshop, Instant now);

}  // namespace tileturn::room

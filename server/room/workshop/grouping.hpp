#pragma once

#include <vector>

#include "server/room/workshop/placement.hpp"

// Seating a whole class anew. Tables come out as even as they can.
namespace tileturn::room {

// How many sound tables are lacking, for all to sit that many to a table.
int tablesLacking(const Tables& tables, int seats);

// Into as few tables as will hold them, in the order in which they sit, so that neighbours stay together.
std::vector<Journey> journeysToResize(const Tables& tables, int seats);

// Among the tables in use, so that people meet those whom they have sat with least.
std::vector<Journey> journeysToMix(const Tables& tables, int seats);

}  // namespace tileturn::room

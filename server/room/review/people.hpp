#pragma once

#include "server/room/workshop/tables.hpp"

// Results by person. A room that is no workshop is given as its only table.
namespace tileturn::room {

// None of them may be damaged.
protocol::PeopleResults resultsByPerson(const Tables& tables, Instant now);

// Who are seated, or have played.
int countPeople(const Tables& tables);

}  // namespace tileturn::room

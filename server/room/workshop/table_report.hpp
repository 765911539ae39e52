#pragma once

#include <string>

#include "server/room/seats/presence.hpp"

namespace tileturn::room {

// A table as its workshop's overview knows it.
struct TableReport {
  protocol::TableSummary summary;  // Whole, but for the distance.
  Instant at;
  int tilesMoved = 0;
  bool locked = false;
};

TableReport reportOn(const std::string& code, const Room& room, const Presence& presence,
                     const protocol::State& state, Instant now);

}  // namespace tileturn::room

#pragma once

#include "protocol/json_reader.hpp"
#include "protocol/json_writer.hpp"
#include "protocol/state.hpp"

namespace tileturn::protocol {

void write(JsonWriter& json, const Names& names);
void write(JsonWriter& json, const State& state);

// Only the fields that differ. A running clock always differs, so the caller decides on that one.
void writeChanges(JsonWriter& json, const State& before, const State& after, bool withClock);

// Copies the fields that are there over `state`.
void readState(JsonObject fields, State& state);

}  // namespace tileturn::protocol

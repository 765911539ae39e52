#pragma once

#include "protocol/events.hpp"
#include "protocol/json_reader.hpp"
#include "protocol/json_writer.hpp"

namespace tileturn::protocol {

void write(JsonWriter& json, const MoveEvent& event);
void write(JsonWriter& json, const Event& event);

// Leaves out events of unknown types.
Events readEvents(const JsonValue& array);

}  // namespace tileturn::protocol

#pragma once

#include <string>
#include <string_view>

#include "server/room/events.hpp"

namespace tileturn::store {

// JSON, in the form that stored_form.hpp lays down. The record is not changed.
std::string encodeRecord(const room::Record& record);

// The error says what is wrong with the text.
Result<room::Record, std::string> decodeRecord(std::string_view text);

}  // namespace tileturn::store

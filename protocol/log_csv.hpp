#pragma once

#include <string>

#include "protocol/server_messages.hpp"

namespace tileturn::protocol {

// A header, then a row for every tile moved.
std::string encodeCsv(const RoomLog& log);

}  // namespace tileturn::protocol

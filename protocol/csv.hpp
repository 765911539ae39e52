#pragma once

#include <string>

#include "protocol/http_bodies.hpp"

namespace tileturn::protocol {

// A header, then a row for every tile moved.
std::string encodeCsv(const RoomLog& log);

// A workshop's tables in order, with a row for each round. Made for spreadsheets: a byte-order mark, and
// CRLF.
std::string encodeCsv(const std::vector<TableResults>& tables);

std::string encodeCsv(const PeopleResults& results);

}  // namespace tileturn::protocol

#pragma once

#include <string_view>

#include "protocol/codec.hpp"
#include "protocol/results.hpp"

namespace tileturn::protocol {

// For clients. Gives the server's own refusal when the body is an error.
Result<PeopleResults, Refusal> decodePeople(std::string_view body);

}  // namespace tileturn::protocol

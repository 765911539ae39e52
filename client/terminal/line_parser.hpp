#pragma once

#include <string>
#include <string_view>

#include "client/terminal/requests.hpp"

// The command language: line mode's input, full screen's command line, and what its keys stand for.
namespace tileturn::client {

Result<Request, std::string> readRequest(std::string_view line);

// Whether this is `new` and the top of a grid, so that the next line belongs to it.
bool wantsAnotherRow(std::string_view lines);

}  // namespace tileturn::client

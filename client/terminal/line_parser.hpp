#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "client/terminal/requests.hpp"

// The language of line mode.
namespace tileturn::client {

Result<Request, std::string> readRequest(std::string_view line);

std::vector<std::string> commandHelp(bool forHost);

}  // namespace tileturn::client

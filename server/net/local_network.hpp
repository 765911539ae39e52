#pragma once

#include <optional>
#include <string>

namespace tileturn::net {

// This machine's likeliest IPv4 address for others on its network, if it has one.
std::optional<std::string> localNetworkAddress();

}  // namespace tileturn::net

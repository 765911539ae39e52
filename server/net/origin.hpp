#pragma once

#include <string>
#include <vector>

#include "server/net/http.hpp"

namespace tileturn::net {

// Whether a browser made the request for a page that is neither this server's own nor at one of the `allowed`
// addresses. Other programs name no origin.
bool isFromAnotherSite(const HttpRequest& request, const std::vector<std::string>& allowed);

}  // namespace tileturn::net

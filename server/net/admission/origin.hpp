#pragma once

#include <string>
#include <vector>

#include "server/net/http/messages.hpp"

namespace tileturn::net {

// Whether a URL, or a Host header, would lead nobody else here.
bool namesThisMachine(std::string_view address);

// Whether a browser made the request for a page that is neither this server's own nor at one of the `allowed`
// addresses. Other programs name no origin.
bool isFromAnotherSite(const HttpRequest& request, const std::vector<std::string>& allowed);

// Also true of a browser's request that cannot be shown to be its user's or this server's page's. A picture,
// a frame or a link names no origin, may hide its Referer, and over plain http has no Sec-Fetch-Site.
bool mayBeFromAnotherSite(const HttpRequest& request, const std::vector<std::string>& allowed);

}  // namespace tileturn::net

#include "server/net/admission/origin.hpp"

#include <algorithm>

#include "common/url/url.hpp"
#include "server/net/ip_address.hpp"

namespace tileturn::net {
namespace {

int portOf(const Url& url) {
  return url.port.value_or(url.scheme == "https" ? 443 : 80);
}

bool isAnotherSite(std::string_view address, const HttpRequest& request,
                   const std::vector<std::string>& allowed) {
  const auto page = readUrl(address);
  if (!page || page->scheme.empty() || page->hasUser) return true;
  // Proxies often drop the port. No page can make a browser send either header.
  const auto wasAskedFor = [&](std::string_view header) {
    const auto asked = readUrl(header);
    return asked && asked->host == page->host && (!asked->port || asked->port == portOf(*page));
  };
  const auto isAt = [&](const std::string& other) {
    const auto site = readUrl(other);
    return site && site->scheme == page->scheme && site->host == page->host && portOf(*site) == portOf(*page);
  };
  return !wasAskedFor(request.host) && !wasAskedFor(request.forwardedHost) &&
         std::none_of(allowed.begin(), allowed.end(), isAt);
}

}  // namespace

bool namesThisMachine(std::string_view address) {
  const auto url = readUrl(address);
  if (!url) return false;
  const auto number = IpAddress::parse(url->host);
  return url->host == "localhost" || url->host == "0.0.0.0" || url->host == "::" ||
         (number && number->isLoopback());
}

bool isFromAnotherSite(const HttpRequest& request, const std::vector<std::string>& allowed) {
  return !request.origin.empty() && isAnotherSite(request.origin, request, allowed);
}

bool mayBeFromAnotherSite(const HttpRequest& request, const std::vector<std::string>& allowed) {
  if (!request.origin.empty()) return isFromAnotherSite(request, allowed);
  // No page can send a token to another site without naming its origin.
  if (request.fetchSite == "same-origin" || !request.bearerToken().empty()) return false;
  if (!request.referer.empty()) return isAnotherSite(request.referer, request, allowed);
  return request.fetchSite.empty() ? request.userAgent.starts_with("Mozilla/") : request.fetchSite != "none";
}

}  // namespace tileturn::net

#include "server/net/admission/origin.hpp"

#include <algorithm>

#include "common/base/text.hpp"

namespace tileturn::net {
namespace {

struct Site {
  std::string scheme;
  std::string host;
  std::string port;  // Empty unless it was written.

  std::string effectivePort() const { return !port.empty() ? port : scheme == "https" ? "443" : "80"; }
};

// An address, or the value of a Host header.
Site siteOf(std::string_view address) {
  Site site;
  if (const auto end = address.find("://"); end != std::string_view::npos) {
    site.scheme = lowerCase(address.substr(0, end));
    address.remove_prefix(end + 3);
  }
  address = address.substr(0, address.find('/'));
  const auto colon = address.ends_with(']') ? std::string_view::npos : address.rfind(':');
  site.host = lowerCase(address.substr(0, colon));
  if (colon != std::string_view::npos) site.port = address.substr(colon + 1);
  return site;
}

bool isAnotherSite(const Site& page, const HttpRequest& request, const std::vector<std::string>& allowed) {
  if (page.scheme.empty() || page.host.empty()) return true;
  // Proxies often drop the port. No page can make a browser send either header.
  const auto wasAskedFor = [&](std::string_view header) {
    const Site asked = siteOf(trim(split(header, ",").front()));
    return asked.host == page.host && (asked.port.empty() || asked.port == page.effectivePort());
  };
  const auto isAt = [&](const std::string& address) {
    const Site site = siteOf(address);
    return site.scheme == page.scheme && site.host == page.host &&
           site.effectivePort() == page.effectivePort();
  };
  return !wasAskedFor(request.host) && !wasAskedFor(request.forwardedHost) &&
         std::none_of(allowed.begin(), allowed.end(), isAt);
}

}  // namespace

bool isFromAnotherSite(const HttpRequest& request, const std::vector<std::string>& allowed) {
  return !request.origin.empty() && isAnotherSite(siteOf(request.origin), request, allowed);
}

bool mayBeFromAnotherSite(const HttpRequest& request, const std::vector<std::string>& allowed) {
  if (!request.origin.empty()) return isFromAnotherSite(request, allowed);
  // No page can send a token to another site without naming its origin.
  if (request.fetchSite == "same-origin" || !request.bearerToken().empty()) return false;
  if (!request.referer.empty()) return isAnotherSite(siteOf(request.referer), request, allowed);
  return request.fetchSite.empty() ? request.userAgent.starts_with("Mozilla/") : request.fetchSite != "none";
}

}  // namespace tileturn::net

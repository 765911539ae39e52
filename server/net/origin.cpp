#include "server/net/origin.hpp"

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

}  // namespace

bool isFromAnotherSite(const HttpRequest& request, const std::vector<std::string>& allowed) {
  if (request.origin.empty()) return false;
  const Site page = siteOf(request.origin);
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

}  // namespace tileturn::net

#include "server/net/http/invitation.hpp"

#include <fmt/format.h>
#include <qrcodegen.hpp>

#include "common/base/text.hpp"
#include "common/url/url.hpp"
#include "server/net/admission/origin.hpp"

namespace tileturn::net {
namespace {

constexpr std::size_t longestLink = 512;
constexpr int quietZone = 4;

// A proxy may rewrite Host, but the page's own address comes through as Referer.
bool cameByLoopback(const HttpRequest& request) {
  const auto page = readUrl(request.referer);
  const std::string& asked = request.forwardedHost.empty() ? request.host : request.forwardedHost;
  return namesThisMachine(page && !page->scheme.empty() ? request.referer : asked);
}

std::string svgOf(const qrcodegen::QrCode& code) {
  std::string path;
  for (int y = 0; y < code.getSize(); ++y) {
    for (int x = 0; x < code.getSize(); ++x) {
      if (code.getModule(x, y)) path += fmt::format("M{} {}h1v1h-1z", x + quietZone, y + quietZone);
    }
  }
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {0}" shape-rendering="crispEdges">)"
      R"(<rect width="{0}" height="{0}" fill="#fff"/><path d="{1}"/></svg>)",
      code.getSize() + 2 * quietZone, path);
}

}  // namespace

protocol::ServerAddress addressToShare(const Reachability& reach, const HttpRequest& request) {
  if (reach.publicUrl || !cameByLoopback(request)) return {reach.publicUrl};
  return {reach.localNetworkUrl, reach.loopbackOnly};
}

HttpResponse qrResponse(const HttpRequest& request, const protocol::RoomCode& code) {
  // Only a body may have a fragment, since that is where a private link keeps its token.
  const bool isPrivate = request.method == "POST";
  const std::string link =
      isPrivate ? std::string(trim(request.body)) : request.parameter("link").value_or("");
  const std::string lower = lowerCase(isPrivate ? link.substr(0, link.find('#')) : link);
  const auto url = readUrl(link);
  const bool isAddress = url && url->isHttp() && link == printable(link);
  if (!isAddress || link.size() > longestLink || !lower.ends_with("/r/" + lowerCase(code.text()))) {
    return badRequest(400, phrase("http.badLink", {{"bytes", longestLink}, {"code", code.text()}}));
  }
  return {.contentType = "image/svg+xml",
          .body = svgOf(qrcodegen::QrCode::encodeText(link.c_str(), qrcodegen::QrCode::Ecc::MEDIUM)),
          .cacheControl = isPrivate ? "no-store" : "max-age=86400"};
}

}  // namespace tileturn::net

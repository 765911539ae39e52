#include "client/core/address.hpp"

#include <algorithm>
#include <fmt/format.h>

#include "common/base/text.hpp"
#include "common/url/url.hpp"
#include "common/words/phrase.hpp"

namespace tileturn::client {
namespace {

constexpr auto nowhere = std::string_view::npos;
constexpr int highestPort = 65'535;

// Anything else would have to be escaped to go in a request.
bool isPlain(std::string_view text) {
  return std::all_of(text.begin(), text.end(), [](char letter) { return letter > ' ' && letter <= '~'; });
}

Phrase complaintAbout(UrlFault fault, std::string_view text) {
  const Argument address{"address", quote(text)};
  // Without its brackets, the end of an IPv6 address looks like a port.
  const bool lacksBrackets =
      text.find('[') == nowhere && std::ranges::count(text, ':') > (text.find("://") == nowhere ? 1 : 2);
  if (fault == UrlFault::scheme) return phrase("http.address.scheme", {address});
  if (fault == UrlFault::ipv6 || lacksBrackets) return phrase("http.address.brackets", {address});
  if (fault == UrlFault::host) return phrase("http.address.noHost", {address});
  return phrase("http.address.port", {address, {"highest", highestPort}});
}

}  // namespace

std::string ServerAddress::authority() const {
  const std::string name = host.find(':') == nowhere ? host : '[' + host + ']';
  return port == defaultPort(secure) ? name : fmt::format("{}:{}", name, port);
}

std::string LinkSecret::fragment() const {
  const std::string seat = seatToken ? "seat=" + *seatToken : "";
  return hostToken ? fmt::format("#host={}{}{}", *hostToken, seatToken ? "&" : "", seat) : "#" + seat;
}

std::string ServerAddress::url() const {
  return (secure ? "https://" : "http://") + authority() + basePath;
}

Result<ServerAddress, std::string> readServerAddress(std::string_view text) {
  const std::string_view plain = trim(text).substr(0, trim(text).find_first_of("?#"));
  if (!isPlain(plain)) return say("http.address.notPlain", {{"address", quote(text)}});
  auto url = readUrl(plain);
  if (!url) return say(complaintAbout(url.error(), text));
  const bool secure = url->scheme == "https" || url->scheme == "wss" ||
                      (url->scheme.empty() && url->port == ServerAddress::defaultPort(true));
  if (!secure && !url->isHttp() && url->scheme != "ws" && !url->scheme.empty())
    return say(complaintAbout(UrlFault::scheme, text));
  if (url->hasUser) return say("http.address.user", {{"address", quote(text)}});
  if (url->port == 0) return say(complaintAbout(UrlFault::port, text));
  while (url->path.ends_with('/')) url->path.pop_back();
  return ServerAddress{url->host, url->port.value_or(ServerAddress::defaultPort(secure)), url->path, secure};
}

Result<RoomAddress, std::string> readRoomAddress(std::string_view text, const ServerAddress& usualServer) {
  text = text.substr(0, text.find('#'));  // A token must not be quoted in an error.
  if (const auto code = protocol::RoomCode::parse(trim(text))) return RoomAddress{usualServer, *code};

  auto server = readServerAddress(text);
  if (!server) return server.error();
  // A workshop's page, a projector's and the socket name the room as well as an invitation does.
  constexpr auto routes = spelled("r", "w", "p", "ws");
  const auto parts = split(server->basePath, "/");
  const std::string_view route = parts.size() > 2 ? parts[parts.size() - 2] : "";
  const bool namesRoom = std::find(routes.begin(), routes.end(), route) != routes.end();
  const auto code = namesRoom ? protocol::RoomCode::parse(parts.back()) : std::nullopt;
  if (!code) {
    return say("http.address.notARoom", {{"address", quote(text)}, {"length", protocol::RoomCode::length}});
  }
  server->basePath.resize(server->basePath.size() - route.size() - parts.back().size() - 2);
  return RoomAddress{*server, *code};
}

Result<LinkSecret, std::string> readLinkSecret(std::string_view link) {
  std::string fragment(link.substr(std::min(link.find('#'), link.size())));
  // A link copied from two rows of a terminal has a line break in it.
  std::erase_if(fragment, [](unsigned char letter) { return letter <= ' '; });
  LinkSecret secret;
  for (const std::string_view part : split(fragment, "#&")) {
    const auto equals = part.find('=');
    const std::string_view kind = part.substr(0, equals);
    if (equals == nowhere || (kind != "host" && kind != "seat")) continue;
    if (equals + 1 == part.size()) return say("http.address.cutShort", {{"field", kind}});
    (kind == "host" ? secret.hostToken : secret.seatToken) = printable(part.substr(equals + 1));
  }
  return secret;
}

}  // namespace tileturn::client

#include "client/core/address.hpp"

#include <algorithm>
#include <fmt/core.h>

#include "common/base/text.hpp"
#include "common/base/whole_number.hpp"

namespace tileturn::client {
namespace {

constexpr auto nowhere = std::string_view::npos;
constexpr int highestPort = 65'535;

// Anything else would have to be escaped to go in a request.
bool isPlain(std::string_view text) {
  return std::all_of(text.begin(), text.end(), [](char letter) { return letter > ' ' && letter <= '~'; });
}

Result<ServerAddress, std::string> readAuthority(std::string_view text, bool secure) {
  if (text.find('@') != nowhere) return std::string("it cannot hold a user name or password");
  const bool bracketed = text.starts_with('[');
  const auto hostEnd = text.find(bracketed ? ']' : ':');
  if (bracketed ? hostEnd == nowhere : hostEnd != text.rfind(':')) {
    return std::string("an IPv6 address goes in brackets, as in http://[::1]:8080");
  }
  ServerAddress server{.host = lowerCase(bracketed ? text.substr(1, hostEnd - 1) : text.substr(0, hostEnd)),
                       .port = ServerAddress::defaultPort(secure),
                       .secure = secure};
  if (server.host.empty()) return std::string("it names no host");

  text.remove_prefix(bracketed ? hostEnd + 1 : server.host.size());
  if (text.empty()) return server;
  const auto port = text.starts_with(':') ? readWholeNumber(text.substr(1), 1, highestPort) : std::nullopt;
  if (!port) return fmt::format("the port must be a number from 1 to {}", highestPort);
  server.port = *port;
  return server;
}

Result<ServerAddress, std::string> readUrl(std::string_view text) {
  text = text.substr(0, text.find_first_of("?#"));
  if (!isPlain(text)) return std::string("it has a space or a character that is not ASCII");
  bool secure = false;
  if (const auto schemeEnd = text.find("://"); schemeEnd != nowhere) {
    const std::string scheme = lowerCase(text.substr(0, schemeEnd));
    secure = scheme == "https" || scheme == "wss";
    if (!secure && scheme != "http" && scheme != "ws")
      return std::string("it must start with http:// or https://");
    text.remove_prefix(schemeEnd + 3);
  }
  while (text.ends_with('/')) text.remove_suffix(1);
  const auto pathStart = std::min(text.find('/'), text.size());
  auto server = readAuthority(text.substr(0, pathStart), secure);
  if (server) server->basePath = text.substr(pathStart);
  return server;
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
  auto server = readUrl(trim(text));
  if (!server) return fmt::format("Cannot use the address {}: {}.", quote(text), server.error());
  return server;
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
    return fmt::format(
        "{} is not a room. Give its invitation, which ends in /r/CODE, or its code of {} characters.",
        quote(text), protocol::RoomCode::length);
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
    if (equals + 1 == part.size())
      return fmt::format("The {0} link is cut short: nothing follows {0}=.", kind);
    (kind == "host" ? secret.hostToken : secret.seatToken) = printable(part.substr(equals + 1));
  }
  return secret;
}

}  // namespace tileturn::client

#include "client/core/address.hpp"
#include "client/terminal/commands/commands.hpp"
#include "client/terminal/lettering.hpp"
#include "server/net/admission/origin.hpp"
#include "server/net/ip_address.hpp"
#include "server/net/page.hpp"
#include "server/room/decide.hpp"
#include "tests/fuzz/target.hpp"

namespace tileturn::fuzz {
namespace {

void asTyped(std::string_view line) {
  if (const auto request = client::readRequest(line); !request) requireFitToShow(request.error());
  client::wantsAnotherRow(line);
  require(client::columnsOf(client::cutTo(9, client::spelledForGrid(client::Charset::utf8, line))) <= 9);

  room::Room room;
  room.game.round.board = Board(4);
  const room::Decision answer =
      room::decideCommand({room, room::Presence({}), {}}, {1, protocol::Ask{std::string(line)}});
  if (const auto* refusal = std::get_if<protocol::Refusal>(&answer)) requireFitToShow(say(refusal->message));
}

void asAddress(std::string_view text) {
  const auto room = client::readRoomAddress(text, {"usual"});
  if (!room) return requireFitToShow(room.error());
  require(client::readRoomAddress(room->invitation(), {})->server == room->server);
  if (const auto secret = client::readLinkSecret(text); !secret) requireFitToShow(secret.error());
}

void asHeaders(const std::string& text) {
  const net::IpAddress stranger = net::IpAddress::parse("203.0.113.7").value();
  const std::vector proxies{net::IpRange::parse("10.0.0.0/8").value()};
  require(net::senderOf(stranger, text, proxies) == stranger);
  require(net::senderOf(proxies.front().start, text + ",203.0.113.7", proxies) == stranger);
  if (const auto range = net::IpRange::parse(text)) require(net::isWithin(range->start, {*range}));

  const net::HttpRequest request{.path = "/" + text,
                                 .query = text,
                                 .host = "tiles.test",
                                 .origin = text,
                                 .referer = text,
                                 .acceptEncoding = text,
                                 .authorization = text};
  if (!net::isFromAnotherSite(request, {}))
    require(text.empty() || lowerCase(text).find("://tiles.test") != std::string::npos);
  require(request.parameter("link").value_or("").size() <= text.size() &&
          request.bearerToken().size() <= text.size());
  net::pageResponse(request);
}

}  // namespace

// Typed commands and questions, addresses and links, and what the server reads from a request's head.
void lines(std::string_view bytes) {
  asTyped(bytes);
  asAddress(bytes);
  asHeaders(std::string(bytes));
}

}  // namespace tileturn::fuzz

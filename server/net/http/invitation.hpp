#pragma once

#include <optional>
#include <string>

#include "protocol/http_bodies.hpp"
#include "protocol/room_code.hpp"
#include "server/net/http/messages.hpp"

namespace tileturn::net {

// How other people get to this server. The addresses have no final slash.
struct Reachability {
  std::optional<std::string> publicUrl;
  std::optional<std::string> localNetworkUrl;  // Where it listens on the local network, if it does.
  bool loopbackOnly = false;
};

// What a link to share begins with, when the address that the asker used would not do for others.
protocol::ServerAddress addressToShare(const Reachability& reach, const HttpRequest& request);

// The request's `link`, or a POST's body, as an SVG. It must be this room's invitation: the server is no
// general QR service.
HttpResponse qrResponse(const HttpRequest& request, const protocol::RoomCode& code);

}  // namespace tileturn::net

#pragma once

#include <functional>

#include "server/net/cluster/relays.hpp"
#include "server/net/sockets/web_socket.hpp"

namespace tileturn::net {

struct HttpHandlers {
  std::function<std::optional<protocol::Refusal>(HttpRequest&, ConnectionSlot&, bool opensSocket)> screen;
  std::function<void(const HttpRequest&, const Respond&)> request;
  std::function<void(Socket, Handshake)> upgrade;  // For /ws/CODE.
  Relays* relays = nullptr;                        // In a cluster.
};

// Serves requests until the connection ends or becomes a WebSocket. The handlers must outlive it.
void serveHttp(Socket socket, ConnectionSlot slot, const HttpHandlers& handlers);

}  // namespace tileturn::net

#pragma once

#include <functional>

#include "server/net/router.hpp"
#include "server/net/web_socket.hpp"

namespace tileturn::net {

struct HttpHandlers {
  std::function<std::optional<protocol::Refusal>(HttpRequest&, Ticket&, bool opensSocket)> screen;
  std::function<void(const HttpRequest&, const Respond&)> request;
  std::function<void(Socket, Handshake)> upgrade;  // For /ws/CODE.
  Router* router = nullptr;                        // In a cluster.
};

// Serves requests until the connection ends or becomes a WebSocket. The handlers must outlive it.
void serveHttp(Socket socket, Ticket ticket, const HttpHandlers& handlers);

}  // namespace tileturn::net

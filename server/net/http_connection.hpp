#pragma once

#include <functional>

#include "server/net/http.hpp"
#include "server/net/web_socket.hpp"

namespace tileturn::net {

struct HttpHandlers {
  std::function<void(const HttpRequest&, const Respond&)> request;
  std::function<void(Socket, Handshake)> upgrade;  // For /ws/CODE.
};

// Serves requests until the connection ends or becomes a WebSocket. The handlers must outlive it.
void serveHttp(Socket socket, const HttpHandlers& handlers);

}  // namespace tileturn::net

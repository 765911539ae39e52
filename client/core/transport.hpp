#pragma once

#include <memory>
#include <string>

#include "client/core/address.hpp"
#include "client/core/event_loop.hpp"
#include "client/core/link.hpp"

// HTTP and WebSocket. Beast is slow to compile, so all use of it is behind this header.
namespace tileturn::client {

enum class HttpMethod { get, post };

struct HttpAnswer {
  int status = 0;
  std::string body;
};

// Blocks until the answer or a time-out. `path` is below the server's base path.
Result<HttpAnswer, std::string> fetch(const ServerAddress& server, HttpMethod method, const std::string& path,
                                      const std::string& json = "");

// It has no time-outs of its own: the session closes a link that stays silent.
std::unique_ptr<Link> makeWebSocketLink(EventLoop& loop, const RoomAddress& room);

}  // namespace tileturn::client

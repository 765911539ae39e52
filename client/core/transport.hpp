#pragma once

#include <memory>

#include "client/core/address.hpp"
#include "client/core/event_loop.hpp"
#include "client/core/http.hpp"
#include "client/core/link.hpp"

// HTTP and WebSocket. Beast is slow to compile, so all use of it is behind this header.
namespace tileturn::client {

// Blocks until the answer or a time-out.
HttpOutcome fetchNow(const ServerAddress& server, const HttpCall& call);

Fetch makeFetch(EventLoop& loop, const ServerAddress& server);

// It has no time-outs of its own: the session closes a link that stays silent.
std::unique_ptr<Link> makeWebSocketLink(EventLoop& loop, const RoomAddress& room);

}  // namespace tileturn::client

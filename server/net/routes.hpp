#pragma once

#include <functional>

#include "server/engine/live_room.hpp"
#include "server/net/http.hpp"
#include "server/net/invitation.hpp"
#include "server/net/services.hpp"

namespace tileturn::net {

// The HTTP routes of protocol/README.md. Requests come, and responses go, on `loop`.
class Routes {
 public:
  // Reaches the room on its own shard, and answers there.
  using Inspector = std::function<void(const engine::RoomCode&, engine::LiveRoom::Inspected)>;

  Routes(const Services& services, engine::Loop& loop, Reach reach, Inspector inspect)
      : services_(services),
        ports_(services.portsOn(loop)),
        reach_(std::move(reach)),
        inspect_(std::move(inspect)) {}

  void handle(const HttpRequest& request, const Respond& respond) const;

 private:
  void makeRoom(const HttpRequest& request, const Respond& respond) const;
  void lookUpRoom(const HttpRequest& request, const Respond& respond) const;
  void describeRoom(const HttpRequest& request, const engine::RoomCode& code, const protocol::State& state,
                    const Respond& respond) const;
  void downloadLog(const HttpRequest& request, const engine::RoomCode& code, const Respond& respond) const;
  HttpResponse health() const;

  const Services& services_;
  engine::Ports ports_;
  Reach reach_;
  Inspector inspect_;
};

}  // namespace tileturn::net

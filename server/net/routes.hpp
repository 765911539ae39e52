#pragma once

#include "server/net/room_routes.hpp"
#include "server/net/services.hpp"

namespace tileturn::net {

// The HTTP routes of protocol/README.md. Requests come, and responses go, on `loop`.
class Routes {
 public:
  Routes(const Services& services, engine::Loop& loop, const RoomRoutes& rooms)
      : services_(services), ports_(services.portsOn(loop)), rooms_(rooms) {}

  void handle(const HttpRequest& request, const Respond& respond) const;

 private:
  void makeRoom(const HttpRequest& request, const Respond& respond) const;
  void makeWorkshop(const HttpRequest& request, const Respond& respond) const;
  void makePuzzle(const HttpRequest& request, const Respond& respond) const;
  HttpResponse health() const;

  const Services& services_;
  engine::Ports ports_;
  const RoomRoutes& rooms_;
};

}  // namespace tileturn::net

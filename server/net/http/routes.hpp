#pragma once

#include <filesystem>

#include "server/engine/requests/creation.hpp"
#include "server/net/http/room_routes.hpp"
#include "server/net/services.hpp"

namespace tileturn::net {

// Who may make rooms, and how many there may be.
struct CreationPolicy {
  std::optional<std::string> password;
  std::int64_t rooms = protocol::limits::storedRooms;
};

// The HTTP routes of protocol/README.md. Requests come, and responses go, on `loop`.
class Routes {
 public:
  Routes(const Services& services, engine::Loop& loop, CreationPolicy creation, engine::Eraser& eraser,
         const RoomRoutes& rooms, std::filesystem::path pageFolder)
      : services_(services),
        ports_(services.portsOn(loop)),
        creation_(std::move(creation)),
        eraser_(eraser),
        rooms_(rooms),
        pageFolder_(std::move(pageFolder)) {}

  void handle(const HttpRequest& request, const Respond& respond) const;

 private:
  using Creation = std::function<void(const engine::RoomMade&, const engine::Asker&)>;

  void makeRoom(const HttpRequest& request, const Respond& respond) const;
  void makeWorkshop(const HttpRequest& request, const Respond& respond) const;
  void makePuzzle(const HttpRequest& request, const Respond& respond) const;
  void create(int rooms, const HttpRequest& request, const Respond& respond, Creation make) const;
  std::optional<protocol::Refusal> objectionToCreating(int count, const HttpRequest& request) const;
  HttpResponse health() const;

  const Services& services_;
  engine::Ports ports_;
  CreationPolicy creation_;
  engine::Eraser& eraser_;
  const RoomRoutes& rooms_;
  std::filesystem::path pageFolder_;
};

}  // namespace tileturn::net

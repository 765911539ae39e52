#pragma once

#include <functional>

#include "server/engine/engine.hpp"
#include "server/net/http.hpp"
#include "server/net/invitation.hpp"

namespace tileturn::net {

// The routes under /api/rooms/CODE and /api/workshops/CODE.
class RoomRoutes {
 public:
  // Runs the task on the room's own shard.
  using Visitor = std::function<void(const engine::RoomCode&, std::function<void(engine::Engine&)>)>;

  RoomRoutes(engine::Ports ports, Reach reach, bool privateLogs, Visitor visit)
      : ports_(ports), reach_(std::move(reach)), privateLogs_(privateLogs), visit_(std::move(visit)) {}

  void handle(const HttpRequest& request, const Respond& respond) const;

 private:
  struct Call {
    HttpRequest request;
    Respond respond;
    engine::RoomCode code;
    engine::Inspection room;
  };

  void inspect(const engine::RoomCode& code, const std::string& token, engine::Inspected done) const;

  void describe(const Call& call) const;
  void drawInvitation(const Call& call) const;
  void showKey(const Call& call) const;
  void downloadLog(const Call& call) const;
  void downloadResults(const Call& call) const;

  engine::Ports ports_;
  Reach reach_;
  bool privateLogs_;
  Visitor visit_;
};

}  // namespace tileturn::net

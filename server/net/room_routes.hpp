#pragma once

#include <functional>

#include "server/engine/engine.hpp"
#include "server/engine/eraser.hpp"
#include "server/engine/reviews.hpp"
#include "server/net/http.hpp"
#include "server/net/invitation.hpp"

namespace tileturn::net {

// The routes under /api/rooms/CODE and /api/workshops/CODE.
class RoomRoutes {
 public:
  // Runs the task on the room's own shard.
  using Dispatch = std::function<void(const engine::RoomCode&, std::function<void(engine::Engine&)>)>;

  RoomRoutes(engine::Ports ports, engine::Reviews& reviews, engine::Eraser& eraser, Reach reach,
             bool privateLogs, Dispatch visit)
      : ports_(ports),
        reviews_(reviews),
        eraser_(eraser),
        reach_(std::move(reach)),
        privateLogs_(privateLogs),
        visit_(std::move(visit)) {}

  void handle(const HttpRequest& request, const Respond& respond) const;

 private:
  struct Call {
    HttpRequest request;
    Respond respond;
    engine::RoomCode code;
    engine::Inspection room;
  };

  void inspect(const engine::RoomCode& code, const std::string& token, engine::Inspected done) const;
  bool mayReadLogs(const Call& call) const;
  void withReview(const Call& call, std::function<HttpResponse(const protocol::Review&)> use) const;

  void describe(const Call& call) const;
  void erase(const Call& call) const;
  void drawInvitation(const Call& call) const;
  void showKey(const Call& call) const;
  void downloadLog(const Call& call) const;
  void review(const Call& call) const;
  void answerQuestion(const Call& call) const;
  void downloadResults(const Call& call) const;

  engine::Ports ports_;
  engine::Reviews& reviews_;
  engine::Eraser& eraser_;
  Reach reach_;
  bool privateLogs_;
  Dispatch visit_;
};

}  // namespace tileturn::net

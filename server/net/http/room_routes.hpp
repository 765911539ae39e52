#pragma once

#include <functional>
#include <map>

#include "server/engine/keeping/eraser.hpp"
#include "server/engine/requests/reviews.hpp"
#include "server/net/http/invitation.hpp"
#include "server/net/http/messages.hpp"

namespace tileturn::net {

// The routes under /api/rooms/CODE and /api/workshops/CODE.
class RoomRoutes {
 public:
  // `background` is for work that would hold up other requests.
  RoomRoutes(engine::Ports ports, engine::Loop& background, engine::Reviews& reviews, engine::Eraser& eraser,
             Reachability reach, bool privateLogs, engine::Dispatch dispatch)
      : ports_(ports),
        background_(background),
        reviews_(reviews),
        eraser_(eraser),
        reach_(std::move(reach)),
        privateLogs_(privateLogs),
        dispatch_(std::move(dispatch)) {}

  void handle(const HttpRequest& request, const Respond& respond) const;
  const Reachability& reach() const { return reach_; }

 private:
  struct Call {
    HttpRequest request;
    Respond respond;
    engine::RoomCode code;
    engine::Inspection room;
  };

  using ReviewUse = std::function<void(const std::shared_ptr<const protocol::Review>&)>;

  std::optional<HttpResponse> objectionToReading(const Call& call) const;
  std::optional<protocol::Refusal> spendOnReading(const Call& call) const;
  void withReview(const Call& call, ReviewUse use) const;

  void commandAsHost(const Call& call, const protocol::Action& action) const;

  void describe(const Call& call) const;
  void adjust(const Call& call) const;
  void erase(const Call& call) const;
  void drawInvitation(const Call& call) const;
  void showKey(const Call& call) const;
  void putPhoto(const Call& call) const;
  void showPhoto(const Call& call) const;
  void downloadLog(const Call& call) const;
  void review(const Call& call) const;
  void answerQuestion(const Call& call) const;
  void downloadResults(const Call& call) const;
  void downloadPeople(const Call& call) const;

  engine::Ports ports_;
  engine::Loop& background_;
  engine::Reviews& reviews_;
  engine::Eraser& eraser_;
  Reachability reach_;
  bool privateLogs_;
  engine::Dispatch dispatch_;
  mutable std::map<std::pair<std::string, engine::Access>, engine::RateLimit> reserves_;
};

}  // namespace tileturn::net

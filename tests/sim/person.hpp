#pragma once

#include "client/core/session.hpp"
#include "tests/sim/wire.hpp"

namespace tileturn::sim {

// Someone at the real client core, who starts it again whenever it gives up.
class Person {
 public:
  Person(Site& site, protocol::Join join);

  void tick();

  // Anything at all, allowed or not, without waiting for earlier answers.
  void actOnAWhim();

  // The next thing that brings the round to its end.
  void helpToFinish();

  // Online, with every command answered and nothing on its way.
  bool isAtRest() const {
    return session_ && session_->isOnline() && session_->isSettled() && wire_.isQuiet();
  }
  const client::Mirror& mirror() const { return session_->mirror().value(); }

  bool knowsRoomIsGone() const { return knowsRoomIsGone_; }

 private:
  protocol::Action playersWhim();
  void hostsWhim();

  Site& site_;
  World& world_;
  protocol::Join join_;
  Wire wire_;
  std::optional<client::Session> session_;
  bool knowsRoomIsGone_ = false;
  bool hasBeenAtATable_ = false;
};

}  // namespace tileturn::sim

#pragma once

#include "client/terminal/commands/commands.hpp"
#include "client/terminal/copy.hpp"

namespace tileturn::client {

// What this member alone sees in place of the real board: a copy to try moves on, or an earlier position.
// While it is open no slide is real, and a change of turn never closes it.
class PrivateBoard {
 public:
  struct Effect {
    std::string news;
    bool changesBoard = false;
    std::optional<Request> forServer;
  };
  using Taken = Result<Effect, std::string>;

  // A request that is no concern of this board's comes back for the server.
  Taken take(const Request& request, const Mirror& room);

  // To be called after the room has changed. Gives news, if there is any.
  std::string keepUpWith(const Mirror& room);

  // For showing a plan a move at a time.
  void showStep(int step) { copy_->goTo(step); }

  bool isOpen() const { return isOnCopy_ || pastStep_; }
  const Copy* copy() const { return isOnCopy_ ? &*copy_ : nullptr; }
  std::optional<int> pastStep() const { return pastStep_; }  // The moves made on the position looked back at.

  // These two are for while it is open.
  Board board(const Mirror& room) const;
  std::string caption(const Mirror& room) const;

 private:
  static constexpr int longestRoute = 200;

  Taken use(const CopyRequest& request, const Mirror& room);
  Taken tryOut(const Tiles& tiles, const Mirror& room);
  Taken see(const std::string& who, const Mirror& room);
  Taken offer() const;
  Taken follow(const FollowRequest& request, const Mirror& room) const;
  Taken slide(const protocol::Slide& slide, const Mirror& room);
  Taken step(const StepRequest& request, const Mirror& room);
  Taken act(const Request& request, const Mirror& room);
  Effect open(Copy copy);
  void close();

  std::optional<Copy> copy_;  // It is kept while closed, so that a glance at the real board loses nothing.
  bool isOnCopy_ = false;
  std::optional<int> pastStep_;
  int round_ = 0;
  bool hadEnded_ = false;
};

}  // namespace tileturn::client

#pragma once

#include "client/core/session.hpp"
#include "client/terminal/commands/commands.hpp"

namespace tileturn::client {

struct Exit {
  static constexpr int failed = 1;
  static constexpr int badUsage = 2;
  static constexpr int interrupted = 130;

  static Exit failure(std::string message) { return {failed, std::move(message)}; }

  int status = 0;
  std::string message;  // For stderr, once the terminal is back to normal.
};

// Nobody but the host can sit down in a locked room.
inline bool isSeatIrreplaceable(const Mirror& room) {
  return room.isSeated() && room.state().locked && !room.isHost();
}

// Sends requests to the server, and ends the visit.
class Controls {
 public:
  static constexpr protocol::Seconds timeToLeave{3};

  Controls(Session& session, std::string name) : session_(session), name_(std::move(name)) {}

  // Requests go one at a time, so that each is meant for the board that the last one left.
  bool isReady() const;

  // A slide need not wait behind slides whose outcome is known.
  bool isReadyFor(const Request& request) const;

  // Gives the reason if nothing could be sent.
  std::optional<std::string> send(const Request& request);

  // Frees the seat, even one that is still on its way, so that the others do not wait for it. It keeps one
  // that could not be taken again.
  void quit(int status = 0);

  // Ends at once, and leaves the seat as it is.
  void end(Exit exit);

  bool isEnding() const { return exit_.has_value(); }

  // Carries a quit forward, so it is to be called after anything has happened.
  std::optional<Exit> exit();

 private:
  void leaveOnceSeatIsKnown();
  std::string ownName() const;

  Session& session_;
  std::string name_;
  std::optional<Exit> exit_;
  Instant exitBy_;
  bool hasYetToLeave_ = false;
};

}  // namespace tileturn::client

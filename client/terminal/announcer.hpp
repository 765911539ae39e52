#pragma once

#include <ostream>
#include <string>
#include <string_view>

#include "client/terminal/lettering.hpp"
#include "client/terminal/summary.hpp"

namespace tileturn::client {

// Line mode's output: whole sentences, each said once, for reading or for hearing.
class Announcer {
 public:
  Announcer(std::ostream& output, Charset charset) : output_(output), charset_(charset) {}

  void say(std::string_view line);

  void sayArrival(const Mirror& room, const Invitation& invitation, Instant now);

  // The events, then whatever else differs from what was last said.
  void sayChanges(const Mirror& room, const protocol::Events& events, Instant now);

  void sayBoard(const protocol::State& state);
  void sayStatus(const Mirror& room, Instant now);

 private:
  void sayPlayers(const Mirror& room);
  void sayPresence(const protocol::State& state);
  void sayStanding(const Mirror& room, Instant now);
  void sayResult(const Mirror& room);

  std::ostream& output_;
  Charset charset_;
  protocol::State said_;
  std::string saidHeadline_;
};

}  // namespace tileturn::client

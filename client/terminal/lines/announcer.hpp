#pragma once

#include <ostream>

#include "client/terminal/lettering.hpp"
#include "client/terminal/wording/reports.hpp"

namespace tileturn::client {

// Line mode's output: whole sentences, each said once, for reading or for hearing.
class Announcer {
 public:
  Announcer(std::ostream& output, Charset charset) : output_(output), charset_(charset) {}

  // An empty line is left out.
  void announce(std::string_view line);
  void announce(const Report& report);

  void ring() { output_ << '\a' << std::flush; }

  // While a private board is in use, the real one's moves are told but it is not printed.
  void hideRealBoard(bool hidden) { isRealBoardHidden_ = hidden; }
  void showPrivate(const Report& report, const Mirror& room, bool isCopy);
  void sayWaysOn(const Mirror& room);  // From the review of this round.
  void sayRealBoard(const Mirror& room, Instant now);

  void sayArrival(const Mirror& room, const Invitation& invitation, Instant now);
  void sayNewTable(const Mirror& room, Instant now);

  // The events, then whatever else differs from what was last said.
  void sayChanges(const Mirror& room, const protocol::Events& events, Instant now);

 private:
  void sayBoard(const Board& board, std::string_view label = "");
  void sayPlans(const Mirror& room, const protocol::Events& events);
  void sayTurnsHelp(const Mirror& room);
  void sayPresence(const Mirror& room);
  void saySettings(const protocol::State& state);
  void sayTables(const Mirror& room);
  void sayStanding(const Mirror& room, Instant now);
  void sayResult(const Mirror& room);

  std::ostream& output_;
  Charset charset_;
  protocol::State said_;
  std::string saidHeadline_;
  std::string saidRace_;
  std::string saidOffer_;
  std::string saidPrivateOffer_;
  bool isRealBoardHidden_ = false;
  bool hadTurn_ = false;
  std::map<int, WatchedTable> saidTables_;
};

}  // namespace tileturn::client

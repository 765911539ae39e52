#pragma once

#include <optional>
#include <vector>

#include "server/room/workshop/placement.hpp"

namespace tileturn::room {

// A workshop's own room, which holds the puzzle and the clock, together with its tables. Its decisions give
// events for several rooms at once.
class Workshop {
 public:
  Workshop(const Room& own, Tables tables) : own_(own), tables_(std::move(tables)) {}

  const Tables& tables() const { return tables_; }

  // For a command sent to the workshop, or at one of its tables.
  Decision decide(Request request, const protocol::Command& command) const;

  void add(WorkshopTable table) { tables_.push_back(std::move(table)); }

  // What the workshop's own round has brought about at its tables.
  std::map<int, Events> dueAtTables() const;

  int seatsToBeHad(Instant now) const;
  bool isAnyonePlaying() const;

  // Names the first table that is damaged, if there is one.
  std::optional<Refusal> damage() const;

 private:
  Decision decideForAll(const Request& request, const protocol::Action& action) const;
  Decision withClassRearranged(Decision decision, const Request& request,
                               const protocol::Action& action) const;
  Decision decideForOne(const Request& request, int number, const protocol::Action& action) const;
  Decision decideAtTable(const Request& request, const WorkshopTable& table,
                         const WorkshopRound& fromWorkshop, const protocol::Action& action) const;
  Decision withRenameSpread(Decision decision, const Room& table) const;
  Result<const WorkshopTable*, Refusal> tableNumbered(int number) const;
  std::vector<Board> startsMet(bool forOneTable) const;
  bool isPuzzleInPlay() const;

  const Room& own_;
  Tables tables_;
};

// What a workshop's host may send to one of its tables.
CommandSet permittedAtTable(const Room& table, const Presence& presence, Instant now);

// What may be sent to the workshop itself, given all that its tables would take between them.
CommandSet permittedAtWorkshop(const Request& request, const CommandSet& atAnyTable);

}  // namespace tileturn::room

#pragma once

#include <string_view>

#include "server/room/decide.hpp"

// One decision per command, and what they share. Only decide.cpp calls them.
namespace tileturn::room {

// move_commands.cpp
Decision decide(const Request& request, const protocol::Slide& slide);
Decision decide(const Request& request, const protocol::Undo& undo);
Decision decide(const Request& request, const protocol::Hint& hint);
Decision decide(const Request& request, const protocol::Pass& pass);
Decision decide(const Request& request, const protocol::Suggest& suggest);

// seat_commands.cpp
Decision decide(const Request& request, const protocol::Sit& sit);
Decision decide(const Request& request, const protocol::Leave& leave);
Decision decide(const Request& request, const protocol::Rename& rename);
Decision decide(const Request& request, const protocol::AddSeat& addSeat);
Decision decide(const Request& request, const protocol::Remove& remove);
Decision decide(const Request& request, const protocol::Skip& skip);

// round_commands.cpp
Decision decide(const Request& request, const protocol::Start& start);
Decision decide(const Request& request, const protocol::Pause& pause);
Decision decide(const Request& request, const protocol::Resume& resume);
Decision decide(const Request& request, const protocol::Stop& stop);
Decision decide(const Request& request, const protocol::Extend& extend);
Decision decide(const Request& request, const protocol::NewPuzzle& newPuzzle);
Decision decide(const Request& request, const protocol::Key& key);

template <typename... Happened>
Accepted accept(Happened... events) {
  Accepted accepted;
  (accepted.events.emplace_back(std::move(events)), ...);
  return accepted;
}

// `deed` completes "Only the host can …".
Refusal onlyTheHostCan(std::string_view deed);

// Says what the phase is.
Refusal wrongPhase(const Round& round);

// The solver's answer, if it has come and was to this very question.
template <typename Expected>
const Expected* answerTo(const Question& question, const Request& request) {
  const Consultation* asked = request.consultation;
  if (asked == nullptr || !asked->answer || asked->question != question) return nullptr;
  return std::get_if<Expected>(&*asked->answer);
}

}  // namespace tileturn::room

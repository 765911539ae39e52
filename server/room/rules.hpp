#pragma once

#include "server/room/decide.hpp"

// What each command decides, once permissions.cpp has let it by, and what each event does to a room. Only the
// rules' own sources include this.
namespace tileturn::room {

// Any of those below, held to the permissions and to the room's limits.
Decision decideAction(const Request& request, const protocol::Action& action);

// round/moves.cpp
Decision decide(const Request& request, const protocol::Slide& slide);
Decision decide(const Request& request, const protocol::Undo& undo);
Decision decide(const Request& request, const protocol::Hint& hint);
Decision decide(const Request& request, const protocol::Coach& coach);
Decision decide(const Request& request, const protocol::Pass& pass);

// The tiles that go when that one is pushed, if the mover could push it.
Result<Tiles, Refusal> tilesPushedWith(const Game& game, Tile tile);

// round/voices.cpp
Decision decide(const Request& request, const protocol::Suggest& suggest);
Decision decide(const Request& request, const protocol::Point& point);
Decision decide(const Request& request, const protocol::React& react);
Decision decide(const Request& request, const protocol::Vote& vote);

// seats/commands.cpp
Decision decide(const Request& request, const protocol::Sit& sit);
Decision decide(const Request& request, const protocol::Leave& leave);
Decision decide(const Request& request, const protocol::Rename& rename);
Decision decide(const Request& request, const protocol::AddSeat& addSeat);
Decision decide(const Request& request, const protocol::Remove& remove);
Decision decide(const Request& request, const protocol::Reorder& reorder);
Decision decide(const Request& request, const protocol::Lock& lock);
Decision decide(const Request& request, const protocol::SeatLink& link);
Decision decide(const Request& request, const protocol::WatchLink& link);
Decision decide(const Request& request, const protocol::Skip& skip);

// round/phases.cpp
Decision decide(const Request& request, const protocol::Start& start);
Decision decide(const Request& request, const protocol::Pause& pause);
Decision decide(const Request& request, const protocol::Resume& resume);
Decision decide(const Request& request, const protocol::Stop& stop);
Decision decide(const Request& request, const protocol::Extend& extend);
Decision decide(const Request& request, const protocol::Limit& limit);

// round/dealing.cpp
Decision decide(const Request& request, const protocol::NewPuzzle& newPuzzle);
Decision decide(const Request& request, const protocol::Adjust& adjust);

// review/questions.cpp
Decision decide(const Request& request, const protocol::Ask& ask);

// round/walk.cpp
Decision decide(const Request& request, const protocol::Preview& preview);
Decision decide(const Request& request, const protocol::Key& key);
Decision decide(const Request& request, const protocol::Reveal& reveal);
Decision decide(const Request& request, const protocol::Walk& walk);
Decision decide(const Request& request, const protocol::CloseWalk& close);

// workshop/commands.cpp
Decision decide(const Request& request, const protocol::Help& help);
Decision decide(const Request& request, const protocol::MoveSeat& move);
Decision decide(const Request& request, const protocol::ShowTables& show);
Decision decide(const Request& request, const protocol::AddTables& add);
Decision decide(const Request& request, const protocol::Mix& mix);

template <typename... Happened>
Accepted accept(Happened... events) {
  Accepted accepted;
  (accepted.events.emplace_back(std::move(events)), ...);
  return accepted;
}

inline Accepted replyWith(protocol::Reply reply, Events events = {}) {
  return {std::move(events), std::move(reply)};
}

// Null unless the command is a workshop's to all its tables.
inline const WorkshopRound* workshopRoundForAll(const Request& request) {
  return request.fromWorkshop != nullptr && request.fromWorkshop->toAll ? request.fromWorkshop : nullptr;
}

std::optional<Refusal> objectionToId(const Room& room, const Actor& actor, CommandId id);
Refusal noSuchSeat(const MemberId& player);

// The answer, if it has come and was to this very question.
template <typename Expected>
const Expected* answerTo(const Question& question, const Request& request) {
  for (const Consultation& asked : request.consultations) {
    if (asked.answer && asked.question == question) return std::get_if<Expected>(&*asked.answer);
  }
  return nullptr;
}

class Applier {
 public:
  Applier(Room& room, Instant at, protocol::Events& told)
      : game_(room.game), round_(room.game.round), secrets_(room.secrets), at_(at), told_(told) {}

  // seats/commands.cpp: who is in the room, and whose turn it is.
  void operator()(const RoomCreated& event);
  void operator()(const RoomRenewed& /*event*/) {}
  void operator()(const MemberAdded& event);
  void operator()(const TokenIssued& event);
  void operator()(const LastIdBrought& event);
  void operator()(const MemberRenamed& event);
  void operator()(const SeatTaken& event);
  void operator()(const SeatFreed& event);
  void operator()(const SeatsReordered& event);
  void operator()(const LockSet& event);
  void operator()(const WatchCodeIssued& event);
  void operator()(const PassedOverSet& event);
  void operator()(const TurnGiven& event);

  // workshop/commands.cpp: a workshop and its tables.
  void operator()(const WorkshopFounded& event);
  void operator()(const TablesAdded& event);
  void operator()(const TablePlaced& event);
  void operator()(const TablesShown& event);
  void operator()(const HelpSet& event);

  // round/dealing.cpp: the puzzle and the settings.
  void operator()(const PuzzleDealt& event);
  void operator()(const SeriesPrepared& event);
  void operator()(const SettingsAdjusted& event);
  void operator()(const PhotoPut& event);

  // round/phases.cpp: a round's phases and its clock.
  void operator()(const RoundStarted& event);
  void operator()(const RoundPaused& event);
  void operator()(const RoundResumed& event);
  void operator()(const LimitSet& event);
  void operator()(const ClockShared& event);
  void operator()(const ClockSet& event);
  void operator()(const LimitExtended& event);
  void operator()(const RoundEnded& event);

  // round/walk.cpp: the key and the walk-through.
  void operator()(const KeyFound& event);
  void operator()(const KeySeen& event);
  void operator()(const WalkOpened& event);
  void operator()(const WalkStepped& event);
  void operator()(const WalkClosed& event);

  // round/moves.cpp: what happens on the board.
  void operator()(const TilesMoved& event);
  void operator()(const Coached& event);
  void operator()(const RoutePlanned& event);

  // round/voices.cpp: what the others have to say.
  void operator()(const TileSuggested& event);
  void operator()(const PlanOffered& event);

 private:
  using PhaseEvent = protocol::PhaseEvent;
  using PlayerEvent = protocol::PlayerEvent;

  void tell(protocol::Event event) {
    round_.log.push_back(event);
    told_.push_back(std::move(event));
  }

  void announceTurn(const MemberId& mover, TurnReason reason);
  void offer(const protocol::Suggestion& suggestion, Plans::Kind kind);
  void enrolSeated();
  void play();
  void discloseBounds();
  void followHintRoute(Tile tile);
  void count(const TilesMoved& event);
  void credit(const MemberId& player, int moves, int hints);

  Game& game_;
  Round& round_;
  Secrets& secrets_;
  Instant at_;
  protocol::Events& told_;
};

}  // namespace tileturn::room

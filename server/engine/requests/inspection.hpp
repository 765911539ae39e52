#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "server/engine/members/tokens.hpp"
#include "server/engine/rooms/live_room.hpp"

// What is asked of a room without joining it. Each answers once all that it shows is stored, on any thread.
namespace tileturn::engine {

template <typename Value>
using Told = std::function<void(Result<Value, Refusal>)>;

// Visits a room on whichever loop runs it.
using Dispatch = std::function<void(const RoomCode&, std::function<void(Result<LiveRoom*, Refusal>)>)>;

// Calls `ask(room, answer)` there, and `done` back on `loop`.
template <typename Value, typename Ask>
void askRoom(const Dispatch& dispatch, Loop& loop, const RoomCode& code, const Ask& ask, Told<Value> done) {
  dispatch(code,
           [ask, answer = Told<Value>(loop.bind(std::move(done)))](const Result<LiveRoom*, Refusal>& room) {
             room ? ask(**room, answer) : answer(room.error());
           });
}

// What the holder of a token may know of a room.
struct Inspection {
  RoomCode group;  // To someone with a watch code, that.
  RoomCode room;   // Never to be shown.
  protocol::State state;
  protocol::Names names;  // Of every round.
  Access access = Access::none;
  int seatsFree = 0;
  std::optional<int> lastRoundPlayed;  // Before the present one.
  std::optional<Board> start;          // These two are for the host alone.
  std::optional<protocol::Hosting> hosting;
};
void inspect(LiveRoom& room, const RoomCode& askedBy, const std::string& token, Told<Inspection> done);

// These are for a caller who has been found to be the host. The first two are for a workshop.
void gatherResults(LiveRoom& workshop, Told<std::vector<protocol::TableResults>> done);
void gatherPeople(LiveRoom& workshop, Told<protocol::PeopleResults> done);
void commandAsHost(LiveRoom& room, const protocol::Action& action, Told<protocol::Reply> done);

// What a group is to a server that is full.
enum class Worth {
  keeping,
  inUse,      // For now.
  makingWay,  // Nobody ever joined it, or it is a solo game that has been left.
};
void weigh(LiveRoom& room, const Told<Worth>& done);

}  // namespace tileturn::engine

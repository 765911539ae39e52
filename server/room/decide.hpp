#pragma once

#include <optional>
#include <variant>

#include "server/room/presence.hpp"
#include "server/room/room.hpp"

// The rules: what a join or a command does to a room. Nothing here changes it.
namespace tileturn::room {

// The rules have no solver. When they need one they ask, and are called again with the answer.
struct RouteQuestion {
  Board board;
  protocol::Version version = 0;  // Keeps a hint from outliving a slide and its undo.
  bool operator==(const RouteQuestion&) const = default;
};
using Question = std::variant<RouteQuestion, Setup>;
using Answer = std::variant<Route, Puzzle>;

struct Consultation {
  Question question;
  std::optional<Answer> answer;  // Empty while the solver is at work.
};

struct Request {
  const Room& room;
  const Presence& presence;
  const Actor& actor;
  Instant now;
  const Consultation* consultation = nullptr;  // What this same command asked before, if anything.
};

struct Accepted {
  Events events;
  bool answeredByReply = false;  // Otherwise the update that the events cause is the answer.
  std::optional<protocol::AnswerKey> key;
};

using Decision = std::variant<Accepted, Refusal, Question>;

Decision decide(const Request& request, const protocol::Command& command);

// The id for a member who joins to play.
MemberId nextPlayerId(const Table& table);

// A returning member or a plain spectator causes no events.
Result<Events, Refusal> decideJoin(const Room& room, const Actor& actor, const protocol::Join& join);

// A new room's first events.
Events foundRoom(const TokenHash& hostTokenHash, const Setup& setup, const Puzzle& puzzle);

}  // namespace tileturn::room

#pragma once

#include <optional>
#include <variant>

#include "server/room/presence.hpp"
#include "server/room/room.hpp"

// The rules: what a join or a command does to a room. Nothing here changes it.
namespace tileturn::room {

// The rules have no solver. When they need one they ask, and are called again with the answer.
struct HintQuestion {
  Board board;
  protocol::Version version = 0;  // Keeps a hint from outliving a slide and its undo.
  std::optional<Route> plan;      // To be replaced only by a shorter route that keeps off `avoided`.
  std::vector<Board> avoided;
  bool operator==(const HintQuestion&) const = default;
};

struct KeyQuestion {
  Board start;
  bool operator==(const KeyQuestion&) const = default;
};

using Question = std::variant<HintQuestion, KeyQuestion, Setup>;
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

// A round that has begun wants its key, if it has none, so that the result can say how short a route there
// was.
std::optional<KeyQuestion> keyWanted(const Room& room);

// The id for a member who joins to play.
MemberId nextPlayerId(const Table& table);

// A returning member or a plain spectator causes no events.
Result<Events, Refusal> decideJoin(const Room& room, const Actor& actor, const protocol::Join& join);

// A new room's first events.
Events foundRoom(const TokenHash& hostTokenHash, const Setup& setup, const Puzzle& puzzle);

}  // namespace tileturn::room

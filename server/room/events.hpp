#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "server/room/setup.hpp"

// What a room's log holds. Events carry outcomes (the board dealt, the tile hinted), so that an old log
// replays the same under a changed shuffler or solver. Their stored form is in server/store.
namespace tileturn::room {

struct RoomCreated {
  TokenHash hostTokenHash;
};

struct MemberAdded {
  MemberId member;
  std::string name;
  TokenHash tokenHash;  // Empty for a seat with no device.
};

struct MemberRenamed {
  MemberId member;
  std::string name;
};

struct SeatTaken {
  MemberId player;
  bool device = true;
};

struct SeatFreed {
  MemberId player;
  bool byHost = false;
};

struct PassedOverSet {
  MemberId player;
  bool passedOver = true;
};

struct TurnGiven {
  MemberId player;
  TurnReason reason = TurnReason::moves;
};

struct PuzzleDealt {
  Setup setup;
  Puzzle puzzle;
};

struct RoundStarted {};
struct RoundPaused {};
struct RoundResumed {};

struct LimitExtended {
  protocol::Seconds seconds{};
};

struct RoundEnded {
  Outcome outcome = Outcome::solved;
};

// One slide, undo or hint: several tiles when it is a line.
struct TilesMoved {
  MoveKind kind = MoveKind::slide;
  Tiles tiles;
  MemberId player;
  std::optional<MemberId> helper;
  int turnSpent = 0;
  bool shortest = false;  // Of a hint's route.
};

struct TileSuggested {
  MemberId player;
  Tile tile = gapTile;
};

// The route that hints now follow. Stored, so that a restart cannot send a run of hints back on itself.
struct RoutePlanned {
  Route route;
};

struct KeyFound {
  Route route;
};

struct KeySeen {
  MemberId player;
};

using Event = std::variant<RoomCreated, MemberAdded, MemberRenamed, SeatTaken, SeatFreed, PassedOverSet,
                           TurnGiven, PuzzleDealt, RoundStarted, RoundPaused, RoundResumed, LimitExtended,
                           RoundEnded, TilesMoved, TileSuggested, RoutePlanned, KeyFound, KeySeen>;
using Events = std::vector<Event>;

// One entry in the log: all that happened at one moment, stored whole or not at all.
struct Record {
  Instant at;
  std::optional<protocol::Cause> cause;
  Events events;
};

}  // namespace tileturn::room

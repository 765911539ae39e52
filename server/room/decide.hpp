#pragma once

#include <map>
#include <optional>
#include <span>
#include <variant>

#include "protocol/room_code.hpp"
#include "server/room/room.hpp"
#include "server/room/round/series.hpp"
#include "server/room/seats/presence.hpp"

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

struct RouteQuestion {
  Board start;
  bool provenOn4x4 = false;  // Even for the hardest boards, which take seconds.
  bool operator==(const RouteQuestion&) const = default;
};

// For the positions that these moves lead through. The answer may stop short, though never before the first.
// On 5×5 it is quick rather than as short as can be.
struct RoutesQuestion {
  Board start;
  Route fromStart;
  Tiles tiles;
  bool operator==(const RoutesQuestion&) const = default;
};
using Routes = std::vector<Route>;

struct DealQuestion {
  Setup setup;
  bool withKey = false;        // Even if that takes a search: a workshop's tables must not each make it.
  std::vector<Board> avoided;  // If it is drawn at random, and there are others to draw.
  bool operator==(const DealQuestion&) const = default;
};

struct CoachQuestion {
  Board board;
  bool operator==(const CoachQuestion&) const = default;
};

struct Coaching {
  Move next;
  std::optional<Move> afterThat;  // Empty if the next solves the board.
};

// Which of these moves are progress, as people see it?
struct ProgressQuestion {
  Board start;
  Tiles tiles;
  bool operator==(const ProgressQuestion&) const = default;
};
using Progress = std::vector<bool>;

// These are for the database, which alone knows what codes are free and what links an operator has made.
struct WatchCodeQuestion {
  std::optional<int> table;
  bool operator==(const WatchCodeQuestion&) const = default;
};

struct TableCodesQuestion {
  int count = 0;
  bool operator==(const TableCodesQuestion&) const = default;
};

struct HostLinkQuestion {
  TokenHash token;
  bool operator==(const HostLinkQuestion&) const = default;
};

using DatabaseQuestion = std::variant<WatchCodeQuestion, TableCodesQuestion, HostLinkQuestion>;
using Codes = std::vector<std::string>;  // None, for a link that is good.

using Question = std::variant<HintQuestion, RouteQuestion, RoutesQuestion, DealQuestion, CoachQuestion,
                              ProgressQuestion, DatabaseQuestion>;
using Answer = std::variant<Route, Routes, Puzzle, Coaching, Progress, Codes>;

struct Consultation {
  Question question;
  std::optional<Answer> answer;  // Empty while the solver is at work.
};

// What a workshop tells a table along with a command.
struct WorkshopRound {
  bool toAll = false;  // Then the workshop's puzzle and key are meant.
  Setup setup;
  Puzzle puzzle;
  int round = 1;
  Phase phase = Phase::lobby;
  protocol::ClockReading clock;
  std::optional<protocol::SeriesPlace> series;
};

struct Token {
  std::string text;
  TokenHash hash;
};

struct Request {
  const Room& room;
  const Presence& presence;
  const Actor& actor;
  Instant now;
  std::span<const Consultation> consultations;  // What this same command has asked before.
  const WorkshopRound* fromWorkshop = nullptr;
  const Token* spareToken = nullptr;  // For a seat link, since the rules have no entropy.
  bool tablesStillPlay = false;       // In a workshop: whether its key would spoil someone's round.
  bool anyonePlays = false;           // In a workshop: at any table, on any puzzle.
  std::span<const Board> avoided;     // In a workshop: starts that would not be new.
};

// All of it is stored, or none.
struct Accepted {
  Events events;
  std::optional<protocol::Reply> reply;    // Without one, the update that the events cause is the answer.
  std::map<int, Events> atTables;          // In a workshop, what happens at other tables, by their numbers.
  std::optional<protocol::Signal> signal;  // These two are never stored.
  std::optional<Tile> vote;
};

using Decision = std::variant<Accepted, Refusal, Question>;

// In a room that is no workshop.
Decision decideCommand(const Request& request, const protocol::Command& command);

// A round that has begun wants its key, if it has none, so that the result can say how short a route there
// was.
std::optional<RouteQuestion> keyWanted(const Room& room);

// A new room's first events.
Events foundRoom(const TokenHash& hostTokenHash, const Preparation& asked, const Puzzle& puzzle);

}  // namespace tileturn::room

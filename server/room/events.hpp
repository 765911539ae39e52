#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "server/room/round/setup.hpp"

// What a room's log holds. Events carry outcomes (the board dealt, the tile hinted), so that an old log
// replays the same under a changed shuffler or solver.
//
// `type` and `store` give an event's stored form, which owes nothing to the wire's. Released names never
// change, nor do the spellings of the enums among them, and a field that is added later is `optional`: every
// later version has to read them.
namespace tileturn::room {

struct RoomCreated {
  static constexpr std::string_view type = "roomCreated";
  TokenHash hostTokenHash;

  static void store(auto& form) { form.required("hostTokenHash", &RoomCreated::hostTokenHash); }
};

// Its host has opened it, which counts as use.
struct RoomRenewed {
  static constexpr std::string_view type = "roomRenewed";
};

// An id that is in use passes to the newcomer, and so does a token that was another member's.
struct MemberAdded {
  static constexpr std::string_view type = "memberAdded";
  MemberId member;
  std::string name;
  TokenHash tokenHash;                // Empty for a seat with no device, or when tokens are issued next.
  std::optional<std::string> person;  // See Member, for this and the next.
  int namesake = 0;

  static void store(auto& form) {
    form.required("member", &MemberAdded::member);
    form.required("name", &MemberAdded::name);
    form.required("tokenHash", &MemberAdded::tokenHash);
    form.optional("person", &MemberAdded::person);
    form.optional("namesake", &MemberAdded::namesake);
  }
};

// A further token for a member: from a seat link, or brought from another table.
struct TokenIssued {
  static constexpr std::string_view type = "tokenIssued";
  MemberId member;
  TokenHash tokenHash;

  static void store(auto& form) {
    form.required("member", &TokenIssued::member);
    form.required("tokenHash", &TokenIssued::tokenHash);
  }
};

// From another table, so that a command sent again is known at this one too.
struct LastIdBrought {
  static constexpr std::string_view type = "lastIdBrought";
  MemberId member;
  CommandId id = 0;

  static void store(auto& form) {
    form.required("member", &LastIdBrought::member);
    form.required("id", &LastIdBrought::id);
  }
};

struct MemberRenamed {
  static constexpr std::string_view type = "memberRenamed";
  MemberId member;
  std::string name;
  bool byHost = false;  // Then only the host can change it.
  int namesake = 0;

  static void store(auto& form) {
    form.required("member", &MemberRenamed::member);
    form.required("name", &MemberRenamed::name);
    form.optional("byHost", &MemberRenamed::byHost);
    form.optional("namesake", &MemberRenamed::namesake);
  }
};

struct SeatTaken {
  static constexpr std::string_view type = "seatTaken";
  MemberId player;
  bool device = true;
  bool byInvitation = false;  // A workshop chose the table, and so may choose again.
  bool hasMoved = false;      // At the table that they come from.

  static void store(auto& form) {
    form.required("player", &SeatTaken::player);
    form.required("device", &SeatTaken::device);
    form.required("byInvitation", &SeatTaken::byInvitation);
    form.optional("hasMoved", &SeatTaken::hasMoved);
  }
};

struct SeatFreed {
  static constexpr std::string_view type = "seatFreed";
  MemberId player;
  bool byHost = false;
  std::optional<std::string> movedTo;  // The code of the player's new table.

  static void store(auto& form) {
    form.required("player", &SeatFreed::player);
    form.required("byHost", &SeatFreed::byHost);
    form.optional("movedTo", &SeatFreed::movedTo);
  }
};

struct SeatsReordered {
  static constexpr std::string_view type = "seatsReordered";
  std::vector<MemberId> players;

  static void store(auto& form) { form.required("players", &SeatsReordered::players); }
};

struct LockSet {
  static constexpr std::string_view type = "lockSet";
  bool locked = true;

  static void store(auto& form) { form.required("locked", &LockSet::locked); }
};

struct PassedOverSet {
  static constexpr std::string_view type = "passedOverSet";
  MemberId player;
  bool passedOver = true;

  static void store(auto& form) {
    form.required("player", &PassedOverSet::player);
    form.required("passedOver", &PassedOverSet::passedOver);
  }
};

struct TurnGiven {
  static constexpr std::string_view type = "turnGiven";
  MemberId player;
  TurnReason reason = TurnReason::moves;

  static void store(auto& form) {
    form.required("player", &TurnGiven::player);
    form.required("reason", &TurnGiven::reason);
  }
};

struct PuzzleDealt {
  static constexpr std::string_view type = "puzzleDealt";
  Setup setup;
  Puzzle puzzle;
  bool replaces = false;             // The puzzle of a round still in the lobby.
  std::optional<int> workshopRound;  // At a table, unless it is dealt to that table alone.
  std::optional<protocol::SeriesPlace> series;

  static void store(auto& form) {
    form.merged(&PuzzleDealt::setup);
    form.merged(&PuzzleDealt::puzzle);
    form.required("replaces", &PuzzleDealt::replaces);
    form.optional("workshopRound", &PuzzleDealt::workshopRound);
    form.optional("series", &PuzzleDealt::series);
  }
};

// It follows the deal of its first round. A workshop's tables do without it.
struct SeriesPrepared {
  static constexpr std::string_view type = "seriesPrepared";
  std::vector<Setup> rounds;

  static void store(auto& form) { form.required("rounds", &SeriesPrepared::rounds); }
};

struct RoundStarted {
  static constexpr std::string_view type = "roundStarted";
};

struct RoundPaused {
  static constexpr std::string_view type = "roundPaused";
};

struct RoundResumed {
  static constexpr std::string_view type = "roundResumed";
};

struct LimitSet {
  static constexpr std::string_view type = "limitSet";
  std::optional<protocol::Seconds> seconds;

  static void store(auto& form) { form.optional("seconds", &LimitSet::seconds); }
};

// For this round alone, the limit is what the workshop has left.
struct ClockShared {
  static constexpr std::string_view type = "clockShared";
  std::optional<Millis> left;

  static void store(auto& form) { form.optional("left", &ClockShared::left); }
};

// The clock of a round that waits for its players: stopped, started, or noted in passing.
struct ClockSet {
  static constexpr std::string_view type = "clockSet";
  Millis elapsed{};
  bool running = false;

  static void store(auto& form) {
    form.required("elapsed", &ClockSet::elapsed);
    form.required("running", &ClockSet::running);
  }
};

struct LimitExtended {
  static constexpr std::string_view type = "limitExtended";
  protocol::Seconds seconds{};

  static void store(auto& form) { form.required("seconds", &LimitExtended::seconds); }
};

struct RoundEnded {
  static constexpr std::string_view type = "roundEnded";
  Outcome outcome = Outcome::solved;

  static void store(auto& form) { form.required("outcome", &RoundEnded::outcome); }
};

// One slide, undo or hint: several tiles when it is a line.
struct TilesMoved {
  static constexpr std::string_view type = "tilesMoved";
  MoveKind kind = MoveKind::slide;
  Tiles tiles;
  MemberId player;
  std::optional<MemberId> helper;
  int turnSpent = 0;
  bool shortest = false;  // Of a hint's route.
  bool coach = false;
  std::optional<Millis> elapsed;  // By a lone player's own stopwatch.

  static void store(auto& form) {
    form.required("kind", &TilesMoved::kind);
    form.required("tiles", &TilesMoved::tiles);
    form.required("player", &TilesMoved::player);
    form.optional("helper", &TilesMoved::helper);
    form.required("turnSpent", &TilesMoved::turnSpent);
    form.required("shortest", &TilesMoved::shortest);
    form.required("coach", &TilesMoved::coach);
    form.optional("elapsed", &TilesMoved::elapsed);
  }
};

// The advice itself follows from the board.
struct Coached {
  static constexpr std::string_view type = "coached";
  std::optional<Move> next;
  std::optional<MemberId> asker;  // Who is charged a hint. Empty after a move that the coach has played.

  static void store(auto& form) {
    form.optional("asker", &Coached::asker);
    form.optional("next", &Coached::next);
  }
};

struct TileSuggested {
  static constexpr std::string_view type = "tileSuggested";
  MemberId player;
  Tile tile = gapTile;

  static void store(auto& form) {
    form.required("player", &TileSuggested::player);
    form.required("tile", &TileSuggested::tile);
  }
};

// With no tiles, it is withdrawn.
struct PlanOffered {
  static constexpr std::string_view type = "planOffered";
  MemberId player;
  Tiles tiles;

  static void store(auto& form) {
    form.required("player", &PlanOffered::player);
    form.required("tiles", &PlanOffered::tiles);
  }
};

struct SettingsAdjusted {
  static constexpr std::string_view type = "settingsAdjusted";
  bool signals = true;
  bool votes = false;
  std::optional<std::string> title;
  std::optional<protocol::Picture> picture;

  static void store(auto& form) {
    form.required("signals", &SettingsAdjusted::signals);
    form.required("votes", &SettingsAdjusted::votes);
    form.optional("title", &SettingsAdjusted::title);
    form.optional("picture", &SettingsAdjusted::picture);
  }
};

// In the log, so that it is backed up, moved and deleted with all the rest.
struct PhotoPut {
  static constexpr std::string_view type = "photoPut";
  std::string digest;
  std::string base64;  // Empty at a table that has its workshop's.

  static void store(auto& form) {
    form.required("digest", &PhotoPut::digest);
    form.optional("base64", &PhotoPut::base64);
  }
};

struct WatchCodeIssued {
  static constexpr std::string_view type = "watchCodeIssued";
  std::string code;

  static void store(auto& form) { form.required("code", &WatchCodeIssued::code); }
};

// The route that hints now follow. Stored, so that a restart cannot send a run of hints back on itself.
struct RoutePlanned {
  static constexpr std::string_view type = "routePlanned";
  Route route;

  static void store(auto& form) { form.required("route", &RoutePlanned::route); }
};

struct KeyFound {
  static constexpr std::string_view type = "keyFound";
  Route route;

  static void store(auto& form) { form.required("route", &KeyFound::route); }
};

struct KeySeen {
  static constexpr std::string_view type = "keySeen";
  MemberId player;

  static void store(auto& form) { form.required("player", &KeySeen::player); }
};

struct WalkOpened {
  static constexpr std::string_view type = "walkOpened";
  WalkRoute route = WalkRoute::key;
  protocol::AnswerKey way;  // Without its tiles for the moves played, which the round has.

  static void store(auto& form) {
    form.required("route", &WalkOpened::route);
    form.merged(&WalkOpened::way);
  }
};

struct WalkStepped {
  static constexpr std::string_view type = "walkStepped";
  int step = 0;
  bool playing = false;

  static void store(auto& form) {
    form.required("step", &WalkStepped::step);
    form.required("playing", &WalkStepped::playing);
  }
};

struct WalkClosed {
  static constexpr std::string_view type = "walkClosed";
};

struct WorkshopFounded {
  static constexpr std::string_view type = "workshopFounded";
  std::string code;
  std::vector<std::string> tables;

  static void store(auto& form) {
    form.required("code", &WorkshopFounded::code);
    form.required("tables", &WorkshopFounded::tables);
  }
};

struct TablesAdded {
  static constexpr std::string_view type = "tablesAdded";
  std::vector<std::string> tables;

  static void store(auto& form) { form.required("tables", &TablesAdded::tables); }
};

// At its founding, and again whenever the workshop grows.
struct TablePlaced {
  static constexpr std::string_view type = "tablePlaced";
  std::string workshop;
  int tables = 0;
  int table = 0;

  static void store(auto& form) {
    form.required("workshop", &TablePlaced::workshop);
    form.required("tables", &TablePlaced::tables);
    form.required("table", &TablePlaced::table);
  }
};

struct TablesShown {
  static constexpr std::string_view type = "tablesShown";
  bool shown = true;

  static void store(auto& form) { form.required("shown", &TablesShown::shown); }
};

struct HelpSet {
  static constexpr std::string_view type = "helpSet";
  bool wanted = true;

  static void store(auto& form) { form.required("wanted", &HelpSet::wanted); }
};

using Event =
    std::variant<RoomCreated, MemberAdded, TokenIssued, MemberRenamed, SeatTaken, SeatFreed, SeatsReordered,
                 LockSet, PassedOverSet, TurnGiven, PuzzleDealt, RoundStarted, RoundPaused, RoundResumed,
                 LimitSet, ClockShared, LimitExtended, RoundEnded, TilesMoved, Coached, TileSuggested,
                 RoutePlanned, KeyFound, KeySeen, WalkOpened, WalkStepped, WalkClosed, WorkshopFounded,
                 TablePlaced, TablesShown, HelpSet, LastIdBrought, ClockSet, RoomRenewed, PlanOffered,
                 SettingsAdjusted, WatchCodeIssued, SeriesPrepared, TablesAdded, PhotoPut>;
using Events = std::vector<Event>;

template <typename Kind>
const Kind* firstOf(const Events& events) {
  for (const Event& event : events) {
    if (const auto* found = std::get_if<Kind>(&event)) return found;
  }
  return nullptr;
}

// One entry in the log: all that happened at one moment, stored whole or not at all.
struct Record {
  Instant at;
  std::optional<protocol::Cause> cause;
  Events events;

  static void store(auto& form) {
    form.required("at", &Record::at);
    form.optional("cause", &Record::cause);
    form.required("events", &Record::events);
  }
};

}  // namespace tileturn::room

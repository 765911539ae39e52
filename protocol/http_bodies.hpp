#pragma once

#include <optional>
#include <string>
#include <vector>

#include "protocol/results.hpp"
#include "protocol/server_messages.hpp"

// What travels over HTTP, besides the settings, the choices and a review.
namespace tileturn::protocol {

struct WorkshopRequest {
  SettingsChange settings;
  int tables = 0;

  static void describe(auto& form) {
    form.merged(&WorkshopRequest::settings);
    form.required("tables", &WorkshopRequest::tables, Range{1, limits::tables});
  }
};

struct CheckRequest {
  Board board;
  std::variant<std::string, Tiles> moves;
  std::optional<int> round;
  std::optional<bool> gap;

  static void describe(auto& form) {
    form.required("board", &CheckRequest::board);
    form.required("moves", &CheckRequest::moves, "In any notation.");
    form.optional("round", &CheckRequest::round, "Of a CSV log.");
    form.optional("gap", &CheckRequest::gap, "Directions are the gap's.");
  }
};

struct HttpError {
  Refusal refusal;

  static void describe(auto& form) { form.required("error", &HttpError::refusal); }
};

struct CreatedRoom {
  std::string code;
  std::string hostToken;
  std::vector<std::string> tables;

  static void describe(auto& form) {
    form.required("code", &CreatedRoom::code, As::roomCode);
    form.required("hostToken", &CreatedRoom::hostToken);
    form.optional("rooms", &CreatedRoom::tables, As::roomCode, "A workshop's tables.");
  }
};

struct ServerAddress {
  std::optional<std::string> address;
  bool localOnly = false;

  static void describe(auto& form) {
    form.required("address", &ServerAddress::address,
                  "What a link to share begins with. If null, the address that you reached the server by.");
    form.required("localOnly", &ServerAddress::localOnly, "Only the server's own machine can connect.");
  }
};

struct Hosting {
  std::int64_t createdAt = 0;
  std::optional<std::int64_t> keptUntil;
  int round = 1;
  std::optional<SeriesPlace> series;
  int people = 0;
  SettingsChange setup;

  static void describe(auto& form) {
    form.about("What only a host is told of a room. Times are Unix milliseconds.");
    form.required("createdAt", &Hosting::createdAt);
    form.required("keptUntil", &Hosting::keptUntil, "Null for good.");
    form.required("round", &Hosting::round);
    form.required("series", &Hosting::series);
    form.required("people", &Hosting::people, "Who are seated or have played, at all a workshop's tables.");
    form.required("setup", &Hosting::setup, "What makes another like it: its series, or its first round.");
  }
};

struct RoomInfo {
  std::string code;
  Phase phase = Phase::lobby;
  Settings settings;
  std::optional<Board> start;
  std::vector<std::string> players;
  int seatsFree = 0;
  bool locked = false;
  std::optional<WorkshopPlace> workshop;
  std::optional<std::string> invitation;
  bool localOnly = false;
  bool watchOnly = false;
  bool deserted = false;
  std::optional<Hosting> hosting;

  static void describe(auto& form) {
    form.required("code", &RoomInfo::code, As::roomCode);
    form.required("phase", &RoomInfo::phase);
    form.required("settings", &RoomInfo::settings);
    form.required("start", &RoomInfo::start, "Null in the lobby, except to the host token.");
    form.required("players", &RoomInfo::players,
                  "Empty for a workshop, and for a locked room without a token.");
    form.required("seatsFree", &RoomInfo::seatsFree,
                  "Those that a newcomer would get, at all a workshop's tables.");
    form.required("locked", &RoomInfo::locked);
    form.required("workshop", &RoomInfo::workshop);
    form.required("invitation", &RoomInfo::invitation,
                  "The link to share. If null, use the address that you reached the server by.");
    form.required("localOnly", &RoomInfo::localOnly, "Only the server's own machine can connect.");
    form.optional("watchOnly", &RoomInfo::watchOnly, "It was asked for by its watch code.");
    form.optional("deserted", &RoomInfo::deserted, "The host has gone and no player is here. See `remove`.");
    form.optional("hosting", &RoomInfo::hosting, "For the host token.");
  }
};

struct RoundLog {
  int round = 1;
  Board start{};  // Without the braces, Clang lets no initializer leave a round out.
  std::optional<Outcome> outcome;
  std::vector<MoveEvent> moves;
  RoundResult result;  // As of its end.
  UndoRule undo = UndoRule::recorded;

  bool operator==(const RoundLog&) const = default;

  static void describe(auto& form) {
    form.required("round", &RoundLog::round);
    form.required("start", &RoundLog::start);
    form.required("outcome", &RoundLog::outcome);
    form.required("moves", &RoundLog::moves);
  }
};

struct RoomLog {
  std::string code;
  Names names;
  std::vector<RoundLog> rounds;

  static void describe(auto& form) {
    form.required("code", &RoomLog::code, As::roomCode);
    form.required("names", &RoomLog::names);
    form.required("rounds", &RoomLog::rounds, "Those that have started.");
  }
};

}  // namespace tileturn::protocol

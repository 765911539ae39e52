#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "protocol/client_messages.hpp"
#include "protocol/errors.hpp"
#include "protocol/events.hpp"
#include "protocol/overview.hpp"

// What the server sends, over the socket and over HTTP.
namespace tileturn::protocol {

struct Welcome {
  MemberId you;
  std::string token;
  bool host = false;
  CommandId lastId = 0;
  State state;
  Events log;
  std::string room;                       // Its code, which in a workshop may not be the one joined by.
  std::optional<std::int64_t> keptUntil;  // For a host, in Unix milliseconds. Empty if it is kept for good.
  bool operator==(const Welcome&) const = default;
};

struct Cause {
  MemberId by;
  CommandId id = 0;
  bool operator==(const Cause&) const = default;
};

// Holds the whole new state; only the fields that changed travel.
struct Update {
  State state;
  Events events;
  std::optional<Cause> cause;
  bool hasClock = false;  // Whether a fresh reading of the clock travels with it.
  bool operator==(const Update&) const = default;
};

struct AnswerKey {
  Board start;
  Tiles tiles;
  bool shortest = false;
  bool operator==(const AnswerKey&) const = default;
};

// A table that could not take a command to all.
struct Unapplied {
  int table = 0;
  Refusal refusal;
  bool operator==(const Unapplied&) const = default;
};

struct Reply {
  CommandId id = 0;
  std::optional<AnswerKey> key;
  std::optional<Board> preview;
  std::optional<std::string> token;
  std::optional<std::vector<Unapplied>> unapplied;
  std::optional<Phrase> text;
  bool operator==(const Reply&) const = default;
};

struct Error {
  std::optional<CommandId> id;
  Refusal refusal;
  bool operator==(const Error&) const = default;
};

// A message of a type newer than this client.
struct UnknownMessage {
  bool operator==(const UnknownMessage&) const = default;
};

using ServerMessage = std::variant<Welcome, Update, Reply, Error, Overview, UnknownMessage>;

struct CreatedRoom {
  std::string code;
  std::string hostToken;
  std::vector<std::string> tables;  // Their codes, for a workshop.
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
};

struct RoundLog {
  int round = 1;
  Board start{};  // Without the braces, Clang lets no initializer leave a round out.
  std::optional<Outcome> outcome;
  std::vector<MoveEvent> moves;
  RoundResult result;  // As of its end.
  UndoRule undo = UndoRule::recorded;

  bool operator==(const RoundLog&) const = default;
};

struct RoomLog {
  std::string code;
  Names names;
  std::vector<RoundLog> rounds;
};

// A round that has started, as far as it has come.
struct RoundSummary {
  int round = 1;
  std::vector<std::string> players;
  Board start;
  Phase phase = Phase::playing;
  std::optional<Outcome> outcome;
  RoundResult result;
  int workshopRound = 1;
  bool extra = false;  // Dealt to this table alone.
  bool operator==(const RoundSummary&) const = default;
};

struct TableResults {
  std::string code;
  std::vector<RoundSummary> rounds;
};

}  // namespace tileturn::protocol

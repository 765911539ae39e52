#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "protocol/command_set.hpp"
#include "protocol/errors.hpp"
#include "protocol/events.hpp"
#include "protocol/overview.hpp"

// What the server sends over the socket.
namespace tileturn::protocol {

struct Welcome {
  static constexpr std::string_view type = "welcome";
  MemberId you;
  std::string token;
  bool host = false;
  CommandId lastId = 0;
  State state;
  Events log;
  std::string room;
  std::optional<std::int64_t> keptUntil;
  CommandSet can;
  bool watchOnly = false;
  bool operator==(const Welcome&) const = default;

  static void describe(auto& form) {
    form.about("Answers a `join`, and replaces all that you knew.");
    form.required("room", &Welcome::room, As::roomCode, "In a workshop it may not be the one joined by.");
    form.required("you", &Welcome::you, "You are a player while it is in `state.players`.");
    form.required("token", &Welcome::token, "Brings you back, after a restart too.");
    form.required("host", &Welcome::host);
    form.optional("watchOnly", &Welcome::watchOnly,
                  "You came by a watch code, which stands for every other.");
    form.when(&Welcome::host, "keptUntil", &Welcome::keptUntil,
              "For a host: Unix milliseconds, or null for good. Joining as host renews it.");
    form.required("lastId", &Welcome::lastId, "Of your last stored command.");
    form.required("can", &Welcome::can, "What you may send now. Any other is refused.");
    form.required("state", &Welcome::state);
    form.required("log", &Welcome::log, "This round's events.");
  }
};

struct Cause {
  MemberId by;
  CommandId id = 0;
  bool operator==(const Cause&) const = default;

  static void describe(auto& form) {
    form.required("by", &Cause::by);
    form.required("id", &Cause::id);
  }
};

// Holds the whole new state; only the fields that changed travel.
struct Update {
  static constexpr std::string_view type = "update";
  State state;
  Events events;
  std::optional<Cause> cause;
  bool hasClock = false;  // Whether a fresh reading of the clock travels with it.
  std::optional<CommandSet> can;
  bool operator==(const Update&) const = default;

  static void describe(auto& form) {
    form.required("state", &Update::state, As::changes, "Copy these fields over your own.");
    form.required("events", &Update::events);
    form.required("cause", &Update::cause, "The command that it answers.");
    form.optional("can", &Update::can, "Whenever yours has changed.");
  }
};

struct AnswerKey {
  Board start;
  Tiles tiles;
  bool shortest = false;
  bool operator==(const AnswerKey&) const = default;

  static void describe(auto& form) {
    form.required("start", &AnswerKey::start);
    form.required("tiles", &AnswerKey::tiles, As::tile);
    form.required("shortest", &AnswerKey::shortest);
  }
};

struct Unapplied {
  int table = 0;
  Refusal refusal;
  bool operator==(const Unapplied&) const = default;

  static void describe(auto& form) {
    form.about("A table that could not take a command to all.");
    form.required("table", &Unapplied::table, As::tableNumber);
    form.merged(&Unapplied::refusal);
  }
};

struct Reply {
  static constexpr std::string_view type = "reply";
  CommandId id = 0;
  std::optional<AnswerKey> key;
  std::optional<Board> preview;
  std::optional<std::string> token;
  std::optional<std::vector<Unapplied>> unapplied;
  std::optional<Phrase> text;
  std::optional<std::string> code;
  std::optional<std::vector<std::string>> rooms;
  bool operator==(const Reply&) const = default;

  static void describe(auto& form) {
    form.about("Answers a command in place of an update.");
    form.required("id", &Reply::id);
    form.merged(&Reply::key);
    form.optional("start", &Reply::preview);
    form.optional("token", &Reply::token);
    form.optional("code", &Reply::code, As::roomCode);
    form.optional("rooms", &Reply::rooms, As::roomCode);
    form.optional("unapplied", &Reply::unapplied);
    form.optional("text", &Reply::text, As::english);
    form.optional("textKeyed", &Reply::text);
  }
};

struct Signal {
  static constexpr std::string_view type = "signal";
  MemberId from;
  std::optional<Tile> tile;
  std::optional<Reaction> reaction;
  bool operator==(const Signal&) const = default;

  static void describe(auto& form) {
    form.about("Someone has pointed or reacted. It is never stored.");
    form.required("from", &Signal::from);
    form.optional("tile", &Signal::tile, As::tile);
    form.optional("reaction", &Signal::reaction);
  }
};

struct Error {
  static constexpr std::string_view type = "error";
  std::optional<CommandId> id;
  Refusal refusal;
  bool operator==(const Error&) const = default;

  static void describe(auto& form) {
    form.about("The room is unchanged.");
    form.required("id", &Error::id, "Null when it answers no command.");
    form.merged(&Error::refusal);
  }
};

// A message of a type newer than this client.
struct UnknownMessage {
  bool operator==(const UnknownMessage&) const = default;
};

using ServerMessage = std::variant<Welcome, Update, Reply, Signal, Error, Overview, UnknownMessage>;

}  // namespace tileturn::protocol

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "protocol/state.hpp"

// What a client sends.
namespace tileturn::protocol {

constexpr int protocolVersion = 1;

using CommandId = std::int64_t;

enum class Role { player, spectator };
constexpr auto spellings(Role) {
  return spelled("player", "spectator");
}

struct Join {
  static constexpr std::string_view type = "join";
  Role role = Role::player;
  std::optional<std::string> name;
  std::optional<std::string> token;
  std::optional<std::string> hostToken;
  std::optional<std::string> joinKey;

  static void describe(auto& form) {
    form.computed(
        "protocol", [](const Join& /*self*/) { return protocolVersion; },
        Range{protocolVersion, protocolVersion});
    form.when(&Join::token, "token", &Join::token, "From an earlier welcome, in place of the next three.");
    form.when([](const Join& self) { return self.name && !self.token; }, "name", &Join::name, As::name,
              "A player needs one. It need not be unique. A host with none is logged as `Host`.");
    form.when([](const Join& self) { return !self.token; }, "role", &Join::role);
    form.when([](const Join& self) { return self.joinKey && !self.token; }, "joinKey", &Join::joinKey,
              "16 or more random characters, kept secret. If the welcome is lost, the same join gets the "
              "same seat.");
    form.when(&Join::hostToken, "hostToken", &Join::hostToken, "To be host as well.");
    form.needsOneOf({{"name", "token", "role"}, false, "refusal.name.needed"});
  }
};

// Where a command goes when it is sent to a workshop.
enum class Scope {
  seat,         // Nowhere: it is for those at a table.
  room,         // To the workshop's own room.
  roomOrTable,  // There, or to the table that it names.
  table,        // To the table that it must name.
  allTables,    // To the workshop and every table, or to the table that it names.
};
constexpr auto spellings(Scope) {
  return spelled("seat", "room", "roomOrTable", "table", "allTables");
}

struct Use {
  Scope scope;
  std::string_view about;  // Who sends it, and what its name leaves unsaid.
};

// What the mover's commands share.
struct TurnAction {
  std::optional<Version> at;
  bool helper = false;
  std::optional<Millis> elapsed;

  static void describe(auto& form) {
    form.optional("at", &TurnAction::at, "The `version` that it is meant for.");
    form.optional("helper", &TurnAction::helper, "The host moves for the mover.");
    form.optional(
        "elapsedMs", &TurnAction::elapsed, Range{0, Millis(limits::stopwatch).count()},
        "Your own stopwatch, which sets a solo game's clock, though never back past the last move.");
  }
};

struct Slide : TurnAction {
  static constexpr std::string_view type = "slide";
  static constexpr Use use{Scope::seat, "The mover."};
  std::variant<Tile, Direction> what;

  static void describe(auto& form) {
    form.template alternative<0>("tile", &Slide::what, As::tile);
    form.template alternative<1>("direction", &Slide::what);
    form.needsOneOf({{"tile", "direction"}, true, "refusal.message.tileOrDirection"});
    TurnAction::describe(form);
  }
};

struct Undo : TurnAction {
  static constexpr std::string_view type = "undo";
  static constexpr Use use{Scope::seat, "The mover."};
};

struct Hint : TurnAction {
  static constexpr std::string_view type = "hint";
  static constexpr Use use{Scope::seat, "The mover."};
};

struct Coach : TurnAction {
  static constexpr std::string_view type = "coach";
  static constexpr Use use{Scope::seat, "The mover. Counts as a hint, unless it asks for what is on show."};
  enum class Show { goal, move, play };
  Show show = Show::goal;

  static void describe(auto& form) {
    form.when(always, "show", &Coach::show, "Names the goal, adds the next move, or plays that.");
    TurnAction::describe(form);
  }
};
constexpr auto spellings(Coach::Show) {
  return spelled("goal", "move", "play");
}

struct Pass : TurnAction {
  static constexpr std::string_view type = "pass";
  static constexpr Use use{Scope::seat, "The mover."};
};

struct Suggest {
  static constexpr std::string_view type = "suggest";
  static constexpr Use use{Scope::seat, "A player. Replaces their last."};
  std::variant<Tiles, Tile> what;
  std::optional<Version> at;

  static void describe(auto& form) {
    form.template alternative<1>("tile", &Suggest::what, As::tile, "One slide, out of turn.");
    form.template alternative<0>("tiles", &Suggest::what, As::tile,
                                 "A plan of up to 30 single moves. With none, it is withdrawn.");
    form.needsOneOf({{"tile", "tiles"}, true, "refusal.message.tileOrTiles"});
    form.optional("at", &Suggest::at);
  }
};

struct Point {
  static constexpr std::string_view type = "point";
  static constexpr Use use{Scope::seat, "A player or the host. Everyone gets a `signal`."};
  Tile tile = gapTile;

  static void describe(auto& form) { form.required("tile", &Point::tile, As::tile); }
};

enum class Reaction { yes, no, wait, idea, help, bravo };
constexpr auto spellings(Reaction) {
  return spelled("yes", "no", "wait", "idea", "help", "bravo");
}

struct React {
  static constexpr std::string_view type = "react";
  static constexpr Use use = Point::use;
  Reaction reaction = Reaction::yes;

  static void describe(auto& form) { form.required("reaction", &React::reaction); }
};

struct Vote {
  static constexpr std::string_view type = "vote";
  static constexpr Use use{Scope::seat, "A spectator, for a tile that can move. Replaces their last."};
  Tile tile = gapTile;
  std::optional<Version> at;

  static void describe(auto& form) {
    form.required("tile", &Vote::tile, As::tile);
    form.optional("at", &Vote::at);
  }
};

struct Sit {
  static constexpr std::string_view type = "sit";
  static constexpr Use use{Scope::seat,
                           "A spectator. A second `welcome` follows if it makes them a new person."};
  std::string name;

  static void describe(auto& form) { form.required("name", &Sit::name, As::givenName); }
};

struct Leave {
  static constexpr std::string_view type = "leave";
  static constexpr Use use{Scope::room, "Anyone. Gives up the seat, and goes on watching."};
};

struct Rename {
  static constexpr std::string_view type = "rename";
  static constexpr Use use{Scope::roomOrTable, "A player or a host."};
  std::string name;
  std::optional<MemberId> player;

  static void describe(auto& form) {
    form.required("name", &Rename::name, As::givenName);
    form.optional("player", &Rename::player, "For the host: anyone in `names`, who then cannot change it.");
  }
};

struct Ping {
  static constexpr std::string_view type = "ping";
  static constexpr Use use{Scope::room, "Anyone. Gets a `reply`."};
};

struct Ask {
  static constexpr std::string_view type = "ask";
  static constexpr Use use{Scope::room, "Anyone. Gets a `reply` with `text`, to be read aloud."};
  std::string question;
  std::optional<Board> board;

  static void describe(auto& form) {
    form.required("question", &Ask::question,
                  "`board`, `row 2`, `column 3`, `where 5`, `where gap`, `turn`, `time`, `last`, `goal`, "
                  "`plans` or `votes`.");
    form.optional("board", &Ask::board, "To ask about in place of the room's, such as your own copy.");
  }
};

struct Start {
  static constexpr std::string_view type = "start";
  static constexpr Use use{Scope::allTables, "The host or a stand-in."};
};

struct Pause {
  static constexpr std::string_view type = "pause";
  static constexpr Use use{Scope::allTables, "The host."};
};

struct Resume {
  static constexpr std::string_view type = "resume";
  static constexpr Use use{Scope::allTables, "The host or a stand-in."};
};

struct Stop {
  static constexpr std::string_view type = "stop";
  static constexpr Use use{Scope::allTables,
                           "The host, a stand-in, or anyone once all the players have gone too."};
};

struct Skip {
  static constexpr std::string_view type = "skip";
  static constexpr Use use{Scope::table, "The host."};
};

struct Extend {
  static constexpr std::string_view type = "extend";
  static constexpr Use use{Scope::allTables, "The host. After `timeUp` it reopens play."};
  Seconds seconds{};

  static void describe(auto& form) { form.required("seconds", &Extend::seconds, anySeconds); }
};

struct Limit {
  static constexpr std::string_view type = "limit";
  static constexpr Use use{Scope::allTables, "The host, in the lobby. Keeps the puzzle."};
  std::optional<Seconds> seconds;

  static void describe(auto& form) { form.required("seconds", &Limit::seconds, anySeconds); }
};

struct NewPuzzle {
  static constexpr std::string_view type = "newPuzzle";
  static constexpr Use use{Scope::allTables,
                           "The host, or between rounds a stand-in who keeps the lasting settings. Stops a "
                           "running round."};
  SettingsChange settings;
  bool replace = false;
  bool again = false;
  bool fresh = false;

  bool hasNoFields() const { return !replace && !again && !fresh && settings == SettingsChange{}; }

  static void describe(auto& form) {
    form.when(always, "settings", &NewPuzzle::settings);
    form.optional("replace", &NewPuzzle::replace, "In the lobby, the round keeps its number.");
    form.optional("again", &NewPuzzle::again, "The same start and settings.");
    form.optional("fresh", &NewPuzzle::fresh,
                  "A printed layout, a given board or the daily one gives way to a shuffle.");
  }
};

struct AddSeat {
  static constexpr std::string_view type = "addSeat";
  static constexpr Use use{Scope::table, "The host. A seat with no device, present while a host is."};
  std::string name;

  static void describe(auto& form) { form.required("name", &AddSeat::name, As::givenName); }
};

struct Remove {
  static constexpr std::string_view type = "remove";
  static constexpr Use use{Scope::table,
                           "The host. For a player who has gone, also a stand-in, or a spectator who needs "
                           "the seat. The player goes on watching."};
  MemberId player;

  static void describe(auto& form) { form.required("player", &Remove::player); }
};

struct Reorder {
  static constexpr std::string_view type = "reorder";
  static constexpr Use use{Scope::table,
                           "The host. The mover keeps the turn, but the first seat opens the first round."};
  std::vector<MemberId> players;

  static void describe(auto& form) { form.required("players", &Reorder::players, "Every seat."); }
};

struct Lock {
  static constexpr std::string_view type = "lock";
  static constexpr Use use{Scope::allTables, "The host."};
  bool locked = true;

  static void describe(auto& form) { form.required("locked", &Lock::locked); }
};

struct Photo {
  std::string digest;
  std::string base64;  // Of a JPEG.
};

struct Adjust {
  static constexpr std::string_view type = "adjust";
  static constexpr Use use{Scope::allTables, "The host. Changes these settings at once."};
  std::optional<bool> signals;
  std::optional<bool> votes;
  std::optional<std::optional<std::string>> title;
  std::optional<std::optional<Picture>> picture;
  std::optional<Photo> photo;  // It comes only over HTTP.

  static void describe(auto& form) {
    form.optional("signals", &Adjust::signals);
    form.optional("votes", &Adjust::votes);
    form.optional("title", &Adjust::title, As::title);
    form.optional("picture", &Adjust::picture);
  }
};

struct WatchLink {
  static constexpr std::string_view type = "watchLink";
  static constexpr Use use{Scope::roomOrTable, "The host. Gets a `reply` with a `code` for watching only."};
};

struct SeatLink {
  static constexpr std::string_view type = "seatLink";
  static constexpr Use use{Scope::table, "The host. Gets a `reply` with a further `token` for that seat."};
  MemberId player;

  static void describe(auto& form) { form.required("player", &SeatLink::player); }
};

struct Preview {
  static constexpr std::string_view type = "preview";
  static constexpr Use use{Scope::roomOrTable, "The host. Gets a `reply` with `start`."};
};

struct Key {
  static constexpr std::string_view type = "key";
  static constexpr Use use{Scope::roomOrTable,
                           "The host. Gets a `reply` with `start`, `tiles` and `shortest`."};
};

struct Reveal {
  static constexpr std::string_view type = "reveal";
  static constexpr Use use{Scope::allTables,
                           "The host or a stand-in, after the end. Opens the walk-through of the key."};
};

struct Walk {
  static constexpr std::string_view type = "walk";
  static constexpr Use use{Scope::allTables,
                           "The host or a stand-in, after the end. Shows a step on every screen."};
  std::optional<int> step;
  std::optional<WalkRoute> route;
  bool play = false;

  static void describe(auto& form) {
    form.optional("step", &Walk::step, "From 0 to the number of tiles.");
    form.optional("route", &Walk::route, "Else the open one, or the key.");
    form.when([](const Walk& self) { return self.play || !self.step; }, "play", &Walk::play,
              "A step every 1.2 s. From the last, it begins again.");
    form.needsOneOf({{"step", "play"}, false, "refusal.message.noStep"});
  }
};

struct CloseWalk {
  static constexpr std::string_view type = "closeWalk";
  static constexpr Use use{Scope::allTables, "The host or a stand-in."};
};

struct Help {
  static constexpr std::string_view type = "help";
  static constexpr Use use{Scope::table, "A player at a workshop's table, or the host."};
  bool wanted = true;

  static void describe(auto& form) { form.required("wanted", &Help::wanted); }
};

struct MoveSeat {
  static constexpr std::string_view type = "moveSeat";
  static constexpr Use use{Scope::table, "A workshop's host."};
  MemberId player;
  int to = 0;
  std::optional<MemberId> swap;

  static void describe(auto& form) {
    form.required("player", &MoveSeat::player);
    form.required("to", &MoveSeat::to, As::tableNumber);
    form.optional("swap", &MoveSeat::swap, "Who comes the other way, so that table may be full.");
  }
};

struct ShowTables {
  static constexpr std::string_view type = "showTables";
  static constexpr Use use{Scope::room, "A workshop's host. A new puzzle hides them."};
  bool shown = true;

  static void describe(auto& form) { form.required("shown", &ShowTables::shown); }
};

struct AddTables {
  static constexpr std::string_view type = "addTables";
  static constexpr Use use{Scope::room, "A workshop's host. Gets a `reply` with their codes as `rooms`."};
  int count = 1;

  static void describe(auto& form) { form.required("count", &AddTables::count, Range{1, limits::tables}); }
};

struct Mix {
  static constexpr std::string_view type = "mix";
  static constexpr Use use{Scope::room, "A workshop's host, while nobody is playing. Makes new groups."};
};

using Action = std::variant<Slide, Undo, Hint, Coach, Pass, Suggest, Point, React, Vote, Sit, Leave, Rename,
                            Ping, Ask, Start, Pause, Resume, Stop, Skip, Extend, Limit, NewPuzzle, AddSeat,
                            Remove, Reorder, Lock, Adjust, WatchLink, SeatLink, Preview, Key, Reveal, Walk,
                            CloseWalk, Help, MoveSeat, ShowTables, AddTables, Mix>;

struct Command {
  CommandId id = 0;
  Action action;
  std::optional<int> table;  // In a workshop, the one table that it is meant for.
};

using ClientMessage = std::variant<Join, Command>;

}  // namespace tileturn::protocol

#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "common/base/boxed.hpp"
#include "common/base/short_text.hpp"
#include "common/puzzle/advice.hpp"
#include "protocol/settings.hpp"

// What everyone in a room sees.
namespace tileturn::protocol {

using MemberId = ShortText<15>;
using Names = std::map<MemberId, std::string>;
using Version = std::int64_t;

enum class Phase { lobby, playing, paused, ended };
constexpr auto spellings(Phase) {
  return spelled("lobby", "playing", "paused", "ended");
}

enum class Outcome { solved, timeUp, stopped };
constexpr auto spellings(Outcome) {
  return spelled("solved", "timeUp", "stopped");
}

struct Player {
  MemberId id;
  std::string name;
  bool present = false;
  bool passedOver = false;
  bool device = true;
  std::optional<std::string> label;

  const std::string& shownName() const { return label ? *label : name; }
  bool operator==(const Player&) const = default;

  static void describe(auto& form) {
    form.required("id", &Player::id);
    form.required("name", &Player::name, As::name, "As it was given.");
    form.optional("label", &Player::label, "To show in its place, for a namesake: `Sam (2)`.");
    form.required("present", &Player::present);
    form.optional("passedOver", &Player::passedOver, "Away for longer than `grace`.");
    form.optional("device", &Player::device, "False for a seat with no device.");
  }
};

struct Turn {
  MemberId player;
  std::optional<int> left;
  std::optional<Millis> graceLeft;
  std::optional<MemberId> undoes;
  bool operator==(const Turn&) const = default;

  static void describe(auto& form) {
    form.required("player", &Turn::player);
    form.required("left", &Turn::left, "Null with one player able to move.");
    form.optional("graceMs", &Turn::graceLeft, "Until an absent mover loses the turn, as of sending.");
    form.optional("undoes", &Turn::undoes,
                  "Whose slide an `undo` would take back, if not the mover's own. Ask before sending it.");
  }
};

struct Suggestion {
  MemberId player;
  Tiles tiles;
  bool operator==(const Suggestion&) const = default;

  static void describe(auto& form) {
    form.required("player", &Suggestion::player);
    form.computed(
        "tile", [](const Suggestion& self) { return self.tiles.front(); }, As::tile, "The first of `tiles`.");
    form.required("tiles", &Suggestion::tiles, As::tile,
                  "What is left of the plan. A lone one may be the far end of a line.");
  }
};

struct VoteCount {
  Tile tile = gapTile;
  int count = 0;
  bool operator==(const VoteCount&) const = default;

  static void describe(auto& form) {
    form.required("tile", &VoteCount::tile, As::tile);
    form.required("count", &VoteCount::count);
  }
};

struct ClockReading {
  Millis elapsed{};
  std::optional<Millis> limit;
  bool running = false;
  bool operator==(const ClockReading&) const = default;

  static void describe(auto& form) {
    form.about("Sent when it starts, stops or gets a new limit: count on from there with a monotonic clock.");
    form.required("elapsedMs", &ClockReading::elapsed);
    form.required("limitMs", &ClockReading::limit);
    form.required("running", &ClockReading::running, "It may stand still in play, while nobody is there.");
  }
};

struct Share {
  MemberId player;
  int moves = 0;
  int hints = 0;
  bool operator==(const Share&) const = default;

  static void describe(auto& form) {
    form.required("player", &Share::player);
    form.required("moves", &Share::moves);
    form.required("hints", &Share::hints);
  }
};

struct Bounds {
  int atLeast = 0;
  int atMost = 0;
  bool operator==(const Bounds&) const = default;

  static void describe(auto& form) {
    form.about("What is proven of the least number of moves that solve a board.");
    form.required("atLeast", &Bounds::atLeast);
    form.required("atMost", &Bounds::atMost);
  }
};

struct RoundResult {
  int moves = 0;
  int netMoves = 0;
  int hints = 0;
  Millis elapsed{};
  std::optional<Bounds> bounds;
  std::vector<Share> shares;

  std::optional<int> shortest() const {
    return bounds && bounds->atLeast == bounds->atMost ? std::optional(bounds->atMost) : std::nullopt;
  }
  bool operator==(const RoundResult&) const = default;

  static void describe(auto& form) {
    form.required("moves", &RoundResult::moves);
    form.required("netMoves", &RoundResult::netMoves, "Without those undone.");
    form.required("hints", &RoundResult::hints);
    form.required("elapsedMs", &RoundResult::elapsed);
    form.computed("shortest", &RoundResult::shortest, "The least number of moves, if it is proven.");
    form.required("bounds", &RoundResult::bounds,
                  "Null until the solver has answered, which may be in a later update.");
    form.required("shares", &RoundResult::shares, "Of those who took part. They add up to `moves`.");
  }
};

struct PastRound {
  int round = 1;
  int size = 0;
  std::optional<NamedPuzzle> puzzle;
  std::optional<int> distance;
  std::optional<std::string> day;
  Outcome outcome = Outcome::solved;
  int moves = 0;
  int hints = 0;
  Millis elapsed{};
  bool operator==(const PastRound&) const = default;

  static void describe(auto& form) {
    form.about("Its puzzle is a named one, one dealt by distance, or else the host's own.");
    form.required("round", &PastRound::round);
    form.required("size", &PastRound::size);
    form.optional("puzzle", &PastRound::puzzle, As::openEnded);
    form.optional("distance", &PastRound::distance);
    form.optional("day", &PastRound::day, "Of a daily puzzle, such as `2026-12-31`.");
    form.required("outcome", &PastRound::outcome);
    form.required("moves", &PastRound::moves);
    form.required("hints", &PastRound::hints);
    form.required("elapsedMs", &PastRound::elapsed);
  }
};

struct Totals {
  int rounds = 0;
  int solved = 0;
  int moves = 0;
  int hints = 0;
  Millis elapsed{};
  bool operator==(const Totals&) const = default;

  static void describe(auto& form) {
    form.required("rounds", &Totals::rounds);
    form.required("solved", &Totals::solved);
    form.required("moves", &Totals::moves);
    form.required("hints", &Totals::hints);
    form.required("elapsedMs", &Totals::elapsed);
  }
};

enum class WalkRoute { key, finish, played };
constexpr auto spellings(WalkRoute) {
  return spelled("key", "finish", "played");
}

struct WalkThrough {
  WalkRoute route = WalkRoute::key;
  Board start;
  Tiles tiles;
  bool shortest = false;
  int step = 0;
  Board board;
  bool playing = false;

  int length() const { return static_cast<int>(tiles.size()); }
  bool operator==(const WalkThrough&) const = default;

  static void describe(auto& form) {
    form.required("route", &WalkThrough::route,
                  "The key; the shortest way found from where play stopped; or every tile moved.");
    form.required("start", &WalkThrough::start);
    form.required("tiles", &WalkThrough::tiles, As::tile);
    form.required("step", &WalkThrough::step);
    form.required("board", &WalkThrough::board, "After the first `step` of `tiles`.");
    form.required("playing", &WalkThrough::playing);
    form.required("shortest", &WalkThrough::shortest, "Whether the route is proven so.");
  }
};

// Where a room stands in its workshop.
struct WorkshopPlace {
  std::string code;
  int tables = 0;
  std::optional<int> table;
  bool shown = false;
  bool operator==(const WorkshopPlace&) const = default;

  static void describe(auto& form) {
    form.required("code", &WorkshopPlace::code, As::roomCode);
    form.required("tables", &WorkshopPlace::tables, As::tableNumber);
    form.required("table", &WorkshopPlace::table, As::tableNumber, "Null in the workshop itself.");
    form.required("shown", &WorkshopPlace::shown,
                  "Whether everyone sees the tables' boards. False at a table.");
  }
};

struct SeriesPlace {
  int step = 1;
  int of = 1;
  bool operator==(const SeriesPlace&) const = default;

  static void describe(auto& form) {
    form.required("step", &SeriesPlace::step, "The latest of its rounds to be dealt, from 1.");
    form.required("of", &SeriesPlace::of);
  }
};

struct State {
  Phase phase = Phase::lobby;
  std::optional<Outcome> outcome;
  int round = 1;
  Settings settings;
  std::optional<Board> board;
  std::optional<Board> start;
  Version version = 0;
  int moves = 0;
  int hints = 0;
  int home = 0;
  std::vector<Player> players;
  Names names;
  int spectators = 0;
  bool hostAway = false;
  bool locked = false;
  std::optional<Turn> turn;
  std::vector<Suggestion> suggestions;
  std::vector<VoteCount> votes;
  ClockReading clock;
  Boxed<RoundResult> result;
  bool revealed = false;
  Boxed<WalkThrough> walk;
  std::optional<WorkshopPlace> workshop;
  bool help = false;
  Boxed<Advice> coach;
  std::optional<PuzzleChoice> next;
  std::optional<PuzzleChoice> extra;
  std::vector<PastRound> rounds;
  Totals totals;
  std::optional<SeriesPlace> series;
  int turnedAway = 0;
  std::optional<std::string> photo;
  bool operator==(const State&) const = default;

  static void describe(auto& form) {
    form.required("phase", &State::phase);
    form.required("outcome", &State::outcome);
    form.required("round", &State::round, "From 1.");
    form.required("settings", &State::settings);
    form.required("board", &State::board, "Null in the lobby. A workshop's stays at the start.");
    form.required("start", &State::start, "Null in the lobby.");
    form.required("version", &State::version, "Rises with each slide, undo, hint or new puzzle.");
    form.required("moves", &State::moves);
    form.required("hints", &State::hints);
    form.required("home", &State::home, "How many tiles are.");
    form.required("players", &State::players, "In seat order.");
    form.required("names", &State::names,
                  "Everyone that an event of this round can name, with namesakes told apart.");
    form.required("spectators", &State::spectators);
    form.required("hostAway", &State::hostAway,
                  "For longer than `grace`, so players may stand in. Never in a workshop.");
    form.required("locked", &State::locked, "Nobody new may join or take a seat.");
    form.required("turn", &State::turn, "Null with no seats.");
    form.required("suggestions", &State::suggestions, "The players' plans, oldest first.");
    form.required("votes", &State::votes, "The spectators', most first. They last until the board changes.");
    form.required("result", &State::result, "Null until the end.");
    form.required("revealed", &State::revealed,
                  "The key or a finish has been shown, so the round cannot be extended.");
    form.required("walk", &State::walk);
    form.required("workshop", &State::workshop);
    form.required("help", &State::help, "This table has asked for the host.");
    form.required("coach", &State::coach);
    form.required("next", &State::next, "The puzzle to offer after a printed layout or the daily one.");
    form.required("extra", &State::extra, "In a workshop: the same for a table that finishes early.");
    form.required("rounds", &State::rounds, "The latest 50 that have ended with a tile moved, oldest first.");
    form.required("totals", &State::totals, "Of all such rounds.");
    form.required("series", &State::series,
                  "While it lasts, a `newPuzzle` with no fields deals its next round.");
    form.required("turnedAway", &State::turnedAway, "In a workshop: how many have lately found it full.");
    form.required("photo", &State::photo, "Changes whenever the host puts another.");
    form.required("clock", &State::clock);
  }
};

}  // namespace tileturn::protocol

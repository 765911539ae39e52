#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "common/puzzle/advice.hpp"
#include "protocol/settings.hpp"

// What everyone in a room sees. README.md describes each field.
namespace tileturn::protocol {

using MemberId = std::string;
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
  bool operator==(const Player&) const = default;
};

struct Turn {
  MemberId player;
  std::optional<int> left;
  std::optional<Millis> graceLeft;
  bool operator==(const Turn&) const = default;
};

struct Suggestion {
  MemberId player;
  Tile tile = gapTile;
  bool operator==(const Suggestion&) const = default;
};

struct ClockReading {
  Millis elapsed{};
  std::optional<Millis> limit;
  bool running = false;
  bool operator==(const ClockReading&) const = default;
};

struct Share {
  MemberId player;
  int moves = 0;
  int hints = 0;
  bool operator==(const Share&) const = default;
};

// What is proven of the least number of moves that solve a board.
struct Bounds {
  int atLeast = 0;
  int atMost = 0;
  bool operator==(const Bounds&) const = default;
};

struct RoundResult {
  int moves = 0;
  int netMoves = 0;
  int hints = 0;
  Millis elapsed{};
  std::optional<Bounds> bounds;  // Empty until the solver has answered.
  std::vector<Share> shares;

  std::optional<int> shortest() const {
    return bounds && bounds->atLeast == bounds->atMost ? std::optional(bounds->atMost) : std::nullopt;
  }
  bool operator==(const RoundResult&) const = default;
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
  Board board;  // After that many tiles.
  bool playing = false;

  int length() const { return static_cast<int>(tiles.size()); }
  bool operator==(const WalkThrough&) const = default;
};

// Where a room stands in its workshop.
struct WorkshopPlace {
  std::string code;
  int tables = 0;
  std::optional<int> table;  // Empty for the workshop's own room.
  bool shown = false;
  bool operator==(const WorkshopPlace&) const = default;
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
  ClockReading clock;
  std::optional<RoundResult> result;
  bool revealed = false;
  std::optional<WalkThrough> walk;
  std::optional<WorkshopPlace> workshop;
  bool help = false;
  std::optional<Advice> coach;
  bool operator==(const State&) const = default;
};

}  // namespace tileturn::protocol

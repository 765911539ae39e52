#pragma once

#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "protocol/state.hpp"

// What a room is told has happened. The stored events are in server/room/events.hpp.
namespace tileturn::protocol {

enum class MoveKind { slide, undo, hint };
constexpr auto spellings(MoveKind) {
  return spelled("slide", "undo", "hint");
}

enum class TurnReason { moves, pass, skip, away, left, round };
constexpr auto spellings(TurnReason) {
  return spelled("moves", "pass", "skip", "away", "left", "round");
}

struct MoveEvent {
  MoveKind kind = MoveKind::slide;
  Move move;
  MemberId player;
  std::optional<MemberId> helper;
  Millis elapsed{};
  bool shortest = false;  // Of a hint's route.
  std::vector<MemberId> suggestedBy;
  bool coach = false;  // A hint that the coach played.
  bool operator==(const MoveEvent&) const = default;
};

struct NewPuzzleEvent {
  int round = 1;
  bool operator==(const NewPuzzleEvent&) const = default;
};

struct PhaseEvent {
  enum class Type { started, paused, resumed, revealed };
  Type type = Type::started;
  bool operator==(const PhaseEvent&) const = default;
};
constexpr auto spellings(PhaseEvent::Type) {
  return spelled("started", "paused", "resumed", "revealed");
}

struct ExtendedEvent {
  Seconds seconds{};
  bool operator==(const ExtendedEvent&) const = default;
};

struct EndedEvent {
  Outcome outcome = Outcome::solved;
  bool operator==(const EndedEvent&) const = default;
};

struct PlayerEvent {
  enum class Type { joined, left, removed, moved, keySeen, coached };
  Type type = Type::joined;
  MemberId player;
  bool operator==(const PlayerEvent&) const = default;
};
constexpr auto spellings(PlayerEvent::Type) {
  return spelled("joined", "left", "removed", "moved", "keySeen", "coached");
}

struct TurnEvent {
  MemberId player;
  TurnReason reason = TurnReason::moves;
  bool operator==(const TurnEvent&) const = default;
};

struct SuggestedEvent {
  Suggestion suggestion;
  bool operator==(const SuggestedEvent&) const = default;
};

using Event = std::variant<MoveEvent, NewPuzzleEvent, PhaseEvent, ExtendedEvent, EndedEvent, PlayerEvent,
                           TurnEvent, SuggestedEvent>;
using Events = std::vector<Event>;

}  // namespace tileturn::protocol

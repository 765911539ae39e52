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
  static constexpr std::string_view type = "move";
  MoveKind kind = MoveKind::slide;
  Move move;
  MemberId player;
  std::optional<MemberId> helper;
  Millis elapsed{};
  bool shortest = false;
  std::vector<MemberId> suggestedBy;
  bool coach = false;
  std::optional<MemberId> undoes;
  bool operator==(const MoveEvent&) const = default;

  static void describe(auto& form) {
    form.about("One tile, so a line slide is several, nearest the gap first.");
    form.required("kind", &MoveEvent::kind);
    form.merged(&MoveEvent::move);
    form.required("player", &MoveEvent::player);
    form.required("helper", &MoveEvent::helper, "The host who moved for them.");
    form.required("elapsedMs", &MoveEvent::elapsed);
    form.when([](const MoveEvent& self) { return self.kind == MoveKind::hint; }, "shortest",
              &MoveEvent::shortest, "Of a hint: whether its route is proven so.");
    form.optional("coach", &MoveEvent::coach, "A hint that the coach played.");
    form.optional("suggestedBy", &MoveEvent::suggestedBy, "Whose plans it follows.");
    form.optional("undoes", &MoveEvent::undoes, "Of an undo: whose slide, if another's.");
  }
};

struct NewPuzzleEvent {
  static constexpr std::string_view type = "newPuzzle";
  int round = 1;
  bool operator==(const NewPuzzleEvent&) const = default;

  static void describe(auto& form) {
    form.about("A new round's log begins: drop the earlier events.");
    form.required("round", &NewPuzzleEvent::round);
  }
};

struct PhaseEvent {
  enum class Type { started, paused, resumed, revealed };
  Type type = Type::started;
  bool operator==(const PhaseEvent&) const = default;

  static void describe(auto& form) { form.required("type", &PhaseEvent::type); }
};
constexpr auto spellings(PhaseEvent::Type) {
  return spelled("started", "paused", "resumed", "revealed");
}

struct ExtendedEvent {
  static constexpr std::string_view type = "extended";
  Seconds seconds{};
  bool operator==(const ExtendedEvent&) const = default;

  static void describe(auto& form) { form.required("seconds", &ExtendedEvent::seconds, anySeconds); }
};

struct EndedEvent {
  static constexpr std::string_view type = "ended";
  Outcome outcome = Outcome::solved;
  bool operator==(const EndedEvent&) const = default;

  static void describe(auto& form) { form.required("outcome", &EndedEvent::outcome); }
};

struct PlayerEvent {
  enum class Type { joined, left, removed, moved, keySeen, coached };
  Type type = Type::joined;
  MemberId player;
  bool operator==(const PlayerEvent&) const = default;

  static void describe(auto& form) {
    form.about(
        "`removed` is by the host, and `moved` to another table. `keySeen` is a seated host's look at the "
        "key.");
    form.required("type", &PlayerEvent::type);
    form.required("player", &PlayerEvent::player);
  }
};
constexpr auto spellings(PlayerEvent::Type) {
  return spelled("joined", "left", "removed", "moved", "keySeen", "coached");
}

struct TurnEvent {
  static constexpr std::string_view type = "turn";
  MemberId player;
  TurnReason reason = TurnReason::moves;
  bool operator==(const TurnEvent&) const = default;

  static void describe(auto& form) {
    form.required("player", &TurnEvent::player, "The new mover.");
    form.required("reason", &TurnEvent::reason, As::openEnded);
  }
};

struct SuggestedEvent {
  static constexpr std::string_view type = "suggested";
  Suggestion suggestion;
  bool operator==(const SuggestedEvent&) const = default;

  static void describe(auto& form) { form.merged(&SuggestedEvent::suggestion); }
};

using Event = std::variant<MoveEvent, NewPuzzleEvent, PhaseEvent, ExtendedEvent, EndedEvent, PlayerEvent,
                           TurnEvent, SuggestedEvent>;
using Events = std::vector<Event>;

}  // namespace tileturn::protocol

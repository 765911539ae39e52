#pragma once

#include <map>
#include <optional>
#include <vector>

#include "server/room/events.hpp"
#include "server/room/round/clock.hpp"
#include "server/room/round/plans.hpp"
#include "server/room/seats/seating.hpp"

namespace tileturn::room {

// A slide or hint that has not been undone.
struct StandingSlide {
  MemberId player;
  Tiles tiles;
  bool operator==(const StandingSlide&) const = default;
};

struct Round {
  int number = 0;
  Phase phase = Phase::lobby;
  std::optional<Outcome> outcome;
  bool ownPuzzle = false;      // At a workshop's table.
  std::optional<Board> start;  // Both are empty in the lobby.
  std::optional<Board> board;
  RoundClock clock;
  Tiles played;         // Every tile moved. Unlike the counter, it never goes back.
  Millis lastMoveAt{};  // On the round's clock.
  int moves = 0;
  int hints = 0;
  std::optional<protocol::Bounds> keyBounds;  // Disclosed at the end.
  Boxed<protocol::PastRound> entry;           // The same. It is for the list of rounds.
  std::optional<MemberId> lastMover;
  std::vector<MemberId> players;  // Who has sat through it, or moved in it.
  std::vector<StandingSlide> standing;
  std::map<MemberId, protocol::Share> shares;
  std::map<MemberId, protocol::Part> parts;  // Of all who have sat in it, but for what their shares say.
  Plans plans;
  Boxed<Advice> coach;
  protocol::Events log;
  bool revealed = false;
  Boxed<protocol::WalkThrough> walk;
  Instant walkSteppedAt;
  Instant haltedAt;  // By its latest pause, or its end.

  int tilesMoved() const { return static_cast<int>(played.size()); }
  // Whose slide an undo by that player would take back, unless it is their own.
  std::optional<MemberId> undoneBy(const MemberId& player) const {
    return standing.empty() || standing.back().player == player ? std::nullopt
                                                                : std::optional(standing.back().player);
  }
  bool isRunning() const { return phase == Phase::playing || phase == Phase::paused; }
  bool operator==(const Round&) const = default;
};

inline std::string labelOf(const std::string& name, int namesake) {
  return namesake < 2 ? name : name + " (" + std::to_string(namesake) + ")";
}

// What is kept of someone with a name.
struct Member {
  std::string name;  // As it was given.
  int namesake = 0;  // From 2, it is shown after the name. In a workshop it is counted over all the tables.
  bool hasSat = false;
  bool hasMoved = false;
  bool isOnRecord = false;  // Their id is theirs for good: a move or a result has it, or it leads elsewhere.
  bool namedByHost = false;
  int lastRound = 0;  // In which they left a seat, or moved for another.
  // In a workshop: their first table and id, if they came from another table or took over someone's device.
  std::optional<std::string> person;

  std::string label() const { return labelOf(name, hasSat ? namesake : 0); }
  bool operator==(const Member&) const = default;
};

// What anyone in the room may know. Views are built from this alone, so they cannot leak a secret.
struct Game {
  protocol::Settings settings;
  protocol::Version version = 0;
  std::map<std::string, MemberId> labelHolders;  // By the labels, made comparable. See seats/labels.hpp.
  std::map<MemberId, Member> members;
  Seating seating;
  bool locked = false;
  Round round;
  bool hasStarted = false;                      // Whether any round has.
  std::optional<int> lastRoundPlayed;           // Before this one.
  int earlierMoves = 0;                         // Tiles moved before this round.
  std::vector<protocol::PastRound> pastRounds;  // The latest before this one.
  protocol::Totals pastTotals;
  std::optional<protocol::WorkshopPlace> workshop;
  bool help = false;
  int workshopRound = 1;
  Boxed<protocol::PastRound> solvedWorkshopPuzzle;
  std::optional<protocol::SeriesPlace> series;
  std::optional<std::string> photo;  // Its digest.
  int photosStored = 0;
  std::vector<protocol::RoundSummary> earlierRounds;  // At a workshop's tables only. They have no names.

  // As they are shown.
  std::string nameOf(const MemberId& id) const { return members.at(id).label(); }
  protocol::Names names() const {
    protocol::Names all;
    for (const auto& [id, member] : members) all.emplace_hint(all.end(), id, member.label());
    return all;
  }

  // The room that leads a workshop, as opposed to one of its tables.
  bool isWorkshop() const { return workshop && !workshop->table; }
  std::optional<int> tableNumber() const { return workshop ? workshop->table : std::nullopt; }
  // One person against their own stopwatch.
  bool isSolo() const {
    return settings.startOn == protocol::StartOn::firstMove && seating.seats().size() == 1;
  }
  // What someone whose first seat is here is known as at all a workshop's tables.
  std::string personAt(const MemberId& id) const {
    return tableNumber() ? std::to_string(*tableNumber()) + "/" + id.text() : id.text();
  }
  std::string personOf(const MemberId& id) const { return members.at(id).person.value_or(personAt(id)); }
  int seatsFree() const { return settings.seats - static_cast<int>(seating.seats().size()); }
  bool isFull() const { return seatsFree() <= 0; }
  bool hasRoundsPrepared() const { return series && series->step < series->of; }
  std::optional<int> movesLeft() const { return seating.movesLeft(settings.turnLength); }
  bool operator==(const Game&) const = default;
};

struct Secrets {
  TokenHash hostTokenHash;
  std::map<TokenHash, MemberId> members;
  std::map<MemberId, CommandId> lastIds;
  std::map<MemberId, std::string> movedTo;  // The codes of the tables that members have gone to.
  std::vector<std::string> tables;          // A workshop's, by their codes.
  protocol::PuzzleChoice puzzleChoice;
  Puzzle puzzle;
  std::vector<Setup> prepared;  // The latest series, or else the first round.
  std::optional<std::string> watchCode;
  std::string photo;               // In base64.
  std::optional<Route> hintRoute;  // From the present board; kept while play follows it.
  std::vector<Board> hintRun;  // The positions that hints in a row have come through, before the present one.
  bool operator==(const Secrets&) const = default;
};

struct Room {
  Game game;
  Secrets secrets;

  CommandId lastIdOf(const MemberId& member) const {
    const auto found = secrets.lastIds.find(member);
    return found == secrets.lastIds.end() ? 0 : found->second;
  }
  bool operator==(const Room&) const = default;
};

// The only way a room changes, in play and in loading alike. It reads no clock and no random source. What the
// room is to be told is added to `told`. Throws only on events that no decision could have made: a damaged
// log.
void apply(Room& room, const Event& event, Instant at, protocol::Events& told);
void apply(Room& room, const Record& record, protocol::Events& told);

}  // namespace tileturn::room

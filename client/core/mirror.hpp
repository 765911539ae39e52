#pragma once

#include <optional>
#include <string>

#include "client/core/plans.hpp"
#include "client/core/workshop_mirror.hpp"
#include "protocol/server_messages.hpp"

namespace tileturn::client {

// The round has ended, but more time would reopen it.
inline bool couldGoOn(const protocol::State& state) {
  return state.outcome == protocol::Outcome::timeUp && !state.revealed;
}

// The walk-through's while there is one. None while it is hidden.
inline std::optional<Board> boardOnShow(const protocol::State& state) {
  return state.walk ? state.walk->board : state.board;
}

std::string nameIn(const protocol::Names& names, const protocol::MemberId& member);

// The room as the server last described it, from one member's place.
class Mirror {
 public:
  Mirror(protocol::Welcome welcome, Instant now);
  void apply(const protocol::Update& update, Instant now);

  // Makes this member's slide before the server has. False, with nothing changed, unless it is sure to be
  // taken on this board.
  bool foresee(const protocol::Slide& slide);

  const std::string& code() const { return code_; }
  const protocol::State& state() const { return state_; }
  const protocol::Events& log() const { return log_; }
  const protocol::MemberId& you() const { return you_; }
  bool isRetry() const { return retry_; }  // This round was seen to begin from the last one's start.

  bool isHost() const { return host_; }

  // Whether the server would take that command from this member now.
  template <typename Action>
  bool can() const {
    return can_.has<Action>();
  }

  // Told to a host, in Unix milliseconds. Empty if the room is kept for good.
  std::optional<std::int64_t> keptUntil() const { return keptUntil_; }

  bool isSeated() const { return seatOf(you_) != nullptr; }
  bool playsAlone() const { return isSeated() && state_.players.size() == 1; }
  bool isMover() const { return state_.turn && state_.turn->player == you_; }
  // Play is on, and the next slide is this member's to make.
  bool hasTurn() const { return state_.phase == protocol::Phase::playing && (isMover() || isHelper()); }

  // The workshop's own room, which has tables instead of seats.
  bool isWorkshop() const { return state_.workshop && !state_.workshop->table; }
  std::optional<int> tableNumber() const { return state_.workshop ? state_.workshop->table : std::nullopt; }
  const WorkshopMirror& workshop() const { return workshop_; }
  WorkshopMirror& workshop() { return workshop_; }

  // The size of the board at that table, or in the room.
  int sizeAt(std::optional<int> table) const;

  // That table's walk-through; or else the room's own, or that of all its tables.
  std::optional<WalkPlace> walkAt(std::optional<int> table) const;
  bool isSteering() const { return (state_.walk && can<protocol::Walk>()) || workshop_.walkAt({}); }
  bool isLongerNext() const { return state_.next == protocol::PuzzleChoice(protocol::NamedPuzzle::longer); }
  // A table's own deals are no part of its workshop's series.
  bool isSeriesNext() const {
    return state_.series && state_.series->step < state_.series->of && !tableNumber();
  }
  // To seat those who have found the workshop full.
  int tablesWanted() const { return (state_.turnedAway + state_.settings.seats - 1) / state_.settings.seats; }
  // Whether this round has moves to look back at, and can no longer reopen.
  bool hasReview() const { return !isWorkshop() && state_.outcome && state_.moves > 0 && !couldGoOn(state_); }

  // This round's entry in the list of rounds, once it has one.
  const protocol::PastRound* endedRound() const;

  // This round's moves are numbered from 1, undone ones included. Null where there is no such move.
  int movesLogged() const;
  const protocol::MoveEvent* loggedMove(int number) const;
  const protocol::MoveEvent* lastMove() const;
  Board boardAfter(int moves) const;

  // The host moves for a seat that has no device.
  bool isHelper() const;

  // Null for a member with no seat.
  const protocol::Player* seatOf(const protocol::MemberId& member) const;
  std::string nameOf(const protocol::MemberId& member) const { return nameIn(state_.names, member); }

  // The tiles that the mover may push, given the slide rule and what is left of the turn.
  Tiles movableTiles() const;

  // Both count on from the server's last reading, so this machine's time of day plays no part.
  Millis elapsed(Instant now) const;
  std::optional<Millis> graceLeft(Instant now) const;

  // Alone, the player's own stopwatch is the clock, since the server cannot tell when a late move was made.
  // Gives the time of a move made now, and keeps time from then on.
  std::optional<Millis> timeMove(Instant now);

  // For when all is answered. A move that was refused, or a question to the coach, starts no clock.
  void undoFalseStart();

  // No move can be made while the connection is known to be lost, so that time does not count.
  void holdStopwatch(Instant now);
  void resumeStopwatchOf(const Mirror& before, Instant now);

 private:
  struct Stopwatch {
    Millis elapsed;
    std::optional<Instant> runningSince;
  };

  bool isPlayingSolo() const;

  std::string code_;
  protocol::MemberId you_;
  bool host_;
  protocol::CommandSet can_;
  std::optional<std::int64_t> keptUntil_;
  bool retry_ = false;
  protocol::State state_;
  protocol::Events log_;
  std::optional<protocol::MoveEvent> foreseenMove_;
  WorkshopMirror workshop_;
  Instant clockReadAt_;
  Instant turnReadAt_;
  std::optional<Stopwatch> stopwatch_;
};

}  // namespace tileturn::client

#pragma once

#include <gmock/gmock.h>

#include "server/room/due.hpp"
#include "server/room/history.hpp"
#include "server/room/permissions.hpp"
#include "server/room/seats/arrivals.hpp"
#include "server/room/view.hpp"
#include "tests/unit/boards.hpp"

namespace tileturn::room {

using namespace std::chrono_literals;
using protocol::SettingsChange;
using testing::HasSubstr;
using testing::StartsWith;

inline protocol::Slide slide(std::variant<Tile, Direction> what, protocol::TurnAction how = {}) {
  return {how, what};
}

inline SettingsChange tabletop(const protocol::PuzzleChoice& puzzle = protocol::NamedPuzzle::longer) {
  return {.rules = protocol::RuleSet::tabletop, .puzzle = puzzle};
}

// Classic rules, on a 4×4 board with three tiles in line on each side of the gap.
inline SettingsChange classic() {
  return {.puzzle = board("0 1 2 3/5 6 7 4/9 10 11 8/13 14 15 12")};
}

// A room under the rules alone, with a clock moved by hand. Members go by their names; "Host" has no seat.
class TestRoom {
 public:
  enum class From { play, lobby };

  TestRoom(const SettingsChange& settings, const std::vector<std::string>& players, From from = From::play) {
    const Preparation asked = *prepare({}, settings, {});
    commit({now_, std::nullopt, foundRoom("hash", asked, {fixedStart(asked.first).value()})});
    join("Host", protocol::Role::spectator, true);
    for (const std::string& name : players) join(name);
    if (from == From::play && state().phase == Phase::lobby) accepts("Host", protocol::Start{});
  }

  // Whatever is done, the log must replay to the same room.
  ~TestRoom() { EXPECT_TRUE(view(replay(records_)->room.game, presence_, now_) == state()); }

  std::string join(const std::string& name, protocol::Role role = protocol::Role::player,
                   bool isHost = false) {
    const Actor actor{MemberId(name), TokenHash("hash of " + name), isHost};
    const auto events = decideJoin({room_, presence_, actor, now_}, {role, name});
    if (!events) return verdict(events.error());
    actors_[name] = actor;
    presence_.arrive(actor);
    commit({now_, std::nullopt, *events});
    return "ok";
  }

  void drop(const std::string& name) {
    presence_.depart(actors_.at(name), room_.game, now_);
    commit({now_});
  }

  void comeBack(const std::string& name) {
    presence_.arrive(actors_.at(name));
    commit({now_});
  }

  // Wakes at each deadline on the way, as the engine does.
  void wait(Millis time) {
    const Instant end = now_ + time;
    while (now_ < end) {
      now_ = std::min(end, nextDeadline(room_.game, presence_, now_).value_or(end));
      commit({now_});
    }
  }

  Decision decision(const std::string& name, const protocol::Command& command,
                    const Consultation* asked = nullptr) {
    const Actor& actor = actors_.at(name);
    const Token spare{"spare", "hash of spare"};
    return decideCommand(
        {room_, presence_, actor, now_, std::span(asked, asked != nullptr ? 1 : 0), nullptr, &spare},
        command);
  }

  // "ok", or the refusal as "code: message". The solver's part is played by `route`.
  std::string send(const std::string& name, const protocol::Action& action) {
    const protocol::Command command{++lastId_, action};
    const bool isListed = can(name).has(action);
    Decision decided = decision(name, command);
    EXPECT_TRUE(isListed || isAmong<Refusal>(decided)) << "a command that is not in `can` must be refused";
    if (const auto* question = std::get_if<Question>(&decided)) {
      ++questions;
      const auto* deal = std::get_if<DealQuestion>(question);
      const Consultation asked{*question,
                               deal ? Answer(Puzzle{fixedStart(deal->setup).value()}) : Answer(route)};
      decided = decision(name, command, &asked);
    }
    if (const auto* refusal = std::get_if<Refusal>(&decided)) return verdict(*refusal);
    accepted = std::get<Accepted>(decided);
    if (!accepted.events.empty())
      commit({now_, protocol::Cause{MemberId(name), command.id}, accepted.events});
    return "ok";
  }

  void accepts(const std::string& name, const protocol::Action& action) {
    EXPECT_EQ(send(name, action), "ok");
  }

  void slides(const std::string& name, const Tiles& tiles) {
    for (const Tile tile : tiles) accepts(name, slide(tile));
  }

  CommandSet can(const std::string& name) const {
    return permitted({room_, presence_, actors_.at(name), now_});
  }
  protocol::State state() const { return view(room_.game, presence_, now_); }
  protocol::RoundResult result() const { return state().result.value(); }
  protocol::RoomLog log() const {
    return {"CODE", room_.game.names(), replay(records_, Replay::Moves::kept)->rounds};
  }
  std::vector<protocol::MoveEvent> moves() const { return log().rounds.back().moves; }

  // "Ana 2", or "Ana" with no turns to count.
  std::string turn() const {
    const protocol::Turn turn = state().turn.value();
    return turn.left ? turn.player.text() + " " + std::to_string(*turn.left) : turn.player.text();
  }

  const protocol::Event& lastEvent() const { return room_.game.round.log.back(); }

  Route route;
  int questions = 0;
  Accepted accepted;

 private:
  static std::string verdict(const Refusal& refusal) {
    return std::string(spell(refusal.code)) + ": " + say(refusal.message);
  }

  void commit(Record record) {
    enact(room_, record, presence_);
    records_.push_back(std::move(record));
  }

  Instant now_{1000h};
  Room room_;
  Presence presence_{now_};
  std::map<std::string, Actor> actors_;
  std::vector<Record> records_;
  CommandId lastId_ = 0;
};

}  // namespace tileturn::room

#include "server/room/history.hpp"

#include <algorithm>
#include <fmt/format.h>

#include "protocol/limits.hpp"
#include "server/room/round/results.hpp"

namespace tileturn::room {
namespace {

// What the rules take for granted, and only a damaged log can lack. It must stay quick, since every record
// gets it.
bool hangsTogether(const Room& room, const protocol::Events& told) {
  const Game& game = room.game;
  const auto isNamed = [&](const MemberId& member) { return game.members.contains(member); };
  const auto namesOnlyMembers = [&](const protocol::Event& event) {
    const auto* move = std::get_if<protocol::MoveEvent>(&event);
    return move == nullptr || (isNamed(move->player) && isNamed(move->helper.value_or(move->player)));
  };
  const auto& seats = game.seating.seats();
  const auto isSound = [&](const Seat& seat) {
    return isNamed(seat.player) && game.seating.find(seat.player) == &seat;
  };
  const Round& round = game.round;
  return !room.secrets.hostTokenHash.empty() && round.number > 0 && game.settings.turnLength > 0 &&
         room.secrets.puzzle.start.size() == game.settings.size &&
         (round.phase == Phase::lobby) == !round.board && std::ssize(seats) <= protocol::limits::seats &&
         game.settings.seats >= 1 && game.settings.seats <= protocol::limits::seats &&
         (seats.empty() || game.seating.mover() != nullptr) &&
         std::all_of(seats.begin(), seats.end(), isSound) &&
         std::all_of(told.begin(), told.end(), namesOnlyMembers) &&
         std::all_of(round.players.begin(), round.players.end(), isNamed) &&
         ((round.players.empty() && round.parts.empty()) || round.start) &&
         (!round.walk || !round.walk->playing || round.walk->step < round.walk->length());
}

bool leadsHome(const std::optional<Route>& route, const Board& board) {
  return !route ||
         (afterSlides(board, route->tiles) == Board(board.size()) && route->lowerBound <= route->length());
}

bool canBePlayedOn(const Room& room) {
  const Puzzle& puzzle = room.secrets.puzzle;
  const auto& series = room.game.series;
  if (series && !room.game.tableNumber() &&
      (series->step < 1 || series->of != std::ssize(room.secrets.prepared)))
    return false;
  return !objectionToStart(puzzle.start) && leadsHome(puzzle.key, puzzle.start) &&
         leadsHome(room.secrets.hintRoute, room.game.round.board.value_or(puzzle.start));
}

}  // namespace

bool Replay::resume(History history) {
  if (history.records < 1 || !hangsTogether(history.room, history.room.game.round.log)) return false;
  history_ = std::move(history);
  return true;
}

std::optional<std::string> Replay::add(const Record& record) {
  Room& room = history_.room;
  const auto damage = [&] {
    return fmt::format("record {} does not follow from those before it", records());
  };
  told_.clear();
  try {
    apply(room, {record.at, record.cause}, told_);
    for (const Event& event : record.events) follow(event, record.at);
  } catch (const std::exception&) {
    return damage();
  }
  if (!hangsTogether(room, told_)) return damage();
  ++history_.records;
  history_.lastChange = record.at;
  return std::nullopt;
}

// An event at a time, since one record can end a round and deal the next.
void Replay::follow(const Event& event, Instant at) {
  const std::size_t toldBefore = told_.size();
  Game& game = history_.room.game;
  // In play, only a workshop's tables keep these.
  if (moves_ == Moves::kept && isAmong<PuzzleDealt>(event) && !game.workshop) {
    if (auto summary = summarizeRound(game, at)) game.earlierRounds.push_back(std::move(*summary));
  }
  apply(history_.room, event, at, told_);
  if (moves_ == Moves::dropped) return;

  auto& rounds = history_.rounds;
  if (isAmong<RoundStarted>(event))
    rounds.push_back(
        {.round = game.round.number, .start = game.round.start.value(), .undo = game.settings.undo});
  if (rounds.empty() || game.round.phase == Phase::lobby) return;
  for (std::size_t index = toldBefore; index < told_.size(); ++index) {
    if (const auto* move = std::get_if<protocol::MoveEvent>(&told_[index]))
      rounds.back().moves.push_back(*move);
  }
  rounds.back().outcome = game.round.outcome;
  if (game.round.outcome && isAmong<RoundEnded, KeyFound>(event))
    rounds.back().result = resultSoFar(game, at);
}

Result<History, std::string> Replay::finish() {
  if (records() == 0) return std::string("record 0 is missing");
  if (!canBePlayedOn(history_.room)) return std::string("its puzzle, or the way to solve it, is damaged");
  return std::move(history_);
}

Result<History, std::string> replay(const std::vector<Record>& records, Replay::Moves moves) {
  Replay replay(moves);
  for (const Record& record : records) {
    if (auto damage = replay.add(record)) return *damage;
  }
  return replay.finish();
}

}  // namespace tileturn::room

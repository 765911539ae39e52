#include "tests/sim/ledger.hpp"

#include <algorithm>

#include "server/store/checkpoint.hpp"
#include "server/store/record_codec.hpp"

namespace tileturn::sim {

using protocol::Phase;

void Ledger::store(const room::Record& record) {
  texts_.push_back(store::encodeRecord(record));
  const auto stored = store::decodeRecord(texts_.back());
  require(static_cast<bool>(stored), "a record reads back");
  require(stored->at >= lastAt_, "time in the log never goes back");
  const room::Game& game = room_.game;
  if (game.round.clock.read(lastAt_).running) played_ += stored->at - lastAt_;
  lastAt_ = stored->at;

  if (const auto& cause = stored->cause) {
    require(cause->id > room_.lastIdOf(cause->by), "no command is stored twice");
    room_.secrets.lastIds[cause->by] = cause->id;
    accepted_.emplace(cause->by, cause->id);
  }
  for (const room::Event& event : stored->events) {
    if (const auto* move = std::get_if<room::TilesMoved>(&event)) judge(*move, *stored);
    apply(event, stored->at);
  }

  std::set<protocol::MemberId> seated;
  for (const room::Seat& seat : game.seating.seats())
    require(seated.insert(seat.player).second, "nobody has two seats");
  require(std::ssize(seated) <= game.settings.seats, "there are only so many seats");
  require(!game.round.board || game.round.board->isSolvable(), "the board can reach the target");
  if (game.round.phase != Phase::playing) return;
  require(!game.round.board->isSolved(), "a solved round ends");
  require(movesThisTurn_ < game.settings.turnLength, "a turn that is used up passes");
}

void Ledger::judge(const room::TilesMoved& move, const room::Record& record) {
  const room::Game& game = room_.game;
  require(game.round.phase == Phase::playing, "tiles move only during play");
  require(!move.elapsed || game.seating.seats().size() == 1, "only a lone player keeps their own time");
  played_ = move.elapsed.value_or(played_);
  require(played_ < game.round.clock.limit().value_or(Millis::max()), "nothing moves after the deadline");
  require(game.seating.isMover(move.player), "only the mover moves");
  require(record.cause && record.cause->by == move.helper.value_or(move.player), "a move is its sender's");
  require(!move.helper || game.nameOf(*move.helper) == "Hana", "only the host moves for another");
  const bool rewinds =
      move.kind == protocol::MoveKind::undo && game.settings.undo == protocol::UndoRule::rewind;
  if (!rewinds && playersAbleToMove() > 1) movesThisTurn_ += static_cast<int>(move.tiles.size());
  require(movesThisTurn_ <= game.settings.turnLength, "a turn has no more moves than its length");
}

void Ledger::apply(const room::Event& event, room::Instant at) {
  const room::Game& game = room_.game;
  if (std::holds_alternative<room::PuzzleDealt>(event)) {
    roundStart_ = history_.size();
    played_ = {};
  }
  // A table that is added late takes up its workshop's.
  if (const auto* clock = std::get_if<room::ClockSet>(&event); clock != nullptr && texts_.size() == 1)
    played_ = clock->elapsed;
  if (const auto* clock = std::get_if<room::ClockSet>(&event))
    require(clock->elapsed == played_, "a clock that waits for its players loses and gains no time");
  if (room::isAmong<room::RoundStarted, room::LimitExtended>(event)) openedAt = at;
  if (room::isAmong<room::RoundEnded>(event)) endedAt = at;
  const std::size_t told = history_.size();
  room::apply(room_, event, at, history_);
  const bool passes =
      std::any_of(history_.begin() + static_cast<std::ptrdiff_t>(told), history_.end(),
                  [](const auto& news) { return std::holds_alternative<protocol::TurnEvent>(news); });
  if (passes || playersAbleToMove() < 2) movesThisTurn_ = 0;
  if (game.round.phase == Phase::ended)
    played_ = std::min(played_, game.round.clock.limit().value_or(played_));
  moments_[game.version] = {roundStart_, game.round.board};
}

int Ledger::playersAbleToMove() const {
  const auto& seats = room_.game.seating.seats();
  return static_cast<int>(
      std::count_if(seats.begin(), seats.end(), [](const auto& seat) { return !seat.passedOver; }));
}

room::History Ledger::read() const {
  room::Replay replay;
  for (const std::string& text : texts_) require(!replay.add(*store::decodeRecord(text)), "a log replays");
  // Rooms go on from a checkpoint, as they may on a real disk.
  const auto checkpoint = store::encodeCheckpoint(*replay.finish());
  require(checkpoint.has_value(), "a checkpoint holds the whole room");
  return store::decodeCheckpoint(checkpoint.value()).value();
}

const Ledger::Moment* Ledger::at(protocol::Version version) const {
  const auto found = moments_.find(version);
  return found == moments_.end() ? nullptr : &found->second;
}

}  // namespace tileturn::sim

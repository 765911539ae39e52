#include "client/core/mirror.hpp"

#include <algorithm>

#include "common/puzzle/lesson.hpp"

namespace tileturn::client {

using namespace protocol;

std::string nameIn(const Names& names, const MemberId& member) {
  const auto entry = names.find(member);
  return entry == names.end() ? say("people.someone") : entry->second;
}

Mirror::Mirror(Welcome welcome, Instant now)
    : code_(std::move(welcome.room)),
      you_(welcome.you),
      host_(welcome.host),
      can_(welcome.can),
      keptUntil_(welcome.keptUntil),
      state_(std::move(welcome.state)),
      log_(std::move(welcome.log)),
      clockReadAt_(now),
      turnReadAt_(now) {}

void Mirror::apply(const Update& update, Instant now) {
  can_ = update.can.value_or(can_);
  if (update.hasClock) clockReadAt_ = now;
  if (update.state.turn != state_.turn) turnReadAt_ = now;
  // Another host may have begun a round, or closed the walk-through.
  const bool closesKey =
      state_.walk && !update.state.walk && workshop_.walkAt({}).value_or(WalkPlace{}).route == WalkRoute::key;
  if (update.state.round != state_.round || closesKey) workshop_.forgetWalks();
  if (update.state.round != state_.round) retry_ = state_.start && update.state.start == state_.start;
  const bool isSameRound = update.state.round == state_.round;
  state_ = update.state;
  if (!isSameRound || !isPlayingSolo()) stopwatch_.reset();
  for (const Event& event : update.events) {
    if (std::holds_alternative<NewPuzzleEvent>(event)) log_.clear();
    log_.push_back(event);
  }
}

bool Mirror::foresee(const Slide& slide) {
  if (!state_.board || state_.board->isSolved() || slide.at != state_.version || !(isMover() || isHelper()))
    return false;
  const auto* direction = std::get_if<Direction>(&slide.what);
  const Tile tile = direction != nullptr ? state_.board->tileGoing(*direction).value_or(gapTile)
                                         : std::get<Tile>(slide.what);
  const Tiles movable = movableTiles();
  if (!std::binary_search(movable.begin(), movable.end(), tile)) return false;

  const Tiles line = state_.board->lineTo(tile);
  const auto moves = static_cast<int>(line.size());
  // Whose turn comes next is the server's to say.
  if (state_.turn->left == moves) return false;
  if (state_.turn->left) *state_.turn->left -= moves;
  for (const Tile each : line)
    foreseenMove_ = {.move = {each, state_.board->slide(each).value()}, .player = state_.turn->player};
  ++state_.version;
  state_.moves += moves;
  state_.home = state_.board->tilesHome();
  state_.turn->undoes.reset();
  state_.votes.clear();
  carryThrough(state_.suggestions, line);
  if (state_.coach) state_.coach = keptUpWith(*state_.board, *state_.coach);
  return true;
}

const PastRound* Mirror::endedRound() const {
  const bool isListed =
      state_.outcome && !state_.rounds.empty() && state_.rounds.back().round == state_.round;
  return isListed ? &state_.rounds.back() : nullptr;
}

int Mirror::movesLogged() const {
  return static_cast<int>(std::ranges::count_if(
      log_, [](const Event& event) { return std::holds_alternative<MoveEvent>(event); }));
}

const MoveEvent* Mirror::loggedMove(int number) const {
  for (const Event& event : log_) {
    if (const auto* move = std::get_if<MoveEvent>(&event); move != nullptr && --number == 0) return move;
  }
  return nullptr;
}

const MoveEvent* Mirror::lastMove() const {
  return foreseenMove_ ? &*foreseenMove_ : loggedMove(movesLogged());
}

Board Mirror::boardAfter(int moves) const {
  Board board = state_.start.value();
  for (const Event& event : log_) {
    if (const auto* move = std::get_if<MoveEvent>(&event); move != nullptr && moves-- > 0)
      board.slide(move->move.tile);
  }
  return board;
}

bool Mirror::isHelper() const {
  const Player* mover = state_.turn ? seatOf(state_.turn->player) : nullptr;
  return host_ && mover != nullptr && !mover->device;
}

const Player* Mirror::seatOf(const MemberId& member) const {
  const auto seat = std::ranges::find(state_.players, member, &Player::id);
  return seat == state_.players.end() ? nullptr : &*seat;
}

int Mirror::sizeAt(std::optional<int> table) const {
  const WatchedTable* found = workshop_.find(table);
  return found != nullptr && found->progress && found->progress->board ? found->progress->board->size()
                                                                       : state_.settings.size;
}

std::optional<WalkPlace> Mirror::walkAt(std::optional<int> table) const {
  return state_.walk && !table ? WalkPlace{state_.walk->route, state_.walk->step} : workshop_.walkAt(table);
}

Tiles Mirror::movableTiles() const {
  if (state_.phase != Phase::playing || !state_.board || !state_.turn) return {};
  const bool single = state_.settings.slides == SlideRule::single;
  return state_.board->movableTiles(single ? 1 : state_.turn->left.value_or(Board::maxSize));
}

Millis Mirror::elapsed(Instant now) const {
  const ClockReading& clock = state_.clock;
  const auto [read, since] = stopwatch_.value_or(
      Stopwatch{clock.elapsed, clock.running ? std::optional(clockReadAt_) : std::nullopt});
  if (!since) return read;
  const Millis counted = read + std::chrono::duration_cast<Millis>(now - *since);
  return std::min(counted, clock.limit.value_or(counted));
}

std::optional<Millis> Mirror::timeMove(Instant now) {
  if (!isPlayingSolo()) return std::nullopt;
  if (!stopwatch_) stopwatch_ = {elapsed(now), now};
  return elapsed(now);
}

void Mirror::undoFalseStart() {
  if (!state_.clock.running && state_.clock.elapsed.count() == 0 && state_.moves == 0) stopwatch_.reset();
}

void Mirror::holdStopwatch(Instant now) {
  if (isPlayingSolo() && (stopwatch_ || state_.clock.running)) stopwatch_ = {elapsed(now), std::nullopt};
}

void Mirror::resumeStopwatchOf(const Mirror& before, Instant now) {
  if (before.stopwatch_ && before.state_.round == state_.round && isPlayingSolo())
    stopwatch_ = {before.elapsed(now), now};
}

bool Mirror::isPlayingSolo() const {
  return playsAlone() && state_.settings.startOn == StartOn::firstMove && state_.phase == Phase::playing;
}

std::optional<Millis> Mirror::graceLeft(Instant now) const {
  if (!state_.turn || !state_.turn->graceLeft) return std::nullopt;
  return std::max(Millis(0), *state_.turn->graceLeft - std::chrono::duration_cast<Millis>(now - turnReadAt_));
}

}  // namespace tileturn::client

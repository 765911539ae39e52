#include "server/room/permissions.hpp"

#include <algorithm>

#include "server/room/seats/arrivals.hpp"

namespace tileturn::room {
namespace {

// A refusal before it is put into words. Every update asks about every command, so it must cost next to
// nothing.
struct Obstacle {
  ErrorCode code{};
  const char* key = nullptr;  // Null when nothing is in the way.
  const MemberId* named = nullptr;
};

Obstacle unless(bool holds, ErrorCode code, const char* key, const MemberId* named = nullptr) {
  return {code, holds ? nullptr : key, named};
}

Obstacle firstAmong(Obstacle first, auto... rest) {
  if constexpr (sizeof...(rest) == 0)
    return first;
  else
    return first.key != nullptr ? first : firstAmong(rest...);
}

const char* keyOfPhase(const Round& round) {
  if (round.phase == Phase::lobby) return "refusal.phase.lobby";
  if (round.phase == Phase::playing) return "refusal.phase.playing";
  if (round.phase == Phase::paused) return "refusal.phase.paused";
  if (round.outcome == Outcome::solved) return "refusal.phase.solved";
  return round.outcome == Outcome::timeUp ? "refusal.phase.timeUp" : "refusal.phase.stopped";
}

class Gate {
 public:
  explicit Gate(const Request& request) : request_(request) {}

  Obstacle operator()(const protocol::TurnAction& action) const {
    const bool isLate =
        action.elapsed && game_.isSolo() && *action.elapsed >= round_.clock.limit().value_or(Millis::max());
    return firstAmong(action.helper ? host("refusal.onlyHost.help") : seated(), inPlayAt(action.at),
                      unless(!isLate, wrongPhase, "refusal.move.late"),
                      unless(mover_ != nullptr, notYourTurn, "refusal.turn.nobody"),
                      unless(action.helper || isMover_, notYourTurn, "refusal.turn.anothers",
                             mover_ != nullptr ? &mover_->player : nullptr));
  }
  Obstacle operator()(const protocol::Undo& undo) const {
    return firstAmong(
        turn(undo), unless(!round_.standing.empty(), ErrorCode::nothingToUndo, "refusal.move.nothingToUndo"));
  }
  Obstacle operator()(const protocol::Hint& hint) const {
    const bool isOvertaken = !request_.consultations.empty() && turn(hint).key != nullptr;
    return firstAmong(unless(!isOvertaken, ErrorCode::stale, "refusal.hint.overtaken"),
                      unless(game_.settings.hints, notAllowed, "refusal.hint.off"), turn(hint));
  }
  Obstacle operator()(const protocol::Coach& coach) const {
    return firstAmong(unless(game_.settings.coach, notAllowed, "refusal.coach.off"), turn(coach));
  }
  Obstacle operator()(const protocol::Suggest& suggest) const {
    return firstAmong(seated(), inPlayAt(suggest.at),
                      unless(!isMover_ || isAmong<Tiles>(suggest.what), notAllowed, "refusal.turn.yours"));
  }
  Obstacle operator()(const protocol::Point& /*point*/) const {
    return firstAmong(signals(), phaseSuits(round_.phase != Phase::lobby));
  }
  Obstacle operator()(const protocol::React& /*react*/) const { return signals(); }
  Obstacle operator()(const protocol::Vote& vote) const {
    return firstAmong(unless(game_.settings.votes, notAllowed, "refusal.vote.off"),
                      unless(!isSeated_, notAllowed, "refusal.vote.seated"), inPlayAt(vote.at));
  }
  Obstacle operator()(const protocol::Adjust& /*adjust*/) const { return host("refusal.onlyHost.adjust"); }

  Obstacle operator()(const protocol::Sit& /*sit*/) const {
    if (isSeated_) return {notAllowed, "refusal.seat.have"};
    if (request_.actor.watchesOnly) return {notAllowed, "refusal.seat.watchOnly"};
    if (game_.locked && !isHost_) return {notAllowed, "refusal.room.locked"};
    return unless(seatsToBeHad(game_, request_.presence, request_.now) > 0, ErrorCode::roomFull,
                  "refusal.seat.tableFull");
  }
  Obstacle operator()(const protocol::Rename& rename) const {
    const MemberId& self = request_.actor.id;
    if (isHost_ || (rename.player && rename.player != self)) return host("refusal.onlyHost.rename");
    if (!isSeated_) return {notAllowed, "refusal.name.spectator"};
    return unless(!game_.members.at(self).namedByHost, notAllowed, "refusal.name.byHost", &self);
  }
  Obstacle operator()(const protocol::Leave& /*leave*/) const { return {}; }
  Obstacle operator()(const protocol::Ping& /*ping*/) const { return {}; }
  Obstacle operator()(const protocol::Ask& /*ask*/) const { return {}; }

  Obstacle operator()(const protocol::Start& /*start*/) const {
    return firstAmong(beginsRounds("refusal.onlyHost.start"), phaseSuits(round_.phase == Phase::lobby));
  }
  Obstacle operator()(const protocol::Pause& /*pause*/) const {
    return firstAmong(host("refusal.onlyHost.pause"), phaseSuits(round_.phase == Phase::playing));
  }
  Obstacle operator()(const protocol::Resume& /*resume*/) const {
    return firstAmong(hostOrStandIn("refusal.onlyHost.resume"), phaseSuits(round_.phase == Phase::paused));
  }
  Obstacle operator()(const protocol::Stop& /*stop*/) const {
    return firstAmong(unless(isHost_ || standsIn_ || (isOnlooker_ && seatsGone_ == seats_), notAllowed,
                             "refusal.onlyHost.stop"),
                      phaseSuits(round_.isRunning()));
  }
  Obstacle operator()(const protocol::Skip& /*skip*/) const {
    return firstAmong(host("refusal.onlyHost.skip"), phaseSuits(round_.isRunning()),
                      unless(mover_ != nullptr, notAllowed, "refusal.turn.noneToSkip"));
  }
  Obstacle operator()(const protocol::Extend& /*extend*/) const {
    return firstAmong(host("refusal.onlyHost.extend"),
                      unless(round_.clock.limit().has_value(), wrongPhase, "refusal.time.noLimit"),
                      phaseSuits(round_.isRunning() || round_.outcome == Outcome::timeUp),
                      unless(!round_.revealed, wrongPhase, "refusal.time.revealed"));
  }
  Obstacle operator()(const protocol::Limit& /*limit*/) const {
    return firstAmong(host("refusal.onlyHost.limit"),
                      unless(round_.phase == Phase::lobby, wrongPhase, "refusal.time.started"));
  }
  Obstacle operator()(const protocol::NewPuzzle& /*deal*/) const {
    return beginsRounds("refusal.onlyHost.newPuzzle");
  }

  Obstacle operator()(const protocol::AddSeat& /*add*/) const {
    return firstAmong(host("refusal.onlyHost.addSeat"),
                      unless(!game_.isFull(), ErrorCode::roomFull, "refusal.seat.allTaken"));
  }
  Obstacle operator()(const protocol::Remove& /*remove*/) const {
    const bool needsSeat = isOnlooker_ && game_.isFull() && !game_.locked;
    return unless(isHost_ || (seatsGone_ > 0 && (standsIn_ || needsSeat)), notAllowed,
                  "refusal.onlyHost.remove");
  }
  Obstacle operator()(const protocol::Reorder& /*reorder*/) const { return host("refusal.onlyHost.reorder"); }
  Obstacle operator()(const protocol::Lock& /*lock*/) const { return host("refusal.onlyHost.lock"); }
  Obstacle operator()(const protocol::WatchLink& /*link*/) const {
    return host("refusal.onlyHost.watchLink");
  }
  Obstacle operator()(const protocol::SeatLink& /*link*/) const { return host("refusal.onlyHost.seatLink"); }

  Obstacle operator()(const protocol::Preview& /*preview*/) const { return host("refusal.onlyHost.preview"); }
  Obstacle operator()(const protocol::Key& /*key*/) const { return host("refusal.onlyHost.key"); }
  Obstacle operator()(const protocol::Reveal& /*reveal*/) const { return leadsWalk(); }
  Obstacle operator()(const protocol::Walk& /*walk*/) const { return leadsWalk(); }
  Obstacle operator()(const protocol::CloseWalk& /*close*/) const { return leadsWalk(); }

  Obstacle operator()(const protocol::Help& /*help*/) const {
    return firstAmong(unless(game_.workshop.has_value(), notAllowed, "refusal.help.noWorkshop"),
                      unless(isHost_ || isSeated_, notAllowed, "refusal.help.notPlayer"));
  }
  Obstacle operator()(const protocol::MoveSeat& /*move*/) const {
    return toWorkshop(request_.fromWorkshop != nullptr);
  }
  Obstacle operator()(const protocol::ShowTables& /*show*/) const {
    return firstAmong(host("refusal.onlyHost.showTables"), toWorkshop(game_.isWorkshop()));
  }
  Obstacle operator()(const protocol::AddTables& /*add*/) const {
    return firstAmong(host("refusal.onlyHost.addTables"), toWorkshop(game_.isWorkshop()),
                      unless(game_.workshop && game_.workshop->tables < protocol::limits::tables,
                             ErrorCode::overLimit, "refusal.workshop.allTables"));
  }
  Obstacle operator()(const protocol::Mix& /*mix*/) const {
    return firstAmong(host("refusal.onlyHost.mix"), toWorkshop(game_.isWorkshop()),
                      unless(game_.settings.seats > 1, notAllowed, "refusal.workshop.noGroups"),
                      unless(!request_.anyonePlays, wrongPhase, "refusal.workshop.stillPlaying"));
  }

 private:
  static constexpr ErrorCode notAllowed = ErrorCode::notAllowed;
  static constexpr ErrorCode wrongPhase = ErrorCode::wrongPhase;
  static constexpr ErrorCode notYourTurn = ErrorCode::notYourTurn;

  Obstacle turn(const protocol::TurnAction& action) const { return (*this)(action); }
  Obstacle seated() const { return unless(isSeated_, notAllowed, "refusal.seat.watching"); }
  Obstacle host(const char* key) const { return unless(isHost_, notAllowed, key); }
  Obstacle hostOrStandIn(const char* key) const { return unless(isHost_ || standsIn_, notAllowed, key); }
  Obstacle beginsRounds(const char* key) const { return round_.isRunning() ? host(key) : hostOrStandIn(key); }
  Obstacle phaseSuits(bool suits) const { return unless(suits, wrongPhase, keyOfPhase(round_)); }
  static Obstacle toWorkshop(bool is) { return unless(is, notAllowed, "refusal.workshop.only"); }

  Obstacle signals() const {
    return firstAmong(isHost_ ? Obstacle{} : seated(),
                      unless(game_.settings.signals, notAllowed, "refusal.signal.off"));
  }

  int countSeatsGone() const {
    const auto& seats = game_.seating.seats();
    const auto hasGone = [&](const Seat& seat) {
      return request_.presence.hasGone(seat, game_, request_.now);
    };
    return static_cast<int>(std::count_if(seats.begin(), seats.end(), hasGone));
  }

  Obstacle inPlayAt(std::optional<protocol::Version> at) const {
    return firstAmong(unless(!at || *at == game_.version, ErrorCode::stale, "refusal.move.stale"),
                      phaseSuits(round_.phase == Phase::playing));
  }

  Obstacle leadsWalk() const {
    return firstAmong(hostOrStandIn("refusal.onlyHost.walk"), phaseSuits(round_.phase != Phase::lobby),
                      unless(!round_.isRunning(), wrongPhase, "refusal.phase.running"));
  }

  const Request& request_;
  const Game& game_ = request_.room.game;
  const Round& round_ = game_.round;
  const Seat* mover_ = game_.seating.mover();
  const bool isHost_ = request_.actor.isHost;
  const bool isMover_ = game_.seating.isMover(request_.actor.id);
  const bool isSeated_ = game_.seating.find(request_.actor.id) != nullptr;
  // People who have gone for good must not strand those who are here.
  const bool hasHostGone_ = request_.presence.isHostLongAway(game_, request_.now);
  const bool standsIn_ = hasHostGone_ && isSeated_;
  const bool isOnlooker_ = hasHostGone_ && !isSeated_ && !request_.actor.watchesOnly;
  const std::ptrdiff_t seats_ = std::ssize(game_.seating.seats());
  const int seatsGone_ = hasHostGone_ ? countSeatsGone() : 0;
};

}  // namespace

std::optional<Refusal> objectionTo(const Request& request, const protocol::Action& action) {
  const auto [code, key, named] = std::visit(Gate(request), action);
  if (key == nullptr) return std::nullopt;
  return refuse(code, key,
                named != nullptr ? Arguments{{"name", request.room.game.nameOf(*named)}} : Arguments{});
}

// Each is tried with the fields that ask least. Inlined, the checks come down to a few dozen comparisons.
[[gnu::flatten]] CommandSet permitted(const Request& request) {
  const Gate gate(request);
  CommandSet can;
  // NOLINTNEXTLINE(performance-unnecessary-value-param): some kinds are changed.
  protocol::forEachAlternative<protocol::Action>([&]<typename Command>(Command command) {
    if constexpr (std::derived_from<Command, protocol::TurnAction>) command.helper = request.actor.isHost;
    can.set<Command>(gate(command).key == nullptr);
  });
  return can;
}

Refusal wrongPhase(const Round& round) {
  return refuse(ErrorCode::wrongPhase, keyOfPhase(round));
}

}  // namespace tileturn::room

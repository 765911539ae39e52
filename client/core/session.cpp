#include "client/core/session.hpp"

#include <algorithm>
#include <concepts>

#include "client/core/namesakes.hpp"
#include "common/base/overloaded.hpp"
#include "protocol/codec.hpp"

namespace tileturn::client {

using namespace protocol;

namespace {

bool isFinal(ErrorCode code) {
  return code == ErrorCode::replaced || code == ErrorCode::badToken || code == ErrorCode::noSuchRoom;
}

// A round's log only grows, so whatever lies past the known part is new.
Events missedEvents(const Mirror& known, const Welcome& welcome) {
  const bool continues = known.state().round == welcome.state.round;
  const auto seen = continues ? std::min(std::ssize(known.log()), std::ssize(welcome.log)) : 0;
  return {welcome.log.begin() + seen, welcome.log.end()};
}

std::ptrdiff_t movesIn(const Events& log) {
  return std::ranges::count_if(log,
                               [](const Event& event) { return std::holds_alternative<MoveEvent>(event); });
}

bool isSit(const Command* command) {
  return std::holds_alternative<Sit>(command->action);
}

std::string typeOf(const Command& command) {
  return std::visit([](const auto& action) { return std::string(action.type); }, command.action);
}

}  // namespace

Session::Session(Link& link, std::vector<Join> joins, Clock clock, std::uint64_t seed)
    : link_(link), laterJoins_(std::move(joins)), clock_(std::move(clock)), backoff_(seed) {
  takeNextJoin();
  connect();
}

void Session::tick() {
  if (stage_ == Stage::turnedAway && waitsForSeat_ && now() >= deadline_) return connect();
  if (stage_ == Stage::turnedAway || stage_ == Stage::failed) return;
  if (now() >= deadline_)
    return stage_ == Stage::waitingToRetry ? connect() : drop(say("connection.silence"));
  if (isOnline() && pingAt_ && now() >= *pingAt_) {
    pingAt_.reset();
    outbox_.add(Ping{});
  }
  flush();
}

void Session::submit(Action action, std::optional<int> table) {
  std::visit(Overloaded{[&](std::derived_from<TurnAction> auto& move) {
                          if (mirror_) move.elapsed = mirror_->timeMove(now());
                        },
                        [](auto& /*other*/) {}},
             action);
  outbox_.add(std::move(action), table);
  flush();
}

void Session::watchInstead() {
  if (!isTurnedAway()) return;
  link_.close();
  wasTurnedAway_ = false;
  join_.role = Role::spectator;
  connect();
}

std::optional<Mirror> Session::foreseen() const {
  std::optional<Mirror> ahead;
  for (const Command* command : outbox_.pending()) {
    const auto* slide = std::get_if<Slide>(&command->action);
    if (slide != nullptr && !ahead) ahead = mirror_;
    if (slide == nullptr || !ahead || !ahead->foresee(*slide)) return std::nullopt;
  }
  return ahead;
}

bool Session::awaitsSeat() const {
  if (stage_ == Stage::turnedAway || stage_ == Stage::failed) return false;
  if (!mirror_) return join_.role == Role::player;
  return isOnline() && std::ranges::any_of(outbox_.pending(), isSit);
}

int Session::unconfirmed() const {
  const auto matters = [](const Command* command) { return !std::holds_alternative<Leave>(command->action); };
  return static_cast<int>(std::ranges::count_if(outbox_.pending(), matters));
}

void Session::opened() {
  link_.send(encode(join_));
}

void Session::received(std::string_view text) {
  static const State nothingKnown;
  auto message = decodeServerMessage(text, mirror_ ? mirror_->state() : nothingKnown);
  if (!message) return fail(say(message.error().message));
  std::visit([this](auto& content) { handle(content); }, *message);
  if (!isOnline()) return;
  if (mirror_ && isSettled()) mirror_->undoFalseStart();
  pingAt_ = now() + silenceBeforePing;
  deadline_ = now() + silenceBeforeDrop;
  flush();
}

void Session::closed(const std::string& reason, int closeCode) {
  if (closeCode != static_cast<int>(CloseCode::replaced)) return drop(reason);
  fail(say("connection.replaced"));
}

void Session::handle(Welcome& welcome) {
  const bool sitsAgain = !mirror_ && join_.token && join_.role == Role::player &&
                         std::ranges::count(welcome.state.players, welcome.you, &Player::id) == 0;
  if (sitsAgain && std::ssize(welcome.state.players) >= welcome.state.settings.seats) return turnAway();
  if (mirror_) follow(*mirror_, welcome);
  // Any more moves than are on their way from here were made elsewhere, on another stopwatch.
  const bool isOnlyMover = mirror_ && welcome.room == mirror_->code() &&
                           welcome.state.version <= mirror_->state().version + unconfirmed();
  if (!sitsAgain) announceArrival();
  for (const Command& command : outbox_.restart(welcome.lastId)) {
    notices_.emplace_back(Unconfirmed{typeOf(command)});
  }
  if (mirror_ && welcome.room == mirror_->code()) takeBackLostMoves(*mirror_, welcome);
  if (sitsAgain) {
    const auto last = welcome.state.names.find(welcome.you);
    const std::string typed = join_.name.value_or("Player");
    outbox_.add(
        Sit{isSamePerson_ && last != welcome.state.names.end() ? nameAsGiven(last->second, typed) : typed});
  }
  join_.token = welcome.token;
  Mirror room(std::move(welcome), now());
  if (isOnlyMover) room.resumeStopwatchOf(*mirror_, now());
  mirror_ = std::move(room);
  stage_ = Stage::online;
  wasTurnedAway_ = false;
  backoff_.reset();
}

void Session::handle(Update& update) {
  if (!mirror_) return;
  mirror_->apply(update, now());
  if (update.cause && update.cause->by == mirror_->you()) outbox_.answered(update.cause->id);
  if (arrived_) notices_.emplace_back(Changed{std::move(update.events)});
  if (mirror_->isSeated()) announceArrival();
}

void Session::handle(const Reply& reply) {
  const auto command = outbox_.answered(reply.id);
  if (!command || !mirror_) return;
  const bool noneTookIt = reply.unapplied && reply.unapplied->size() == mirror_->workshop().tables().size();
  if (mirror_->isWorkshop() && !noneTookIt) mirror_->workshop().noteAccepted(*command);
  if (const auto* vote = std::get_if<Vote>(&command->action)) notices_.emplace_back(Voted{vote->tile});
  if (!command->table && reply == Reply{reply.id} && !std::holds_alternative<Mix>(command->action)) return;
  const auto* link = std::get_if<SeatLink>(&command->action);
  notices_.emplace_back(
      Answered{reply, command->table, link != nullptr ? std::optional(link->player) : std::nullopt});
}

void Session::handle(const Signal& signal) {
  if (arrived_) notices_.emplace_back(Signalled{signal});
}

void Session::handle(const Overview& overview) {
  if (!mirror_) return;
  mirror_->workshop().apply(overview, now());
  notices_.emplace_back(Changed{});
}

void Session::handle(const Error& error) {
  const Refusal& refusal = error.refusal;
  if (refusal.code == ErrorCode::badToken && !mirror_ && !laterJoins_.empty()) {
    takeNextJoin();
    return opened();
  }
  if (isFinal(refusal.code)) return fail(say(refusal.message));
  if (isOnline()) {
    announceArrival();
    refuse(error);
  } else if (mirror_) {
    drop(say(refusal.message));
  } else if (refusal.code == ErrorCode::roomFull) {
    turnAway();
  } else {
    fail(say(refusal.message));
  }
}

void Session::refuse(const Error& error) {
  const auto command = error.id ? outbox_.answered(*error.id) : std::nullopt;
  if (error.id && !command) return;  // It was dropped, and the reason given.
  const int followers = command && moveIn(command->action) != nullptr ? outbox_.dropMoves() : 0;
  if (followers > 0) {
    notices_.emplace_back(TakenBack{followers + 1, say(error.refusal.message)});
  } else {
    notices_.emplace_back(Refused{error.refusal});
  }
}

// A later welcome is a return, a move to another table, or someone else sitting down here under a new id.
void Session::follow(const Mirror& known, const Welcome& welcome) {
  const auto pending = outbox_.pending();
  const auto sit = std::ranges::find_if(pending, isSit);
  const bool isSameRoom = welcome.room == known.code();
  const bool isNewPerson = isSameRoom && welcome.you != known.you() && (isOnline() || sit != pending.end());
  const bool moved = !isSameRoom || (welcome.you != known.you() && !isNewPerson);
  if (isNewPerson && sit != pending.end()) outbox_.answered((*sit)->id);
  if (!arrived_) return;
  if (!isOnline()) {
    notices_.emplace_back(Rejoined{moved ? Events{} : missedEvents(known, welcome), moved});
  } else if (!moved) {
    notices_.emplace_back(Changed{missedEvents(known, welcome)});
  }
  if (moved) leaveTable();
  const auto seat = std::ranges::find(welcome.state.players, welcome.you, &Player::id);
  if (isNewPerson && seat != welcome.state.players.end()) join_.name = seat->name;
}

void Session::takeBackLostMoves(const Mirror& known, const Welcome& welcome) {
  const State& state = welcome.state;
  if (state.round < known.state().round || state.version < known.state().version) {
    const auto kept = state.round == known.state().round ? movesIn(welcome.log) : 0;
    const auto lost = static_cast<int>(std::max<std::ptrdiff_t>(0, movesIn(known.log()) - kept));
    notices_.emplace_back(TakenBack{lost + outbox_.dropMoves(), say("connection.rolledBack")});
    return;
  }
  const auto pending = outbox_.pending();
  const TurnAction* first = pending.empty() ? nullptr : moveIn(pending.front()->action);
  if (first != nullptr && first->at.value_or(state.version) != state.version)
    notices_.emplace_back(TakenBack{outbox_.dropMoves(), say("connection.overtaken")});
}

// Commands meant for the old board must not be played on the new one, nor its events told with the new names.
void Session::leaveTable() {
  outbox_.dropAll();
  std::erase_if(notices_, [](const Notice& notice) { return std::holds_alternative<Changed>(notice); });
  notices_.emplace_back(Moved{});
}

void Session::announceArrival() {
  if (!std::exchange(arrived_, true)) notices_.emplace_back(Joined{});
}

void Session::takeNextJoin() {
  join_ = std::move(laterJoins_.at(0));
  laterJoins_.erase(laterJoins_.begin());
}

// The server would not hold the socket for as long as someone may take to decide.
void Session::turnAway() {
  link_.close();
  stage_ = Stage::turnedAway;
  deadline_ = now() + betweenTriesForSeat;
  failedFirstJoins_ = 0;
  if (!std::exchange(wasTurnedAway_, true)) notices_.emplace_back(TableFull{});
}

void Session::connect() {
  stage_ = Stage::joining;
  deadline_ = now() + timeToJoin;
  link_.open(*this);
}

void Session::flush() {
  while (isOnline() && outbox_.hasUnsent() && throttle_.admits(now())) link_.send(encode(outbox_.sendNext()));
}

void Session::drop(const std::string& reason) {
  // Without a key, trying again could take a second seat.
  if (!mirror_ && (!join_.joinKey || ++failedFirstJoins_ == triesToJoin))
    return fail(say("connection.cannotJoin", {{"cause", reason}}));
  if (isOnline()) notices_.emplace_back(ConnectionLost{});
  if (mirror_) mirror_->holdStopwatch(now());
  link_.close();
  stage_ = Stage::waitingToRetry;
  deadline_ = now() + backoff_.next();
}

void Session::fail(std::string message) {
  link_.close();
  stage_ = Stage::failed;
  wasTurnedAway_ = false;
  notices_.emplace_back(Failed{std::move(message)});
}

}  // namespace tileturn::client

#include "server/engine/live_room.hpp"

#include <spdlog/spdlog.h>

#include "server/engine/live_workshop.hpp"
#include "server/room/due.hpp"
#include "server/room/history.hpp"
#include "server/room/results.hpp"
#include "server/room/view.hpp"

namespace tileturn::engine {

using protocol::CloseCode;

LiveRoom::LiveRoom(Ports ports, RoomDirectory& directory, RoomCode code)
    : ports_(ports),
      directory_(directory),
      code_(std::move(code)),
      audience_(ports.loop),
      journal_(ports, code_, [this](const LogError& error) { onLoss(error); }),
      publisher_(code_, journal_, audience_, ports.metrics),
      emptySince_(ports.loop.now()),
      alarm_(ports.loop.makeAlarm([this] { onAlarm(); })) {
  load();
}

LiveRoom::~LiveRoom() = default;

void LiveRoom::attach(const ClientPtr& client) {
  client->room = this;
  audience_.add(client);
}

void LiveRoom::detach(const ClientPtr& client) {
  audience_.dismiss(*client, room_.table, ports_.loop.now());
  audience_.remove(client);
  client->room = nullptr;
  emptySince_ = ports_.loop.now();
  if (stage_ == Stage::open) catchUp();
}

void LiveRoom::inspect(const std::string& token, Inspected done) {
  if (!isServing()) {
    inspections_.emplace_back(token, std::move(done));
    return;
  }
  catchUp();
  Inspection inspection{.state = publisher_.shown(), .access = accessOf(code_, room_.secrets, token)};
  inspection.seatsFree = workshop_ ? workshop_->seatsFree() : room_.table.seating.seatsFree();
  if (inspection.access == Access::host) {
    inspection.start = room_.secrets.puzzle.start;
    inspection.tables = room_.secrets.tables;
    inspection.rounds = room::summarizeRounds(room_.table, caughtUpTo_);
  }
  journal_.then([done = std::move(done), inspection = std::move(inspection)](const Refusal* lost) {
    lost == nullptr ? done(inspection) : done(*lost);
  });
}

void LiveRoom::watch(std::weak_ptr<TableWatcher> watcher) {
  watcher_ = std::move(watcher);
  if (isOpen()) catchUp();
}

void LiveRoom::reload() {
  if (stage_ == Stage::loading) loadOutdated_ = true;
  if (stage_ == Stage::open) awaitReload(Millis::zero());
}

void LiveRoom::abandon() {
  abandoned_ = true;
  reload();
}

void LiveRoom::shutDown() {
  stage_ = Stage::closed;
  journal_.then([this](const Refusal* /*lost*/) {
    for (const ClientPtr& client : audience_.clients()) client->close(CloseCode::shuttingDown);
  });
}

bool LiveRoom::isServing() const {
  return isOpen() && (!workshop_ || workshop_->isReady());
}

void LiveRoom::load() {
  if (abandoned_) return close(Refusal{ErrorCode::unavailable, "This room has moved to another server."});
  stage_ = Stage::loading;
  ports_.log.load(code_,
                  ports_.loop.bind([this](const Result<Records, LogError>& records) { onLoaded(records); }));
}

void LiveRoom::onLoaded(const Result<Records, LogError>& records) {
  if (stage_ == Stage::closed) return;
  if (std::exchange(loadOutdated_, false)) return load();
  if (!records) return close(databaseFailed(records.error().cause));
  const bool reloading = journal_.storedRecords() > 0;
  if (records->empty()) return close(reloading ? roomDeleted() : noSuchRoom());
  auto room = room::replay(*records);
  if (!room) return close(databaseFailed(room.error()));
  if (reloading && journal_.storedRecords() != std::ssize(*records)) {
    // Clients have missed those events, and only a fresh welcome gives them the log again.
    return close(databaseFailed("it stored a change that it had reported as lost"));
  }

  room_ = std::move(*room);
  stage_ = Stage::open;
  journal_.startAt(std::ssize(*records));
  publisher_.startFrom(room::view(room_.table, audience_.presence(), ports_.loop.now()));
  if (reloading) publisher_.forgetShown();
  if (room_.table.isWorkshop() && !workshop_) {
    workshop_ = std::make_unique<LiveWorkshop>(ports_, directory_, *this, publisher_, [this] { serveAll(); });
  } else if (workshop_) {
    workshop_->overview().forgetTold();
  }
  catchUp();
  serveAll();
}

void LiveRoom::serveAll() {
  runErrands();
  for (const ClientPtr& client : audience_.clients()) serve(client);
  for (auto& [token, done] : std::exchange(inspections_, {})) inspect(token, std::move(done));
}

void LiveRoom::onLoss(const LogError& error) {
  if (error.kind == LogError::Kind::notOwner) return abandon();
  // The delay keeps a deadline that cannot be stored from spinning.
  awaitReload(error.kind == LogError::Kind::roomDeleted ? Millis::zero() : reloadDelay);
}

void LiveRoom::awaitReload(Millis delay) {
  if (stage_ == Stage::closed) return;
  stage_ = Stage::awaitingReload;
  alarmAt_.reset();
  wakeBy(ports_.loop.now() + delay);
}

void LiveRoom::onAlarm() {
  alarmAt_.reset();
  if (stage_ == Stage::awaitingReload) return journal_.isIdle() ? load() : awaitReload(reloadDelay);
  if (stage_ != Stage::open) return;
  if (!watcher_.expired() || !errands_.empty()) emptySince_ = ports_.loop.now();
  if (audience_.isEmpty() && inspections_.empty() && journal_.isIdle() &&
      ports_.loop.now() >= emptySince_ + keptWhileEmpty) {
    return close(std::nullopt);
  }
  publisher_.flushCount();
  catchUp();
  reconsiderWaiting();
}

// `now` is the moment that the room has caught up to: a later one could step over a deadline.
void LiveRoom::setAlarm(Instant now) {
  if (const auto deadline = room::nextDeadline(room_.table, audience_.presence(), now)) wakeBy(*deadline);
  if (publisher_.isCountPending()) wakeBy(now + spectatorCountDelay);
  if (audience_.isEmpty()) wakeBy(std::max(emptySince_ + keptWhileEmpty, now + reloadDelay));
}

// Waking early is harmless, so the alarm is left alone unless it is too late: most moves never touch it.
void LiveRoom::wakeBy(Instant when) {
  if (alarmAt_ && *alarmAt_ <= when) return;
  alarmAt_ = when;
  alarm_->set(when);
}

// Without a reason, nobody is here to be told one.
void LiveRoom::close(const std::optional<Refusal>& reason) {
  stage_ = Stage::closed;
  if (reason) {
    const bool missing = reason->code == ErrorCode::noSuchRoom;
    if (!missing) spdlog::error("room {}: {}", code_.text(), reason->message);
    for (const ClientPtr& client : audience_.clients()) {
      detach(client);
      const bool guessed = missing && client->guesses;
      client->turnAway(guessed ? client->guesses->miss(*reason, ports_.loop.now()) : *reason,
                       missing ? CloseCode::refused : CloseCode::tryAgain);
    }
    for (const auto& [token, done] : std::exchange(inspections_, {})) done(*reason);
    for (Errand& errand : std::exchange(errands_, {})) ports_.loop.bind(std::move(errand.done))(*reason);
  }
  if (const auto watcher = watcher_.lock()) (*watcher)(nullptr);
  workshop_.reset();
  directory_.retire(code_);
}

}  // namespace tileturn::engine

#include "server/engine/rooms/room_group.hpp"

#include <algorithm>
#include <spdlog/spdlog.h>

#include "server/engine/members/joining.hpp"
#include "server/room/due.hpp"

namespace tileturn::engine {

using protocol::CloseCode;

RoomGroup::RoomGroup(Ports ports, Owner& owner, StoredGroup stored, Instant serverStart)
    : ports_(ports),
      owner_(owner),
      code_(stored.code),
      journal_(ports, code_, stored.keptUntil, [this](const LogError& error) { onLoss(error); }),
      loadedAt_(ports.loop.now()),
      alarm_(ports.loop.makeAlarm([this] { onAlarm(); })) {
  std::vector<Instant> lastAttended;
  for (auto& [code, history] : std::exchange(stored.rooms, {})) {
    if (!history) {
      spdlog::error("room {}: {}", code.text(), history.error());
      damage_[code.text()] = history.error();
      continue;
    }
    // If its players were there when a server stopped, that is when they left.
    const Instant changed = history->lastChange;
    lastAttended.push_back(std::clamp(serverStart >= changed ? serverStart : loadedAt_, changed,
                                      changed + room::betweenClockNotes));
    lastUse_ = lastChange_ = std::max(lastChange_, changed);
    recordsLoaded_ += history->records;
    if (code == code_) createdAt_ = history->firstStoredUnixMs;
    rooms_.emplace_back(ports, *this, journal_, code, std::move(*history));
  }
  for (auto at = lastAttended.begin(); LiveRoom & room : rooms_) enact(room, {*at++}, nullptr);
  open();
}

Result<LiveRoom*, Refusal> RoomGroup::find(const std::string& code) {
  for (LiveRoom& room : rooms_) {
    if (room.code().text() == code || room.room().secrets.watchCode == code) return &room;
  }
  return damage_.contains(code) ? databaseFailed(damage_.at(code)) : noSuchRoom();
}

std::optional<Instant> RoomGroup::leftAloneSince() const {
  return connections_ > 0 ? std::nullopt : std::optional(lastUse_);
}

void RoomGroup::commit(LiveRoom& where, room::Accepted change, Instant at,
                       const std::optional<protocol::Cause>& cause, const ClientPtr& asker) {
  if (const auto* added = room::firstOf<room::TablesAdded>(change.events)) addTables(added->tables);
  if (where.game().tableNumber() && workshop_)
    room::numberNamesakes(workshop_->rules().tables(), where.game(), change.events);
  std::vector<ClientPtr> reseated;
  for (auto& [number, events] : change.atTables)
    changeTable(workshop_->table(number), std::move(events), at, reseated);
  enact(where, {at, cause, std::move(change.events)}, change.reply ? nullptr : asker);
  endChange(at);
  for (const ClientPtr& client : reseated) followToken(client);
}

// Each is empty until its first record, which is part of the same change.
void RoomGroup::addTables(const std::vector<std::string>& codes) {
  for (const std::string& code : codes) {
    LiveRoom& table =
        rooms_.emplace_back(ports_, *this, journal_, RoomCode::parse(code).value(), room::History());
    workshop_->add(table);
    owner_.adopt(table.code(), code_);
  }
  workshop_->own().audience().turnedAway().clear();
}

void RoomGroup::changeTable(LiveRoom& table, room::Events events, Instant at,
                            std::vector<ClientPtr>& reseated) {
  room::numberNamesakes(workshop_->rules().tables(), table.game(), events);
  for (const room::Event& event : events) {
    if (const auto* taken = std::get_if<room::SeatTaken>(&event)) table.audience().expect(taken->player, at);
    const auto* freed = std::get_if<room::SeatFreed>(&event);
    if (ClientPtr client =
            freed != nullptr && freed->movedTo ? table.audience().find(freed->player) : nullptr)
      reseated.push_back(std::move(client));
  }
  enact(table, {at, std::nullopt, std::move(events)}, nullptr);
}

void RoomGroup::countVote(const ClientPtr& voter, protocol::CommandId id, Tile tile) {
  LiveRoom& room = *voter->room;
  room.audience().ballot().cast(voter->actor.value().id, tile, room.game());
  journal_.then([this, &room, voter, id](const Refusal* lost) {
    if (lost != nullptr) return voter->send(protocol::encode(protocol::Error{id, *lost}));
    room.audience().answerVote(*voter, id);
    wakeBy(now() + LiveRoom::spectatorCountDelay);
  });
}

void RoomGroup::endChange(Instant at) {
  if (workshop_) {
    for (auto& [number, events] : workshop_->rules().dueAtTables())
      enact(workshop_->table(number), {at, std::nullopt, std::move(events)}, nullptr);
    // What its host may do depends on its tables too.
    if (workshop_->overview().havePermissionsChanged()) enact(workshop_->own(), {at}, nullptr);
  }
  journal_.endChange();
  inboxes_.reconsiderSoon();
}

void RoomGroup::enact(LiveRoom& room, room::Record record, const ClientPtr& asker) {
  const Instant at = record.at;
  lastChange_ = std::max(lastChange_, at);
  room.enact(std::move(record), asker);
  if (workshop_ && &room == &workshop_->own()) {
    workshop_->overview().followWorkshop();
  } else if (workshop_) {
    workshop_->overview().take(
        room::reportOn(room.code().text(), room.room(), room.presence(), room.publisher().shown(), at));
  }
  // From the moment that the room has caught up to: a later one could step over a deadline.
  if (const auto wake = room.nextWake(at)) wakeBy(*wake);
  seekKey(room);
}

// If the solver is too busy, the next change asks again.
void RoomGroup::seekKey(LiveRoom& room) {
  const auto wanted = room::keyWanted(room.room());
  if (!wanted) return room.keyJob_.reset();
  if (room.keyJob_ && room.keyJob_->asks(*wanted)) return;
  const auto take = [this, &room](const SolverJob::Answer& answer) {
    room.keyJob_.reset();
    if (answer && isOpen()) commit(room, {{room::KeyFound{std::get<Route>(*answer)}}}, now());
  };
  room.keyJob_ =
      std::make_unique<SolverJob>(ports_, room.code(), *wanted, SolverJob::Urgency::background, take);
}

void RoomGroup::settleDue(LiveRoom& room, Instant now) {
  const auto settle = [&](LiveRoom& each) {
    if (room::isAnythingDue(each.game(), each.presence(), now)) commit(each, {}, now);
  };
  room.game().isWorkshop() ? void(std::for_each(rooms_.begin(), rooms_.end(), settle)) : settle(room);
}

std::optional<std::int64_t> RoomGroup::renew(room::Events& events) const {
  // Most returns are reconnections, which need not wait for the disk.
  constexpr std::int64_t closeEnoughMs = Millis(std::chrono::hours(1)).count();
  const auto until = ports_.log.keptUntil();
  if (!until || *until - keptUntil().value_or(0) < closeEnoughMs) return keptUntil();
  if (events.empty()) events.emplace_back(room::RoomRenewed{});
  return until;
}

void RoomGroup::attach(const ClientPtr& client, LiveRoom& room) {
  LiveRoom* former = std::exchange(client->room, &room);
  if (former == &room) return;
  if (former == nullptr) {
    ++connections_;
  } else {
    former->audience().remove(client);
    catchUp(*former);
  }
  room.audience().add(client);
}

void RoomGroup::detach(const ClientPtr& client) {
  LiveRoom& room = *std::exchange(client->room, nullptr);
  lastUse_ = now();
  --connections_;
  room.audience().dismiss(*client, room.game(), lastUse_);
  room.audience().remove(client);
  client->catchUp();
  client->heard.reset();
  if (!isOpen()) return;
  catchUp(room);
  wakeBy(lastUse_ + keptWhileEmpty);
}

void RoomGroup::open() {
  stage_ = Stage::open;
  const auto head = find(code_.text());
  if (head && (*head)->game().isWorkshop()) workshop_ = std::make_unique<LiveWorkshop>(ports_, **head);
  onAlarm();
}

void RoomGroup::onLoss(const LogError& error) {
  workshop_.reset();  // Its overview has what was lost.
  // A refusal would say that the command was not carried out. Without one, its sender asks again.
  if (error.kind == LogError::Kind::fateUnknown) sendEveryoneAway(refusalFor(error));
  if (stage_ == Stage::closed) return;
  if (error.kind != LogError::Kind::failure || connections_ == 0) return close(refusalFor(error));
  stage_ = Stage::awaitingReload;
  // The delay keeps a deadline that cannot be stored from spinning.
  alarm_->set(alarmAt_ = now() + reloadDelay);
}

void RoomGroup::restore(Result<StoredGroup, LogError> stored) {
  if (stage_ != Stage::reloading) return;
  if (!stored) return close(refusalFor(stored.error()));
  if (stored->rooms.empty()) return close(roomDeleted());
  if (stored->rooms.size() != rooms_.size() + damage_.size())
    return close(databaseFailed("it lost new tables"));
  std::int64_t records = 0;
  for (auto& [code, history] : stored->rooms) {
    const auto room = find(code.text());
    if (!room) continue;
    if (!history) return close(databaseFailed(history.error()));
    records += history->records;
    (*room)->goBackTo(std::move(*history));
  }
  // Clients have missed those events, and only a fresh welcome gives them the log again.
  if (records != recordsLoaded_ + journal_.entriesStored())
    return close(databaseFailed("it stored a change that it had reported as lost"));
  open();
  if (workshop_) workshop_->pairUpSoon();
  for (LiveRoom& room : rooms_) {
    for (const ClientPtr& client : room.audience().clients()) inboxes_.serve(client);
  }
}

void RoomGroup::close(const Refusal& reason) {
  if (std::exchange(stage_, Stage::closed) == Stage::closed) return;
  if (reason.code != ErrorCode::noSuchRoom) spdlog::error("room {}: {}", code_.text(), say(reason.message));
  journal_.then([this, reason](const Refusal* /*lost*/) {
    sendEveryoneAway(reason);
    owner_.retire(code_);
  });
}

void RoomGroup::shutDown() {
  stage_ = Stage::closed;
  journal_.then([this](const Refusal* /*lost*/) {
    for (LiveRoom& room : rooms_) {
      for (const ClientPtr& client : room.audience().clients()) client->close(CloseCode::shuttingDown);
    }
  });
}

void RoomGroup::sendEveryoneAway(const Refusal& reason) {
  const CloseCode code = reason.code == ErrorCode::noSuchRoom ? CloseCode::refused : CloseCode::tryAgain;
  for (LiveRoom& room : rooms_) {
    for (const ClientPtr& client : room.audience().clients()) {
      client->turnAway(reason, code);
      if (stage_ == Stage::closed) detach(client);
    }
  }
  inboxes_.refuseCallers(reason);
}

void RoomGroup::onAlarm() {
  alarmAt_ = Instant::max();
  if (stage_ == Stage::awaitingReload) {
    stage_ = Stage::reloading;
    return owner_.reload(code_);
  }
  if (!isOpen()) return;
  const Instant emptyUntil = std::max(lastUse_, loadedAt_) + keptWhileEmpty;
  if (connections_ == 0 && now() >= emptyUntil && journal_.isIdle() && inboxes_.isIdle()) {
    stage_ = Stage::closed;
    return owner_.retire(code_);
  }
  if (connections_ == 0) wakeBy(std::max(emptyUntil, now() + reloadDelay));
  const Instant at = now();
  for (LiveRoom& room : rooms_) {
    room.publisher().flushCount();
    enact(room, {at}, nullptr);
    room.audience().answerVotes();
  }
  endChange(at);
}

// Waking early is harmless, so the alarm is left alone unless it is too late: most moves never touch it.
void RoomGroup::wakeBy(Instant when) {
  if (when < alarmAt_) alarm_->set(alarmAt_ = when);
}

}  // namespace tileturn::engine

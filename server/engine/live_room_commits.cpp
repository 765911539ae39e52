#include "server/engine/live_room.hpp"
#include "server/engine/live_workshop.hpp"
#include "server/room/due.hpp"
#include "server/room/view.hpp"

namespace tileturn::engine {

// Commits whatever time or a change of presence has brought about.
void LiveRoom::catchUp() {
  commit({ports_.loop.now()});
}

// A deadline that has passed goes before any later change.
void LiveRoom::settleDue(Instant now) {
  if (room::isAnythingDue(room_.table, audience_.presence(), now)) commit({now});
}

// Applies the record and all that follows from it, stores them as one, and tells the room. The update is the
// answer to `asker`, if there is one.
void LiveRoom::commit(room::Record record, const ClientPtr& asker) {
  const Instant at = caughtUpTo_ = record.at;
  protocol::Update update{.events = room::enact(room_, record, audience_.presence()),
                          .cause = asker ? record.cause : std::nullopt};
  const bool isMerePlay = room::isMerePlay(record) && publisher_.knowsWhoIsWho();
  update.state = (isMerePlay ? room::viewOfPlay : room::view)(room_.table, audience_.presence(), at);
  if (!record.events.empty() || record.cause) journal_.add(std::move(record));
  isMerePlay ? publisher_.updatePlay(std::move(update), asker) : publisher_.update(std::move(update), asker);
  tellWatcher(at);
  if (workshop_) workshop_->overview().followWorkshop();
  setAlarm(at);
  seekKey();
}

// In a task of its own, since a journal's sequel must not change the room.
void LiveRoom::afterCommit(Stored stored) {
  journal_.then([&loop = ports_.loop, stored = std::move(stored)](const Refusal* lost) {
    loop.bind(stored)(lost != nullptr ? std::optional(*lost) : std::nullopt);
  });
}

void LiveRoom::tellWatcher(Instant now) {
  if (watcher_.expired()) return;
  journal_.then([this, report = room::reportOn(code_.text(), room_.table, publisher_.shown(), now)](
                    const Refusal* lost) {
    if (const auto watcher = watcher_.lock(); watcher && lost == nullptr) (*watcher)(&report);
  });
}

// If the solver is too busy, the next change asks again.
void LiveRoom::seekKey() {
  const auto wanted = room::keyWanted(room_);
  if (!wanted) return keyJob_.reset();
  if (keyJob_ && keyJob_->asks(*wanted)) return;
  keyJob_ = std::make_unique<SolverJob>(ports_, code_, *wanted, SolverJob::Urgency::background, [this] {
    const auto answer = std::exchange(keyJob_, nullptr)->consultation().answer;
    if (!answer || !isOpen()) return;
    commit({ports_.loop.now(), std::nullopt, {room::KeyFound{std::get<Route>(*answer)}}});
    reconsiderWaiting();
  });
}

}  // namespace tileturn::engine

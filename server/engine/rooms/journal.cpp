#include "server/engine/rooms/journal.hpp"

#include <utility>

namespace tileturn::engine {

void Journal::endChange() {
  if (entriesInFlight_ > 0 || waiting_.empty()) return;
  entriesInFlight_ = std::ssize(waiting_);
  afterInFlight_ = std::exchange(afterWaiting_, {});
  // After the input that the loop has already read, so that those rooms' changes come in time for one commit.
  ports_.loop.post([this, cut = guard_.token(), entries = std::exchange(waiting_, {})]() mutable {
    if (cut.stop_requested()) return;
    ports_.log.append(
        group_, std::move(entries),
        ports_.loop.bind(guard_.wrap([this](const std::optional<LogError>& error) { onAppended(error); })));
  });
}

void Journal::then(AfterCommit callback) {
  if (isIdle()) return callback(nullptr);
  (waiting_.empty() ? afterInFlight_ : afterWaiting_).push_back(std::move(callback));
}

void Journal::onAppended(const std::optional<LogError>& error) {
  if (error) onLoss_(*error);
  const auto callbacks = std::exchange(afterInFlight_, {});
  const auto appended = std::exchange(entriesInFlight_, 0);
  if (!error) {
    entriesStored_ += appended;
    keptUntil_ = ports_.log.keptUntil();
    endChange();
    for (const AfterCommit& callback : callbacks) callback(nullptr);
    return;
  }
  const Refusal lost = refusalFor(*error);
  waiting_.clear();
  for (const AfterCommit& callback : callbacks) callback(&lost);
  for (const AfterCommit& callback : std::exchange(afterWaiting_, {})) callback(&lost);
}

}  // namespace tileturn::engine

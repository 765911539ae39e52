#include "server/engine/journal.hpp"

#include <utility>

namespace tileturn::engine {

void Journal::add(room::Record record) {
  waiting_.push_back(std::move(record));
  if (isIdle()) appendWaiting();
}

void Journal::then(Sequel sequel) {
  if (isIdle()) return sequel(nullptr);
  (waiting_.empty() ? afterInFlight_ : afterWaiting_).push_back(std::move(sequel));
}

void Journal::appendWaiting() {
  recordsInFlight_ = std::ssize(waiting_);
  afterInFlight_ = std::exchange(afterWaiting_, {});
  ports_.log.append(code_, stored_, std::exchange(waiting_, {}),
                    ports_.loop.bind([this](const std::optional<LogError>& error) { onAppended(error); }));
}

void Journal::onAppended(const std::optional<LogError>& error) {
  const auto sequels = std::exchange(afterInFlight_, {});
  const auto appended = std::exchange(recordsInFlight_, 0);
  if (!error) {
    stored_ += appended;
    if (!waiting_.empty()) appendWaiting();
    for (const Sequel& sequel : sequels) sequel(nullptr);
    return;
  }
  const Refusal lost =
      error->kind == LogError::Kind::roomDeleted ? roomDeleted() : databaseFailed(error->cause);
  waiting_.clear();
  for (const Sequel& sequel : sequels) sequel(&lost);
  for (const Sequel& sequel : std::exchange(afterWaiting_, {})) sequel(&lost);
  onLoss_(*error);
}

}  // namespace tileturn::engine

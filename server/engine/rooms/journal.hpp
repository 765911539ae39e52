#pragma once

#include <functional>
#include <vector>

#include "server/engine/callback_guard.hpp"
#include "server/engine/ports.hpp"

namespace tileturn::engine {

// Holds back whatever a group's rooms want to say until all that came before it is stored. The rooms run
// ahead, so commands sent without waiting share a commit. One append is in flight at a time, so a failed one
// leaves no hole in the log.
class Journal {
 public:
  // Given null when everything before it is stored, or else the refusal for what was lost.
  using AfterCommit = std::function<void(const Refusal* lost)>;

  // `onLoss` is called before the lost callbacks: the rooms in memory are then ahead of their logs.
  Journal(Ports ports, RoomCode group, std::optional<std::int64_t> keptUntil,
          std::function<void(const LogError&)> onLoss)
      : ports_(ports), group_(group), keptUntil_(keptUntil), onLoss_(std::move(onLoss)) {}

  bool isIdle() const { return entriesInFlight_ == 0 && waiting_.empty(); }
  std::int64_t entriesStored() const { return entriesStored_; }
  std::optional<std::int64_t> keptUntil() const { return keptUntil_; }

  // The entries of one change are added, and then it is ended. No append takes only some of them.
  void add(LogEntry entry) { waiting_.push_back(std::move(entry)); }
  void endChange();

  // Runs at once when nothing is unstored. A callback must not add to the journal.
  void then(AfterCommit callback);

 private:
  void onAppended(const std::optional<LogError>& error);

  Ports ports_;
  RoomCode group_;
  std::optional<std::int64_t> keptUntil_;
  std::function<void(const LogError&)> onLoss_;
  std::int64_t entriesStored_ = 0;
  std::int64_t entriesInFlight_ = 0;
  std::vector<AfterCommit> afterInFlight_;
  std::vector<LogEntry> waiting_;
  std::vector<AfterCommit> afterWaiting_;
  CallbackGuard guard_;
};

}  // namespace tileturn::engine

#pragma once

#include <functional>
#include <vector>

#include "server/engine/ports.hpp"

namespace tileturn::engine {

// Holds back whatever a room wants to say until all that came before it is stored. The room itself runs
// ahead, so commands sent without waiting share a commit. One append is in flight at a time, so a failed one
// leaves no hole in the log.
class Journal {
 public:
  // Given null when everything before it is stored, or else the refusal for what was lost.
  using Sequel = std::function<void(const Refusal* lost)>;

  // `onLoss` is called after the lost sequels: the room in memory is then ahead of its log.
  Journal(Ports ports, RoomCode code, std::function<void(const LogError&)> onLoss)
      : ports_(ports), code_(std::move(code)), onLoss_(std::move(onLoss)) {}

  void startAt(std::int64_t storedRecords) { stored_ = storedRecords; }
  std::int64_t storedRecords() const { return stored_; }
  std::int64_t allRecords() const { return stored_ + recordsInFlight_ + std::ssize(waiting_); }
  bool isIdle() const { return recordsInFlight_ == 0; }

  void add(room::Record record);

  // Runs at once when nothing is unstored. A sequel must not add to the journal.
  void then(Sequel sequel);

 private:
  void appendWaiting();
  void onAppended(const std::optional<LogError>& error);

  Ports ports_;
  RoomCode code_;
  std::function<void(const LogError&)> onLoss_;
  std::int64_t stored_ = 0;
  std::int64_t recordsInFlight_ = 0;
  std::vector<Sequel> afterInFlight_;
  Records waiting_;
  std::vector<Sequel> afterWaiting_;
};

}  // namespace tileturn::engine

#pragma once

#include <string>

#include "server/store/sqlite/record_writer.hpp"
#include "server/store/store.hpp"

namespace tileturn::store {

// Which rooms there are. Every call belongs inside a transaction, after `begin`.
class RoomRegister final : public Register {
 public:
  RoomRegister(const Database& database, RecordWriter& records, engine::RetentionPolicy policy);

  void begin(std::int64_t unixMs);
  void noteCommitted() { lastRunningUnixMs_ = unixMs_; }

  // In this transaction.
  std::int64_t roomsAdded() const { return roomsAdded_; }
  std::int64_t roomsErased() const { return roomsErased_; }

  void add(const std::string& code, const std::string& group);
  bool has(const std::string& code);
  bool isTaken(const std::string& code);  // Until it has been purged.

  bool reserve(const std::string& watchCode, const std::string& group) override;
  bool hasHostLink(const std::string& group, const std::string& tokenHash) override;
  std::vector<engine::RoomCode> erase(const std::string& group) override;
  engine::Sweep sweep(room::Millis keptFor) override;
  std::vector<engine::RoomCode> candidates(int skipped) override;
  void markWorthKeeping(const std::string& group) override;
  void keepCheckpoint(const std::string& room, const std::string& checkpoint) override;

  // True while there is more to purge.
  bool purgeSome();

 private:
  const Database& database_;
  RecordWriter& records_;
  engine::RetentionPolicy policy_;
  Statement add_;
  Statement has_;
  std::int64_t lastRunningUnixMs_;
  std::int64_t unixMs_ = 0;
  std::int64_t roomsAdded_ = 0;
  std::int64_t roomsErased_ = 0;
};

}  // namespace tileturn::store

#pragma once

#include <atomic>
#include <string>

#include "server/store/postgres/node.hpp"
#include "server/store/store.hpp"

namespace tileturn::store {

// Each call is its own transaction. Only a group's owner may judge it, since nobody else knows that no move
// is on its way.
class PostgresRegister final : public Register {
 public:
  PostgresRegister(PostgresConnection& database, const PostgresNode& node,
                   std::atomic<std::int64_t>& roomCount)
      : database_(database), node_(node), roomCount_(roomCount) {}

  bool reserve(const std::string& watchCode, const std::string& group) override;
  bool hasHostLink(const std::string& group, const std::string& tokenHash) override;
  std::vector<engine::RoomCode> erase(const std::string& group) override {
    return eraseAll("{" + group + "}");
  }
  engine::Sweep sweep(room::Millis keptFor) override;
  std::vector<engine::RoomCode> candidates(int skipped) override;
  void markWorthKeeping(const std::string& group) override;
  void keepCheckpoint(const std::string& room, const std::string& checkpoint) override;

  // True while there may be more.
  bool purgeSome();

 private:
  std::string self() const { return std::to_string(node_.self()); }
  std::vector<engine::RoomCode> eraseAll(const std::string& groups);
  std::vector<std::string> claimOldest(const std::string& condition, int skipped);

  PostgresConnection& database_;
  const PostgresNode& node_;
  std::atomic<std::int64_t>& roomCount_;
};

}  // namespace tileturn::store

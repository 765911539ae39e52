#pragma once

#include <unordered_map>

#include "server/store/sqlite/connection.hpp"

namespace tileturn::store {

// Reads a room's records, from a database of any released version.
class RecordReader : public Source {
 public:
  explicit RecordReader(const Database& database);

  std::vector<std::string> roomCodes() override;
  std::vector<Registration> registrationsOf(const std::string& room) override;
  std::vector<Row> rowsOf(const std::string& room, std::int64_t from, std::int64_t most) override;
  std::string checkpointOf(const std::string& room) override;

 private:
  void followUnplaced();

  const Database& database_;
  Statement selectRegistrations_;
  Statement selectPlaced_;
  Statement selectRecord_;

  // The records after `followedFrom_`, by room, since RecordWriter may not have placed them yet.
  std::unordered_map<std::string, std::vector<std::int64_t>> latest_;
  std::int64_t followedFrom_ = 0;
  std::int64_t followedThrough_ = 0;
};

}  // namespace tileturn::store

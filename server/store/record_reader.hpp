#pragma once

#include "server/engine/ports.hpp"
#include "server/store/sqlite.hpp"

namespace tileturn::store {

// Reads a room's records, from a database of any version.
class RecordReader {
 public:
  explicit RecordReader(const Database& database);

  // The error names the first that is missing or damaged.
  Result<engine::Records, engine::LogError> read(const std::string& room);

 private:
  Statement select_;
};

}  // namespace tileturn::store

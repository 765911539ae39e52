#pragma once

#include <string>

#include "server/store/sqlite/record_writer.hpp"
#include "server/store/store.hpp"

namespace tileturn::store {

// Which rooms there are. Every call belongs inside a transaction.
class RoomRegister {
 public:
  RoomRegister(const Database& database, RecordWriter& records);

  // `keptWith` is a table's workshop, and otherwise the room itself. False if the code is taken.
  bool add(const std::string& code, const std::string& keptWith, std::int64_t unixMs);
  bool has(const std::string& code);

  engine::Erasure remove(const std::string& code);
  engine::Erasure removeUnusedSince(std::int64_t unixMs);

  // True while there is more to purge.
  bool purgeSome();

 private:
  const Database& database_;
  RecordWriter& records_;
  Statement add_;
  Statement has_;
};

}  // namespace tileturn::store

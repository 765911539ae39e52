#pragma once

#include <string>

#include "server/engine/ports.hpp"
#include "server/store/record_writer.hpp"

namespace tileturn::store {

// Which rooms there are. Deleting one only marks it, and its records go a few at a time, so that no commit
// takes long. Every call belongs inside a transaction.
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
  static constexpr std::int64_t roomsSweptAtOnce = 100;
  static constexpr std::int64_t recordsPurgedAtOnce = 2000;

  const Database& database_;
  RecordWriter& records_;
  Statement add_;
  Statement has_;
};

}  // namespace tileturn::store

#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include "server/engine/ports.hpp"

namespace tileturn::store {

// Says why the database could not do something.
struct StoreError : std::runtime_error {
  using std::runtime_error::runtime_error;

  // What anyone may be told. The rest is for the log.
  virtual std::string publicCause() const { return what(); }
};

StoreError newerSchema(std::int64_t version, std::int64_t newestKnown);

// A record, as it is stored.
struct Row {
  std::int64_t position = 0;
  std::int64_t storedUnixMs = 0;
  std::string body;
  bool operator==(const Row&) const = default;
};

// The reading side of a database, for one thread.
class Source {
 public:
  virtual ~Source() = default;
  virtual std::vector<std::string> roomCodes() = 0;

  // In order, and none for a room that does not exist.
  virtual std::vector<Row> rowsOf(const std::string& room) = 0;
};

// The error names the first that is missing or damaged.
Result<engine::Records, engine::LogError> recordsIn(const std::vector<Row>& rows);
Result<engine::Records, engine::LogError> readRecords(Source& source, const std::string& room);

// A table's workshop, and otherwise the room itself.
std::string keptWith(const std::string& room, const room::Record& first);

struct Checkup {
  std::int64_t soundRooms = 0;
  std::vector<std::string> damage;  // A sentence for each room that does not replay.
};

// Replays every room, and shows `onSound` those that do.
using SoundRoom =
    std::function<void(const std::string& code, const std::vector<Row>&, const engine::Records&)>;
Checkup examine(Source& source, const SoundRoom& onSound = {});

}  // namespace tileturn::store

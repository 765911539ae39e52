#pragma once

#include <variant>

#include "server/engine/cluster.hpp"
#include "server/store/source.hpp"

namespace tileturn::store {

struct Append {
  enum class Outcome { stored, positionTaken, roomDeleted, leaseLapsed, notOwner };

  std::string room;
  std::int64_t position = 0;
  std::string keptWith;  // Of a new room.
  std::vector<std::string> bodies;
  engine::EventLog::Appended done;
  Outcome outcome = Outcome::stored;
};

struct Erase {
  std::variant<std::string, room::Millis> roomOrAge;
  engine::EventLog::Erased done;
  engine::Erasure erasure;
};

// With nothing to write, a commit is for the store's own upkeep.
using Write = std::variant<std::monostate, Append, Erase>;

// Deleting a room only marks it. Its records go this many to a commit, so that none takes long.
constexpr std::int64_t recordsPurgedAtOnce = 2000;
constexpr std::int64_t roomsSweptAtOnce = 100;

// One kind of database, under a Log.
class Store {
 public:
  virtual ~Store() = default;

  // On the writer's thread. Fills in what came of each write, or throws if all failed. True if another commit
  // is wanted at once.
  virtual bool commit(std::vector<Write>& batch) = 0;

  // For the reader's thread.
  virtual Source& source() = 0;

  // The rest are for any thread. The uptime goes on from where the last server on this database left off.
  virtual room::Instant uptime() const = 0;
  virtual std::int64_t roomCount() const = 0;
  virtual bool wantsUpkeep(bool roomsInUse) const = 0;

  // For a database that several servers share: this one's place among them, and why it is out of touch.
  virtual engine::Cluster* cluster() { return nullptr; }
  virtual std::optional<std::string> failure() const { return std::nullopt; }
};

}  // namespace tileturn::store

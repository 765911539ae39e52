#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "server/engine/cluster.hpp"
#include "server/engine/keeping/retention.hpp"
#include "server/store/source.hpp"

namespace tileturn::store {

// Records for one or more of a group's rooms, to be stored whole or not at all.
struct Append {
  enum class Outcome { stored, positionTaken, roomDeleted, leaseLapsed, notOwner };

  struct Entry {
    std::string room;
    std::int64_t position = 0;
    std::string body;
  };

  std::string group;
  std::vector<Entry> entries;  // Each room's are together, and in order.
  engine::EventLog::Appended done;
  Outcome outcome = Outcome::stored;
  std::vector<engine::RoomCode> dealtAt;  // The rooms that may then be due a checkpoint.

  bool beginsRoom(std::size_t entry) const {
    return entry == 0 || entries[entry].room != entries[entry - 1].room;
  }
};

// Which groups there are, and how long they stay. It is for use during a commit.
class Register {
 public:
  virtual ~Register() = default;
  virtual bool reserve(const std::string& watchCode, const std::string& group) = 0;
  virtual bool hasHostLink(const std::string& group, const std::string& tokenHash) = 0;
  virtual std::vector<engine::RoomCode> erase(const std::string& group) = 0;
  virtual engine::Sweep sweep(room::Millis keptFor) = 0;
  virtual std::vector<engine::RoomCode> candidates(int skipped) = 0;
  virtual void markWorthKeeping(const std::string& group) = 0;
  virtual void keepCheckpoint(const std::string& room, const std::string& checkpoint) = 0;
};

// Anything that is done to the register.
struct Chore {
  std::function<void(Register&)> perform = [](Register& /*untouched*/) {};
  engine::EventLog::Appended done = [](const std::optional<engine::LogError>& /*unawaited*/) {};
};

// With an empty chore, a commit is for the store's own upkeep.
using Write = std::variant<Chore, Append>;

// Deleting a room only marks it. Its records go this many to a commit, so that none takes long.
constexpr std::int64_t recordsPurgedAtOnce = 2000;
constexpr std::int64_t roomsSweptAtOnce = 100;

inline std::vector<engine::RoomCode> codesAmong(const std::vector<std::string>& texts) {
  std::vector<engine::RoomCode> codes;
  for (const std::string& text : texts) {
    if (const auto code = engine::RoomCode::parse(text)) codes.push_back(*code);
  }
  return codes;
}

// One kind of database, under a Log.
class Store {
 public:
  virtual ~Store() = default;

  // On the writer's thread. Fills in what came of each write, or throws if all failed. True if another commit
  // is wanted at once. One that works settles the fate of all before it.
  virtual bool commit(std::vector<Write>& batch) = 0;

  // A further connection, which the store must outlive.
  virtual std::unique_ptr<Source> openSource() = 0;

  // The rest are for any thread. The uptime goes on from where the last server on this database left off.
  virtual room::Instant uptime() const = 0;
  virtual std::int64_t roomCount() const = 0;
  virtual bool wantsUpkeep(bool roomsInUse) const = 0;

  // Once its rooms take no more commands: the time that this server takes to stop is charged to no clock.
  virtual void stopCounting() = 0;

  // For a database that several servers share: this one's place among them, and why it is out of touch.
  virtual engine::Cluster* cluster() { return nullptr; }
  virtual std::optional<std::string> failure() const { return std::nullopt; }
};

}  // namespace tileturn::store

#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/room_code.hpp"
#include "server/engine/metrics.hpp"
#include "server/room/decide.hpp"
#include "server/room/history.hpp"

// All that the engine needs from the outside world.
namespace tileturn::engine {

using protocol::ErrorCode;
using protocol::Millis;
using protocol::Refusal;
using protocol::refuse;
using protocol::RoomCode;
using room::Instant;

using Task = std::function<void()>;

// Rings once per setting; a new setting replaces the last. Destroying it cancels it.
class Alarm {
 public:
  virtual ~Alarm() = default;
  virtual void set(Instant when) = 0;
};

// The one thread on which an engine runs, and its clock.
class Loop {
 public:
  virtual ~Loop() = default;
  virtual Instant now() const = 0;
  virtual void post(Task task) = 0;  // From any thread.
  virtual std::unique_ptr<Alarm> makeAlarm(Task ring) = 0;

  // Wraps a callback, so that it runs on this loop whichever thread calls it.
  template <typename Callback>
  auto bind(Callback callback) {
    return [this, callback = std::move(callback)](auto result) mutable {
      post([callback = std::move(callback), result = std::move(result)]() mutable {
        callback(std::move(result));
      });
    };
  }
};

struct LogError {
  enum class Kind {
    failure,
    fateUnknown,    // It may be stored after all. Its rooms cannot be read until that is settled.
    positionTaken,  // A room already has a record there.
    roomDeleted,
    notOwner,  // In a cluster, this node must let go of the room.
  };
  std::string cause;
  Kind kind = Kind::failure;
};

struct LogEntry {
  RoomCode room;
  std::int64_t position = 0;  // How many records the room has before it.
  room::Record record;
};

struct StoredRoom {
  RoomCode code;
  Result<room::History, std::string> history;  // Or how it is damaged.
};

// A group is a room by itself, or a workshop with its tables. It goes by that room's or workshop's code.
struct StoredGroup {
  RoomCode code;
  std::vector<StoredRoom> rooms;
  std::optional<std::int64_t> keptUntil;  // As EventLog::keptUntil, for its last change.
};

// Each callback is called once, on any thread.
class EventLog {
 public:
  using Appended = std::function<void(std::optional<LogError>)>;
  using Loaded = std::function<void(Result<StoredGroup, LogError>)>;
  using Erased = std::function<void(Result<std::vector<RoomCode>, LogError>)>;

  virtual ~EventLog() = default;

  // All or nothing, and durable before `done`. An entry at position 0 makes its room.
  virtual void append(const RoomCode& group, std::vector<LogEntry> entries, Appended done) = 0;

  // Makes a watch code lead to that group for as long as it lasts. Gives false if it leads to another.
  using Confirmed = std::function<void(Result<bool, LogError>)>;
  virtual void reserve(const RoomCode& watchCode, const RoomCode& group, Confirmed done) = 0;

  // Whether an operator has given the group that further host token, perhaps a moment ago.
  virtual void hasHostLink(const RoomCode& group, const room::TokenHash& token, Confirmed done) = 0;

  // Gives no rooms for a code that is nobody's, and for a table or a watch code only its group's code.
  virtual void load(const RoomCode& code, Loaded done) = 0;

  // That room alone, with its rounds' moves. It gives way to all other work.
  virtual void readMoves(const RoomCode& code, Loaded done) = 0;

  virtual void erase(const RoomCode& group, Erased done) = 0;

  // These are for any thread. The second is for a group that changes now, in Unix milliseconds, and is empty
  // if rooms are kept for good.
  virtual std::int64_t roomCount() const = 0;
  virtual std::optional<std::int64_t> keptUntil() const = 0;
};

class Solver {
 public:
  using Answered = std::function<void(Result<room::Answer, Refusal>)>;

  struct Job {
    std::optional<RoomCode> room;  // Empty for one that is being made.
    room::Question question;
    std::stop_token stop;
    Answered done;        // Called on any thread: once, or perhaps never if the job is stopped.
    bool awaited = true;  // Otherwise it runs only when nobody is waiting on another.
    std::string asker;    // Who takes turns with the rooms, when there is no room.
  };

  // Of one room's, where there are threads for them. Those that are awaited run one at a time.
  static constexpr std::size_t backgroundJobsAtOnce = 4;

  virtual ~Solver() = default;
  virtual void submit(Job job) = 0;
};

// Unpredictable bytes, for any thread.
class Entropy {
 public:
  virtual ~Entropy() = default;
  virtual std::string bytes(std::size_t count) = 0;
};

// The far end of a connection. No call comes back into the engine before it returns.
class Peer {
 public:
  virtual ~Peer() = default;
  virtual void send(std::string_view message) = 0;

  // One message that may be megabytes long, in parts that other peers share.
  using Parts = std::vector<std::shared_ptr<const std::string>>;
  virtual void sendInParts(const Parts& parts) {
    std::string message;
    for (const auto& part : parts) message += *part;
    send(message);
  }

  virtual void close(protocol::CloseCode code) = 0;

  // Holds new rooms to the limits of its address and of the server. It answers on any thread.
  using Allowed = std::function<void(std::optional<Refusal>)>;
  virtual void askForRooms(int /*count*/, const Allowed& done) { done(std::nullopt); }
};

struct Ports {
  Loop& loop;
  EventLog& log;
  Solver& solver;
  Entropy& entropy;
  Metrics& metrics;
};

inline Refusal databaseFailed(std::string_view cause) {
  return refuse(ErrorCode::unavailable, "refusal.server.database", {{"cause", cause}});
}

inline Refusal shuttingDown() {
  return refuse(ErrorCode::unavailable, "refusal.server.stopping");
}

inline Refusal noSuchRoom() {
  return refuse(ErrorCode::noSuchRoom, "refusal.room.unknown");
}

inline Refusal roomDeleted() {
  return refuse(ErrorCode::noSuchRoom, "refusal.room.deleted");
}

inline Refusal roomMoved() {
  return refuse(ErrorCode::unavailable, "refusal.room.moved");
}

inline Refusal refusalFor(const LogError& error) {
  if (error.kind == LogError::Kind::roomDeleted) return roomDeleted();
  return error.kind == LogError::Kind::notOwner ? roomMoved() : databaseFailed(error.cause);
}

}  // namespace tileturn::engine

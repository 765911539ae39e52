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

// A commit that may have been stored all the same.
struct FateUnknown : StoreError {
  explicit FateUnknown(const StoreError& error) : StoreError(error), publicCause_(error.publicCause()) {}
  std::string publicCause() const override { return publicCause_.what(); }

 private:
  std::runtime_error publicCause_;  // Unlike a string, it cannot throw as it is copied.
};

StoreError newerSchema(std::int64_t version, std::int64_t newestKnown);

// A record, as it is stored.
struct Row {
  std::int64_t position = 0;
  std::int64_t storedUnixMs = 0;
  std::string body;
  bool operator==(const Row&) const = default;
};

struct Registration {
  std::string room;
  std::string group;
};

// The reading side of a database, for one thread.
class Source {
 public:
  virtual ~Source() = default;
  virtual std::vector<std::string> roomCodes() = 0;

  // That room, and any tables of which it is the workshop. Nothing, for one that does not exist.
  virtual std::vector<Registration> registrationsOf(const std::string& room) = 0;

  // In order, and none for a room that does not exist.
  virtual std::vector<Row> rowsOf(const std::string& room, std::int64_t from, std::int64_t most) = 0;

  // Empty if it has none. It needs the present schema.
  virtual std::string checkpointOf(const std::string& room) = 0;
};

using SourceUse = std::function<void(Source&)>;

// Replays one room a page at a time, so that a long log needs little memory and other work can go between.
class RoomReading {
 public:
  static constexpr std::int64_t rowsInPage = 128;
  static constexpr std::int64_t recordsWorthSkipping = 32;
  using Outcome = Result<room::History, std::string>;

  RoomReading(std::string room, room::Replay::Moves moves) : room_(std::move(room)), replay_(moves) {}

  // Before the first page, and only where moves are dropped.
  void skipToCheckpoint(Source& source);

  // Gives the outcome once there is one. Throws if the database fails.
  std::optional<Outcome> readPage(Source& source);

  // For the outcome, if it would save the next reading enough.
  std::optional<std::string> newCheckpoint(const room::History& history) const;

 private:
  std::optional<Outcome> replayPage(Source& source);

  std::string room_;
  room::Replay replay_;
  std::int64_t skipped_ = 0;
};

RoomReading::Outcome readWhole(Source& source, const std::string& room);

struct Checkup {
  std::int64_t soundRooms = 0;
  std::vector<std::string> damage;  // A sentence for each room that does not replay.
};

// Replays every room, and shows `onSound` those that do.
using SoundRoom = std::function<void(const std::string& code, const room::History&)>;
Checkup examine(Source& source, const SoundRoom& onSound = {});

}  // namespace tileturn::store

#pragma once

#include <list>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "server/engine/rooms/inboxes.hpp"
#include "server/engine/workshop/live_workshop.hpp"

namespace tileturn::engine {

// The rooms that are loaded, changed and let go together: one by itself, or a workshop with its tables. They
// share a journal, so a change to several of them is one commit.
class RoomGroup {
 public:
  static constexpr Millis keptWhileEmpty = std::chrono::minutes(1);
  static constexpr Millis reloadDelay{500};

  class Owner {
   public:
    virtual ~Owner() = default;
    // It is to be given to `restore`.
    virtual void reload(const RoomCode& group) = 0;
    virtual void adopt(const RoomCode& table, const RoomCode& group) = 0;
    // The group is still on the stack, and must outlive this call.
    virtual void retire(const RoomCode& group) = 0;
  };

  // `serverStart` is when this server began to run rooms.
  RoomGroup(Ports ports, Owner& owner, StoredGroup stored, Instant serverStart);

  const RoomCode& code() const { return code_; }
  Ports ports() const { return ports_; }
  const std::list<LiveRoom>& rooms() const { return rooms_; }
  Result<LiveRoom*, Refusal> find(const std::string& code);  // By its own code or its watch code.
  LiveWorkshop* workshop() { return workshop_.get(); }
  Inboxes& inboxes() { return inboxes_; }

  // Nothing may be decided or committed while it is not.
  bool isOpen() const { return stage_ == Stage::open; }

  // Never before the latest change, which another node's clock may have timed.
  Instant now() const { return std::max(ports_.loop.now(), lastChange_); }

  // Empty while anyone is connected.
  std::optional<Instant> leftAloneSince() const;

  // The one way in which rooms change. The update at `where` answers `asker`, unless the change has a reply.
  void commit(LiveRoom& where, room::Accepted change, Instant at,
              const std::optional<protocol::Cause>& cause = {}, const ClientPtr& asker = nullptr);

  // And answers it. The room hears of it with the next count of its spectators.
  void countVote(const ClientPtr& voter, protocol::CommandId id, Tile tile);

  // Commits whatever time or a change of presence has brought about.
  void catchUp(LiveRoom& room) { commit(room, {}, now()); }

  // A deadline that has passed goes before any later change. For a workshop, that goes for its tables too.
  void settleDue(LiveRoom& room, Instant now);

  void afterCommit(Journal::AfterCommit callback) { journal_.then(std::move(callback)); }

  // In Unix milliseconds. The second is as of what has been stored.
  std::int64_t createdAt() const { return createdAt_; }
  std::optional<std::int64_t> keptUntil() const { return journal_.keptUntil(); }

  // For a host who opens it: makes `events` count as use, and gives until when it is then kept.
  std::optional<std::int64_t> renew(room::Events& events) const;

  // From the room that it is in, if any.
  void attach(const ClientPtr& client, LiveRoom& room);
  void detach(const ClientPtr& client);

  // Goes on from what the log holds, after a lost commit.
  void restore(Result<StoredGroup, LogError> stored);

  // Each takes no more commands, and closes every connection once those already taken are answered.
  void close(const Refusal& reason);
  void shutDown();

 private:
  enum class Stage { open, awaitingReload, reloading, closed };

  void open();
  void addTables(const std::vector<std::string>& codes);
  void changeTable(LiveRoom& table, room::Events events, Instant at, std::vector<ClientPtr>& reseated);
  void enact(LiveRoom& room, room::Record record, const ClientPtr& asker);
  void endChange(Instant at);
  void seekKey(LiveRoom& room);
  void onLoss(const LogError& error);
  void sendEveryoneAway(const Refusal& reason);
  void onAlarm();
  void wakeBy(Instant when);

  Ports ports_;
  Owner& owner_;
  RoomCode code_;
  Stage stage_ = Stage::open;
  Journal journal_;
  std::list<LiveRoom> rooms_;
  std::map<std::string, std::string> damage_;  // By the codes of the rooms that it keeps out of those.
  std::unique_ptr<LiveWorkshop> workshop_;
  Inboxes inboxes_{*this};
  std::int64_t recordsLoaded_ = 0;
  int connections_ = 0;
  Instant lastChange_;
  Instant lastUse_;
  Instant loadedAt_;
  std::int64_t createdAt_ = 0;
  Instant alarmAt_ = Instant::max();
  std::unique_ptr<Alarm> alarm_;
};

}  // namespace tileturn::engine

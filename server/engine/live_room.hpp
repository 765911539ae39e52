#pragma once

#include <functional>
#include <list>
#include <memory>
#include <vector>

#include "server/engine/publisher.hpp"
#include "server/engine/tokens.hpp"
#include "server/room/placement.hpp"
#include "server/room/workshop.hpp"

namespace tileturn::engine {

class LiveWorkshop;

// The rooms of one engine.
class RoomDirectory {
 public:
  virtual ~RoomDirectory() = default;

  // Starts to load it, if it is not in memory.
  virtual LiveRoom& roomAt(const RoomCode& code) = 0;

  // For a room that has no further use. It is not destroyed at once.
  virtual void retire(const RoomCode& code) = 0;
};

// What the holder of a token may know of a room.
struct Inspection {
  protocol::State state;
  Access access = Access::none;
  int seatsFree = 0;

  // For the host alone.
  std::optional<Board> start;
  std::vector<std::string> tables;
  std::vector<protocol::RoundSummary> rounds;
};

using Inspected = std::function<void(Result<Inspection, Refusal>)>;
using Answered = std::function<void(Result<protocol::Reply, Refusal>)>;

// A host's command that comes by no connection of the room's own: from its workshop, or over HTTP.
struct Errand {
  protocol::Action action;
  std::optional<room::Relay> relay;
  Answered done;  // Called in a later task, once all that it reports is stored.
  room::Actor actor{.isHost = true};
  std::unique_ptr<SolverJob> job;
};

// Hears how a table stands after each stored change, and null when it closes. It must not change the table.
using TableWatcher = std::function<void(const room::TableReport*)>;

// A room in memory: it takes its clients' messages in order, through decide, apply, the journal and the
// publisher.
class LiveRoom {
 public:
  static constexpr Millis keptWhileEmpty = std::chrono::minutes(1);
  static constexpr Millis spectatorCountDelay{200};
  static constexpr Millis reloadDelay{500};

  // Starts to load.
  LiveRoom(Ports ports, RoomDirectory& directory, RoomCode code);
  ~LiveRoom();

  void attach(const ClientPtr& client);
  void detach(const ClientPtr& client);

  // Works through the client's inbox, as far as it can without waiting.
  void serve(const ClientPtr& client);

  void inspect(const std::string& token, Inspected done);
  void run(Errand errand);
  void showKey(Answered done);

  // Stops, and goes on from what the log holds now.
  void reload();

  // Stops, and sends everyone to look for the node that has the room now.
  void abandon();

  // Takes no more commands, and closes every connection once those already taken are answered.
  void shutDown();

  // For its workshop. The room stays in memory for as long as the watcher lives.
  void watch(std::weak_ptr<TableWatcher> watcher);
  const RoomCode& code() const { return code_; }
  const room::Room& room() const { return room_; }
  bool isOpen() const { return stage_ == Stage::open; }
  std::optional<Refusal> objectionTo(const protocol::Action& action, const room::Relay& relay) const;

  // The room must be open. `stored` is called in a later task.
  using Stored = std::function<void(std::optional<Refusal> lost)>;
  void reseat(room::Reseating change, Stored stored);

 private:
  enum class Stage { loading, open, awaitingReload, closed };

  // live_room.cpp: loading, time and the end.
  bool isServing() const;
  void load();
  void onLoaded(const Result<Records, LogError>& records);
  void serveAll();
  void onLoss(const LogError& error);
  void awaitReload(Millis delay);
  void onAlarm();
  void setAlarm(Instant now);
  void wakeBy(Instant when);
  void close(const std::optional<Refusal>& reason);

  // live_room_joins.cpp: coming, and going on to a workshop's table.
  bool turnsAwayGuesser(const ClientPtr& client, Instant now);
  void turnAway(const ClientPtr& client, const Refusal& refusal, protocol::CloseCode code);
  void join(const ClientPtr& client, const protocol::Join& request, Instant now);
  void admit(const ClientPtr& client, const Identity& identity, room::Events events, Instant now);
  bool leadsToTable(const ClientPtr& client, const protocol::Join& request,
                    const Result<Identity, Refusal>& identity);
  void handOver(const ClientPtr& client, const RoomCode& table, const protocol::Join& rejoin);

  // live_room_commands.cpp
  void drainInbox(const ClientPtr& client);
  void reconsiderWaiting();
  bool obey(const ClientPtr& client, const protocol::Command& command, Instant now);
  bool relay(const ClientPtr& client, const protocol::Command& command, room::Reach reach, Instant now);
  room::Decision weigh(const room::Actor& actor, const protocol::Action& action, const SolverJob* job,
                       const room::Relay* relay, Instant now) const;
  void consult(const ClientPtr& client, const room::Question& question);

  // live_room_errands.cpp
  void runErrands();
  bool attempt(Errand& errand);

  // live_room_commits.cpp
  void catchUp();
  void settleDue(Instant now);
  void commit(room::Record record, const ClientPtr& asker = nullptr);
  void afterCommit(Stored stored);
  void tellWatcher(Instant now);
  void seekKey();

  Ports ports_;
  RoomDirectory& directory_;
  RoomCode code_;
  Stage stage_ = Stage::loading;
  bool loadOutdated_ = false;
  bool abandoned_ = false;
  room::Room room_;
  Instant caughtUpTo_;
  Audience audience_;
  Journal journal_;
  Publisher publisher_;
  std::vector<ClientPtr> waitingOnSolver_;
  std::list<Errand> errands_;
  std::unique_ptr<SolverJob> keyJob_;
  std::vector<std::pair<std::string, Inspected>> inspections_;
  std::unique_ptr<LiveWorkshop> workshop_;  // If this room leads one.
  std::weak_ptr<TableWatcher> watcher_;
  Instant emptySince_;
  std::optional<Instant> alarmAt_;
  std::unique_ptr<Alarm> alarm_;
};

}  // namespace tileturn::engine

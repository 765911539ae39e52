#pragma once

#include <functional>
#include <vector>

#include "server/engine/publisher.hpp"

namespace tileturn::engine {

// A room in memory: it takes its clients' messages in order, through decide, apply, the journal and the
// publisher.
class LiveRoom {
 public:
  static constexpr Millis keptWhileEmpty = std::chrono::minutes(5);
  static constexpr Millis spectatorCountDelay{200};
  static constexpr Millis reloadDelay{500};

  using Inspected = std::function<void(Result<protocol::State, Refusal>)>;

  // Starts to load. `retire` is called when the room has no further use, and must not destroy it at once.
  LiveRoom(Ports ports, RoomCode code, Task retire);

  void attach(const ClientPtr& client);
  void detach(const ClientPtr& client);

  // Works through the client's inbox, as far as it can without the solver.
  void serve(const ClientPtr& client);

  void inspect(Inspected done);

  // Takes no more commands, and closes every connection once those already taken are answered.
  void shutDown();

 private:
  enum class Stage { loading, open, awaitingReload, closed };

  // live_room.cpp: loading, time and the end.
  void load();
  void onLoaded(const Result<Records, LogError>& records);
  void onLoss();
  void onAlarm();
  void setAlarm(Instant now);
  void wakeBy(Instant when);
  void close(const std::optional<Refusal>& reason);

  // live_room_messages.cpp: joins and commands.
  void drainInbox(const ClientPtr& client);
  void reconsiderWaiting();
  void join(const ClientPtr& client, const protocol::Join& request, Instant now);
  bool obey(const ClientPtr& client, const protocol::Command& command, Instant now);
  void askSolver(const ClientPtr& client, const room::Question& question);
  void seekKey();
  void catchUp();
  void commit(room::Record record, const ClientPtr& asker = nullptr);

  Ports ports_;
  RoomCode code_;
  Task retire_;
  Stage stage_ = Stage::loading;
  room::Room room_;
  Audience audience_;
  Journal journal_;
  Publisher publisher_;
  std::vector<ClientPtr> waitingOnSolver_;
  std::unique_ptr<SolverJob> keyJob_;
  std::vector<Inspected> inspections_;
  Instant emptySince_;
  std::optional<Instant> alarmAt_;
  std::unique_ptr<Alarm> alarm_;
};

}  // namespace tileturn::engine

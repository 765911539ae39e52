#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "server/engine/rooms/room_group.hpp"

namespace tileturn::engine {

// Runs rooms on one loop, loading each group when it is first needed. Every call is made on that loop, and a
// room belongs to one engine only, along with all others of its code's family.
class Engine : private RoomGroup::Owner {
 public:
  explicit Engine(Ports ports) : ports_(ports), startedAt_(ports.loop.now()) {}

  // The peer must stay valid until `disconnect`. A watch code needs its `group`, from `findGroup`.
  ClientPtr connect(Peer& peer, std::optional<RoomCode> code, std::shared_ptr<Guesses> guesses = nullptr,
                    std::optional<RoomCode> group = {});
  void receive(const ClientPtr& client, std::string_view text);
  void receiveBinary(const ClientPtr& client);
  void disconnect(const ClientPtr& client);

  // Gives the room once its group is open. It is not to be kept beyond the call.
  using Visit = std::function<void(Result<LiveRoom*, Refusal>)>;
  void visit(const RoomCode& code, Visit visit, const std::optional<RoomCode>& group = {});

  // For a group that the log no longer has: whoever is in it is told so.
  void forget(const RoomCode& group);

  // Sends everyone to look for the node that has their room now.
  void abandonRooms();

  void shutDown();

  // Null unless it is in memory, and open.
  const LiveRoom* find(const RoomCode& code) const;

 private:
  struct Visitor {
    RoomCode room;
    Visit visit;
  };

  struct Slot {
    std::unique_ptr<RoomGroup> group;
    std::vector<Visitor> waiting;
    std::optional<CallbackGuard> loading;
  };

  void enqueue(const ClientPtr& client, Client::Inbound message);
  void attach(const ClientPtr& client, const Result<LiveRoom*, Refusal>& room) const;
  std::string groupOf(const RoomCode& room) const;
  void enter(const std::string& group, Visitor visitor);
  void reload(const RoomCode& group) override;
  void onLoaded(const RoomCode& code, Result<StoredGroup, LogError> stored);
  void adopt(const RoomCode& table, const RoomCode& group) override {
    workshopsOfTables_[table.text()] = group.text();
  }
  void retire(const RoomCode& group) override;
  void refuseWaiting(const Refusal& refusal);

  Ports ports_;
  Instant startedAt_;
  std::unordered_map<std::string, Slot> slots_;
  std::unordered_map<std::string, std::string> workshopsOfTables_;
  bool shuttingDown_ = false;
  CallbackGuard guard_;
};

}  // namespace tileturn::engine

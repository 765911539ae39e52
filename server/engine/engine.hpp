#pragma once

#include <memory>
#include <string>
#include <unordered_map>

#include "server/engine/live_room.hpp"

namespace tileturn::engine {

// Runs rooms on one loop, loading each when it is first needed. Every call is made on that loop, and a room
// belongs to one engine only, along with all others of its code's family.
class Engine : private RoomDirectory {
 public:
  explicit Engine(Ports ports) : ports_(ports) {}

  // The peer must stay valid until `disconnect`.
  ClientPtr connect(Peer& peer, std::optional<RoomCode> code, std::shared_ptr<Guesses> guesses = nullptr);
  void receive(const ClientPtr& client, std::string_view text);
  void receiveBinary(const ClientPtr& client);
  void disconnect(const ClientPtr& client);

  // Each answers once all that it shows is stored. `showKey` is for a caller who has been found to be the
  // host.
  void inspect(const RoomCode& code, const std::string& token, Inspected done);
  void showKey(const RoomCode& code, Answered done);

  // For a room that the log no longer has: whoever is in it is told so.
  void forget(const RoomCode& code);

  void abandonRooms();
  void shutDown();

  // Null unless it is in memory.
  const LiveRoom* find(const RoomCode& code) const;

 private:
  void enqueue(const ClientPtr& client, Client::Inbound message);
  LiveRoom& roomAt(const RoomCode& code) override;
  void retire(const RoomCode& code) override;

  Ports ports_;
  std::unordered_map<std::string, std::shared_ptr<LiveRoom>> rooms_;
  bool shuttingDown_ = false;
};

}  // namespace tileturn::engine

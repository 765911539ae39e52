#pragma once

#include <map>
#include <memory>
#include <queue>
#include <thread>
#include <vector>

#include "server/engine/engine.hpp"
#include "server/engine/sliced_loop.hpp"
#include "server/net/services.hpp"
#include "server/net/sockets/outbox.hpp"
#include "server/net/sockets/web_socket.hpp"

namespace tileturn::net {

// One thread, with its rooms and their sockets, so that a move takes no lock on its way through.
class Shard {
 public:
  // Does for a socket what Peer::askForRooms says.
  using MakeSpace = std::function<void(std::shared_ptr<AddressQuota>, int rooms, engine::Peer::Allowed)>;

  Shard(const Services& services, MakeSpace makeSpace);

  // For any thread.
  void adopt(Socket socket, Handshake handshake);
  void visit(std::function<void(engine::Engine&)> task);

  // For rooms that are no longer this node's: everyone is sent to look for them afresh.
  void evacuate();

  // The thread ends when every connection has had its last answers and closed, or after a short wait.
  // `onStopped` is called there once its rooms take no more commands.
  void beginShutdown(engine::Task onStopped);
  void join() { thread_.join(); }

  // For the shard's own sockets.
  engine::Engine& engine() { return engine_; }
  engine::Instant now() const { return loop_.now(); }
  const MakeSpace makeSpace;
  Backlog& backlog() { return backlog_; }
  void add(std::shared_ptr<WebSocket> socket);
  void remove(const WebSocket& socket);

  // One of a room's to a task, so that a crowd at one door keeps no other room waiting.
  void queueJoin(const std::string& code, engine::Task join);

  // After the task at hand, so that all it has to say to one socket goes in one write.
  void flushSoon(WebSocket& socket) { unflushed_.push_back(&socket); }
  void flush();

 private:
  void sweep();
  void runJoinSoon(const std::string& code);

  AsioLoop loop_;
  Backlog backlog_{loop_};
  engine::Engine engine_;
  std::vector<std::shared_ptr<WebSocket>> sockets_;
  std::vector<WebSocket*> unflushed_;
  std::map<std::string, std::queue<engine::Task>> joins_;  // None is empty.
  engine::SlicedLoop<std::shared_ptr<WebSocket>> sweep_;
  std::unique_ptr<engine::Alarm> sweepAlarm_;
  std::optional<engine::Instant> stopBy_;
  std::thread thread_;
};

}  // namespace tileturn::net

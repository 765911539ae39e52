#pragma once

#include <deque>

#include "server/engine/engine.hpp"
#include "tests/sim/disk.hpp"

namespace tileturn::sim {

// One run of a server, from its start to its crash: the real engine on a fake loop, log and solver.
class Node final : public std::enable_shared_from_this<Node>,
                   engine::Loop,
                   engine::EventLog,
                   engine::Solver,
                   engine::Entropy {
 public:
  // Alone, it goes on from the disk's uptime. In a cluster its clock is only near the others'.
  Node(World& world, Disk& disk, bool isInCluster);
  ~Node() override;

  engine::Ports ports() { return {*this, *this, *this, *this, metrics_}; }
  engine::Engine& engine() { return *engine_; }

  void post(engine::Task task) override;

  engine::NodeId id() const { return id_; }

  // It runs on, until it finds out and sends everyone away.
  void loseLease();
  void onDeposed(engine::Task closeSocket) { socketClosers_.push_back(std::move(closeSocket)); }

  void deleteRoom();

  // Once it has crashed, nothing more of it may run.
  bool hasCrashed = false;

  // Whether all that the engine has decided is on the disk.
  bool isAtRest() const { return tasks_.empty() && writesUnanswered_ == 0; }

 private:
  class Alarm;

  engine::Instant now() const override { return startedAt_ + world_.now(); }
  std::unique_ptr<engine::Alarm> makeAlarm(engine::Task ring) override;
  void append(const engine::RoomCode& group, Disk::Entries entries, Appended done) override;
  void load(const engine::RoomCode& code, Loaded done) override;
  void readMoves(const engine::RoomCode& code, Loaded done) override { load(code, std::move(done)); }
  void reserve(const engine::RoomCode& watchCode, const engine::RoomCode& group, Confirmed done) override;
  void hasHostLink(const engine::RoomCode& /*group*/, const room::TokenHash& /*token*/,
                   Confirmed done) override {
    done(false);
  }
  void erase(const engine::RoomCode& group, Erased done) override;
  std::int64_t roomCount() const override { return std::ssize(disk_.rooms); }
  std::optional<std::int64_t> keptUntil() const override {
    return Millis(world_.now() + std::chrono::days(90)).count();
  }
  void submit(Job job) override;
  std::string bytes(std::size_t count) override;

  void after(Millis delay, engine::Task task);
  void write(engine::Task task);
  void runNextTask();
  engine::LogError doubt(const Disk::Entries& entries);
  void enrol();

  World& world_;
  Disk& disk_;
  bool isInCluster_;
  engine::NodeId id_ = 0;
  std::vector<engine::Task> socketClosers_;
  engine::Instant startedAt_;
  std::deque<engine::Task> tasks_;
  Millis writerFreeAt_{};
  int writesUnanswered_ = 0;
  engine::Metrics metrics_;
  std::optional<engine::Engine> engine_;
};

}  // namespace tileturn::sim

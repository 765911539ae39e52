#pragma once

#include <deque>

#include "server/engine/engine.hpp"
#include "tests/sim/ledger.hpp"

namespace tileturn::sim {

// One run of a server, from its start to its crash: the real engine on a fake loop, log and solver.
class Node final : public std::enable_shared_from_this<Node>,
                   engine::Loop,
                   engine::EventLog,
                   engine::Solver,
                   engine::Entropy {
 public:
  // `uptime` is the disk's: the next run goes on from the last commit.
  Node(World& world, Disk& disk, engine::Instant& uptime);
  ~Node() override;

  engine::Ports ports() { return {*this, *this, *this, *this, metrics_}; }
  engine::Engine& engine() { return *engine_; }

  void post(engine::Task task) override;

  // Once it has crashed, nothing more of it may run.
  bool hasCrashed = false;

  // Whether all that the engine has decided is on the disk.
  bool isAtRest() const { return tasks_.empty() && writesUnanswered_ == 0; }

 private:
  class Alarm;

  engine::Instant now() const override { return startedAt_ + world_.now(); }
  std::unique_ptr<engine::Alarm> makeAlarm(engine::Task ring) override;
  void append(const engine::RoomCode& code, std::int64_t position, engine::Records records,
              Appended done) override;
  void load(const engine::RoomCode& code, Loaded done) override;
  void erase(const engine::RoomCode& code, Erased done) override;
  void eraseUnusedFor(Millis age, Erased done) override;
  std::int64_t roomCount() const override { return std::ssize(disk_); }
  void submit(Job job) override;
  std::string bytes(std::size_t count) override;

  void after(Millis delay, engine::Task task);
  void write(engine::Task task);
  void runNextTask();
  std::optional<engine::LogError> commit(const std::string& code, std::int64_t position,
                                         const engine::Records& records);

  World& world_;
  Disk& disk_;
  engine::Instant& savedUptime_;
  engine::Instant startedAt_;
  std::deque<engine::Task> tasks_;
  Millis writerFreeAt_{};
  int writesUnanswered_ = 0;
  engine::Metrics metrics_;
  std::optional<engine::Engine> engine_;
};

}  // namespace tileturn::sim

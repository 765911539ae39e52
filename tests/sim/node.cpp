#include "tests/sim/node.hpp"

#include "server/solving/answers.hpp"

namespace tileturn::sim {
namespace {

// Far too little for good routes, which tries the kept plan all the harder.
constexpr solver::Effort slightEffort{0, 300, 12};

room::Answer answerTo(const room::Question& question, Random& random) {
  const solver::Means means{.effort = slightEffort};
  if (const auto* route = std::get_if<room::RouteQuestion>(&question))
    return solver::solve(route->start, means).value();
  const auto* hint = std::get_if<room::HintQuestion>(&question);
  if (hint != nullptr && hint->plan) return *hint->plan;
  return solving::answer(question, random, means, {}).value();
}

}  // namespace

class Node::Alarm : public engine::Alarm {
 public:
  Alarm(Node& node, engine::Task ring) : node_(node), ring_(std::move(ring)) {}

  void set(engine::Instant when) override {
    setting_ = std::make_shared<bool>();
    node_.after(std::max(Millis(0), when - node_.now()),
                [this, &node = node_, setting = std::weak_ptr(setting_)] {
                  if (setting.expired()) return;
                  node.post([this, setting] {
                    if (!setting.expired()) ring_();
                  });
                });
  }

 private:
  Node& node_;
  engine::Task ring_;
  std::shared_ptr<bool> setting_;
};

Node::Node(World& world, Disk& disk, bool isInCluster)
    : world_(world),
      disk_(disk),
      isInCluster_(isInCluster),
      startedAt_(isInCluster ? engine::Instant(world.upTo(500)) : disk.uptime - world.now()),
      engine_(ports()) {
  if (const auto recovered = disk.inDoubt) disk.commit(*recovered);
  enrol();
}

void Node::enrol() {
  id_ = ++disk_.lastNode;
  disk_.leases.insert(id_);
}

void Node::loseLease() {
  if (disk_.leases.erase(id_) == 0) return;
  after(world_.upTo(8000), [this] {
    post([this] {
      enrol();
      engine_->abandonRooms();
      for (const engine::Task& close : std::exchange(socketClosers_, {})) close();
    });
  });
}

void Node::deleteRoom() {
  const auto group = engine::RoomCode::parse(disk_.group).value();
  erase(group, bind([this, group](const auto& /*erased*/) { engine_->forget(group); }));
}

Node::~Node() {
  engine_.reset();
  tasks_.clear();
}

void Node::after(Millis delay, engine::Task task) {
  world_.after(delay, [weak = weak_from_this(), task = std::move(task)] {
    if (const auto node = weak.lock(); node && !node->hasCrashed) task();
  });
}

void Node::post(engine::Task task) {
  tasks_.push_back(std::move(task));
  if (tasks_.size() == 1) after({}, [this] { runNextTask(); });
}

void Node::runNextTask() {
  tasks_.front()();
  tasks_.pop_front();
  if (!tasks_.empty())
    after(world_.strikes(Fault::stalledServer, 150) ? world_.upTo(6000) : Millis(),
          [this] { runNextTask(); });
}

std::unique_ptr<engine::Alarm> Node::makeAlarm(engine::Task ring) {
  return std::make_unique<Alarm>(*this, std::move(ring));
}

// Writes keep their order, as they do on the real log's one thread.
void Node::write(engine::Task task) {
  ++writesUnanswered_;
  writerFreeAt_ =
      std::max(writerFreeAt_, world_.now() + world_.upTo(world_.strikes(Fault::delay, 12) ? 2500 : 8));
  after(writerFreeAt_ - world_.now(), [this, task = std::move(task)] {
    --writesUnanswered_;
    task();
  });
}

void Node::append(const engine::RoomCode& /*group*/, Disk::Entries entries, Appended done) {
  write([=, this] {
    hasCrashed = world_.strikes(Fault::crashBeforeCommit, 90);
    if (hasCrashed) return;
    if (!disk_.rooms.empty() && (disk_.owner != id_ || !disk_.leases.contains(id_)))
      return done(engine::LogError{"another node may have it", engine::LogError::Kind::notOwner});
    if (world_.strikes(Fault::failedCommit, 40)) return done(engine::LogError{"the disk is full"});
    if (!isInCluster_ && world_.strikes(Fault::commitLeftInDoubt, 60)) {
      disk_.inDoubt = entries;
      after(world_.upTo(3000), [this] { write([this] { disk_.inDoubt.reset(); }); });
      hasCrashed = world_.strikes(Fault::crashAfterCommit, 4);
      return done(doubt(entries));
    }
    const auto error = disk_.commit(entries);
    if (!isInCluster_) disk_.uptime = now();
    hasCrashed = world_.strikes(Fault::crashAfterCommit, 90);
    if (!hasCrashed) done(world_.strikes(Fault::commitOfUnknownFate, 60) ? doubt(entries) : error);
  });
}

engine::LogError Node::doubt(const Disk::Entries& entries) {
  for (const auto& [room, position, record] : entries) {
    if (record.cause) disk_.doubted[{room.text(), record.cause->by, record.cause->id}] = world_.now();
  }
  return {"the disk did not answer", engine::LogError::Kind::fateUnknown};
}

void Node::load(const engine::RoomCode& code, Loaded done) {
  after(world_.upTo(40), [this, done = std::move(done), isInDoubt = disk_.inDoubt.has_value(),
                          stored = disk_.read(code)] {
    isInDoubt || world_.strikes(Fault::failedLoad, 15) ? done(engine::LogError{"the disk cannot be read"})
                                                       : done(stored);
  });
}

// Now and then, the code is another room's.
void Node::reserve(const engine::RoomCode& /*watchCode*/, const engine::RoomCode& /*group*/, Confirmed done) {
  after(world_.upTo(40), [this, done = std::move(done)] {
    world_.strikes(Fault::failedCommit, 10) ? done(engine::LogError{"the disk is full"})
                                            : done(!world_.oneIn(4));
  });
}

void Node::erase(const engine::RoomCode& group, Erased done) {
  write([=, this] {
    disk_.inDoubt.reset();
    disk_.isErased = true;
    done(std::vector{group});
  });
}

void Node::submit(Job job) {
  if (world_.strikes(Fault::busySolver, 20))
    return job.done(protocol::Refusal{protocol::ErrorCode::busy, verbatim("Busy.")});
  // A stopped job may still answer.
  after(world_.upTo(world_.strikes(Fault::lateHint, 4) ? 9000 : 5), [this, job = std::move(job)] {
    if (!job.stop.stop_requested() || world_.oneIn(2)) job.done(answerTo(job.question, world_.random));
  });
}

std::string Node::bytes(std::size_t count) {
  std::string drawn;
  while (drawn.size() < count) drawn += static_cast<char>(world_.random.below(256));
  return drawn;
}

}  // namespace tileturn::sim

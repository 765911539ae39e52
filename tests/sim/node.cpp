#include "tests/sim/node.hpp"

#include "server/hints/answers.hpp"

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
  return hints::answer(question, random, means).value();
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

Node::Node(World& world, Disk& disk, engine::Instant& uptime)
    : world_(world), disk_(disk), savedUptime_(uptime), startedAt_(uptime - world.now()), engine_(ports()) {}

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

void Node::append(const engine::RoomCode& code, std::int64_t position, engine::Records records,
                  Appended done) {
  write([=, this] {
    hasCrashed = world_.strikes(Fault::crashBeforeCommit, 90);
    if (hasCrashed) return;
    if (world_.strikes(Fault::failedCommit, 40)) return done(engine::LogError{"the disk is full"});
    const auto error = commit(code.text(), position, records);
    hasCrashed = world_.strikes(Fault::crashAfterCommit, 90);
    if (hasCrashed) return;
    done(world_.strikes(Fault::commitOfUnknownFate, 60) ? engine::LogError{"the disk did not answer"}
                                                        : error);
  });
}

std::optional<engine::LogError> Node::commit(const std::string& code, std::int64_t position,
                                             const engine::Records& records) {
  Ledger& ledger = disk_[code];
  if (ledger.isErased)
    return engine::LogError{"the room has been deleted", engine::LogError::Kind::roomDeleted};
  if (position < ledger.size())
    return engine::LogError{"that place is taken", engine::LogError::Kind::positionTaken};
  require(position == ledger.size(), "the log has no hole");
  for (const room::Record& record : records) ledger.store(record);
  savedUptime_ = now();
  return std::nullopt;
}

void Node::load(const engine::RoomCode& code, Loaded done) {
  const auto found = disk_.find(code.text());
  const bool exists = found != disk_.end() && !found->second.isErased;
  after(world_.upTo(40), [this, done = std::move(done),
                          records = exists ? found->second.read() : engine::Records{}] {
    world_.strikes(Fault::failedLoad, 15) ? done(engine::LogError{"the disk cannot be read"}) : done(records);
  });
}

void Node::erase(const engine::RoomCode& code, Erased done) {
  write([=, this] {
    engine::Erasure erasure;
    for (auto& [name, ledger] : disk_) {
      const auto& place = ledger.room().table.workshop;
      if (name != code.text() && (!place || place->code != code.text())) continue;
      ledger.isErased = true;
      erasure.rooms.push_back(engine::RoomCode::parse(name).value());
    }
    done(erasure);
  });
}

void Node::eraseUnusedFor(Millis /*age*/, Erased done) {
  done(engine::Erasure{});
}

void Node::submit(Job job) {
  if (world_.strikes(Fault::busySolver, 20))
    return job.done(protocol::Refusal{protocol::ErrorCode::busy, "Busy."});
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

#pragma once

#include <deque>
#include <gtest/gtest.h>
#include <map>
#include <set>

#include "common/base/random.hpp"
#include "common/puzzle/starts.hpp"
#include "server/engine/engine.hpp"
#include "server/engine/requests/creation.hpp"

// The engine's ports, moved on by hand, so that a test can stop between a decision and its commit.
namespace tileturn::engine {

class ManualLoop : public Loop {
 public:
  Instant now() const override { return now_; }
  void post(Task task) override { tasks_.push_back(std::move(task)); }
  std::unique_ptr<Alarm> makeAlarm(Task ring) override {
    return std::make_unique<ManualAlarm>(*this, std::move(ring));
  }

  void runTasks() {
    for (; !tasks_.empty(); tasks_.pop_front()) tasks_.front()();
  }

  // Rings no alarm: as when the thread is busy.
  void skip(Millis time) { now_ += time; }

  void wait(Millis time) {
    const Instant end = now_ + time;
    for (;;) {
      runTasks();
      const auto next =
          std::min_element(alarms_.begin(), alarms_.end(),
                           [](const auto* one, const auto* other) { return one->when < other->when; });
      if (next == alarms_.end() || (*next)->when > end) break;
      now_ = std::max(now_, std::exchange((*next)->when, Instant::max()));
      (*next)->ring();
    }
    now_ = end;
  }

 private:
  struct ManualAlarm : Alarm {
    ManualAlarm(ManualLoop& loop, Task ring) : loop(loop), ring(std::move(ring)) {
      loop.alarms_.insert(this);
    }
    ~ManualAlarm() override { loop.alarms_.erase(this); }
    void set(Instant time) override { when = time; }

    ManualLoop& loop;
    Task ring;
    Instant when = Instant::max();
  };

  Instant now_;
  std::set<ManualAlarm*> alarms_;
  std::deque<Task> tasks_;
};

struct MemoryLog : EventLog {
  enum class Fate { stored, failed, storedButReportedFailed, unknown };

  void append(const RoomCode& group, std::vector<LogEntry> entries, Appended done) override {
    pending.emplace_back([=, this](Fate fate) {
      const LogEntry& first = entries.front();
      if (first.position != std::ssize(rooms[first.room.text()]))
        return done(LogError{"taken", LogError::Kind::positionTaken});
      if (fate == Fate::failed) return done(LogError{"disk is full"});
      for (const LogEntry& entry : entries) {
        rooms[entry.room.text()].push_back(entry.record);
        groups.emplace(entry.room.text(), group);
      }
      if (fate == Fate::stored) return done(std::nullopt);
      done(LogError{"no answer",
                    fate == Fate::unknown ? LogError::Kind::fateUnknown : LogError::Kind::failure});
    });
    ++appends;
    if (!holding) finish(Fate::stored);
  }
  void load(const RoomCode& code, Loaded done) override {
    StoredGroup stored{groups.contains(code.text()) ? groups.at(code.text()) : code};
    stored.keptUntil = expiry;
    for (const auto& [room, group] : groups) {
      if (group == code && rooms.contains(room))
        stored.rooms.push_back({*RoomCode::parse(room), room::replay(rooms[room])});
    }
    done(stored);
  }
  void readMoves(const RoomCode& code, Loaded done) override {
    ++readings;
    done(StoredGroup{code, {{code, room::replay(rooms[code.text()], room::Replay::Moves::kept)}}});
  }
  void reserve(const RoomCode& watchCode, const RoomCode& group, Confirmed done) override {
    done(groups.emplace(watchCode.text(), group).first->second == group);
  }
  void hasHostLink(const RoomCode& /*group*/, const room::TokenHash& /*token*/, Confirmed done) override {
    done(false);
  }
  void erase(const RoomCode& code, Erased done) override {
    rooms.erase(code.text());
    groups.erase(code.text());
    done(std::vector{code});
  }
  std::int64_t roomCount() const override { return std::ssize(groups); }
  std::optional<std::int64_t> keptUntil() const override { return expiry; }

  void finish(Fate fate) {
    for (const auto& append : std::exchange(pending, {})) append(fate);
  }

  bool holding = false;
  int appends = 0;
  std::vector<std::function<void(Fate)>> pending;
  int readings = 0;
  std::optional<std::int64_t> expiry;
  std::map<std::string, std::vector<room::Record>> rooms;
  std::map<std::string, RoomCode> groups;
};

// Deals the `longer` layout at once, without its key unless that is asked for, and keeps the other jobs for
// the test to answer.
struct ManualSolver : Solver {
  void submit(Job job) override {
    if (const auto* deal = std::get_if<room::DealQuestion>(&job.question)) {
      const Route key{{5, 6, 3, 2, 1, 4, 7, 8}, 8};
      return job.done(
          room::Answer(room::Puzzle{longerLayout(), deal->withKey ? std::optional(key) : std::nullopt}));
    }
    if (const auto* progress = std::get_if<room::ProgressQuestion>(&job.question))
      return job.done(room::Answer(room::Progress(progress->tiles.size())));
    (job.awaited ? searches : keySearches).push_back(std::move(job));
  }

  std::vector<Job> searches;
  std::vector<Job> keySearches;
};

struct SeededEntropy : Entropy {
  std::string bytes(std::size_t count) override {
    std::string drawn;
    while (drawn.size() < count) drawn += static_cast<char>(random.below(256));
    return drawn;
  }

  Random random{1};
};

// Mirrors the state from the very text that it is sent.
struct TestPeer : Peer {
  void send(std::string_view text) override {
    transcript.append(text).push_back('\n');
    const protocol::ServerMessage message = *protocol::decodeServerMessage(text, state);
    if (const auto* greeting = std::get_if<protocol::Welcome>(&message)) {
      welcome = *greeting;
      state = welcome.state;
      heard_ += "welcome ";
    } else if (const auto* update = std::get_if<protocol::Update>(&message)) {
      state = update->state;
      heard_ += update->cause ? "update:" + std::to_string(update->cause->id) + " " : "update ";
    } else if (const auto* error = std::get_if<protocol::Error>(&message)) {
      heard_ +=
          std::string(spell(error->refusal.code)) + (error->id ? ":" + std::to_string(*error->id) : "") + " ";
    } else if (const auto* overview = std::get_if<protocol::Overview>(&message)) {
      for (const auto& summary : overview->tables) tables[summary.table] = summary;
      heard_ += "tables ";
    } else if (std::holds_alternative<protocol::Signal>(message)) {
      heard_ += "signal ";
    } else {
      reply = std::get<protocol::Reply>(message);
      heard_ += "reply:" + std::to_string(reply.id) + " ";
    }
  }

  void close(protocol::CloseCode code) override {
    heard_ += "close:" + std::to_string(static_cast<int>(code)) + " ";
  }

  // Since the last call, as "update:3 stale:4 ".
  std::string heard() { return std::exchange(heard_, ""); }

  ClientPtr client;
  protocol::Welcome welcome;
  protocol::State state;
  protocol::Reply reply;
  std::map<int, protocol::TableSummary> tables;
  std::string transcript;

 private:
  std::string heard_;
};

// An engine on those ports.
template <typename SolverKind>
struct Stage {
  TestPeer& joinAt(const std::string& code, const protocol::Join& request) {
    TestPeer& peer = connect(code);
    say(peer, protocol::encode(request));
    return peer;
  }

  TestPeer& connect(const std::string& code) {
    TestPeer& peer = peers.emplace_back();
    peer.client = engine.connect(peer, RoomCode::parse(code));
    return peer;
  }

  void say(TestPeer& peer, std::string_view text) {
    engine.receive(peer.client, text);
    loop.runTasks();
  }

  void send(TestPeer& peer, protocol::CommandId id, const protocol::Action& action,
            std::optional<int> table = std::nullopt) {
    say(peer, protocol::encode(protocol::Command{id, action, table}));
  }

  void finishCommit(MemoryLog::Fate fate = MemoryLog::Fate::stored) {
    log.finish(fate);
    loop.runTasks();
  }

  ManualLoop loop;
  MemoryLog log;
  SolverKind solver;
  SeededEntropy entropy;
  Metrics metrics;
  Ports ports{loop, log, solver, entropy, metrics};
  std::deque<TestPeer> peers;
  Engine engine{ports};
};

// A tabletop round under way, with Ana (the host, and the mover) and Ben. Ana has used id 1.
struct World : testing::Test, Stage<ManualSolver> {
  World()
      : room(make()), ana(join({.name = "Ana", .hostToken = room.hostToken})), ben(join({.name = "Ben"})) {
    send(ana, 1, protocol::Start{});
    ana.heard();
    ben.heard();
  }

  protocol::CreatedRoom make() {
    protocol::CreatedRoom made;
    makeRoom(ports, {.rules = protocol::RuleSet::tabletop}, [&](const auto& result) { made = *result; });
    loop.runTasks();
    return made;
  }

  TestPeer& join(const protocol::Join& request) { return joinAt(room.code, request); }

  protocol::CreatedRoom room;
  TestPeer& ana;
  TestPeer& ben;
};

inline protocol::Slide slide(Tile tile) {
  return {{}, tile};
}

}  // namespace tileturn::engine

#pragma once

#include <atomic>
#include <memory>
#include <vector>

#include "server/store/source.hpp"
#include "server/store/work_queue.hpp"

namespace tileturn::store {

// A thread that reads and replays logs. They take turns by the page, so a long one delays no short one.
class Reader {
 public:
  enum class Want {
    group,       // To be played in.
    moves,       // One room's.
    checkpoint,  // One room, only so that it has a recent one.
  };
  using KeepCheckpoint = std::function<void(const engine::RoomCode& room, std::string checkpoint)>;

  Reader(std::unique_ptr<Source> source, Priority priority, KeepCheckpoint keep);
  ~Reader() { isClosing_ = true; }

  void read(const engine::RoomCode& code, Want want, engine::EventLog::Loaded done);

 private:
  // Those past this many take their turns one after another, since each holds its room in memory.
  static constexpr int pagesOfShortRead = 16;

  struct Job {
    engine::StoredGroup group;
    Want want;
    engine::EventLog::Loaded done;
    std::vector<engine::RoomCode> unread;
    std::unique_ptr<RoomReading> reading;
    int pages = 0;
  };

  void takeTurns(std::vector<Job>& jobs);
  bool advance(Job& job);

  std::unique_ptr<Source> source_;
  KeepCheckpoint keep_;
  std::atomic<bool> isClosing_ = false;
  WorkQueue<Job> jobs_;
};

}  // namespace tileturn::store

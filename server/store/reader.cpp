#include "server/store/reader.hpp"

#include <utility>

namespace tileturn::store {

Reader::Reader(std::unique_ptr<Source> source, room::Replay::Moves moves)
    : source_(std::move(source)),
      moves_(moves),
      jobs_([this](std::vector<Job>& jobs) { takeTurns(jobs); },
            moves == room::Replay::Moves::kept ? Priority::low : Priority::normal) {}

void Reader::read(const engine::RoomCode& code, engine::EventLog::Loaded done) {
  jobs_.push({{code}, std::move(done)});
}

void Reader::takeTurns(std::vector<Job>& jobs) {
  bool hasServedLongOne = false;
  for (Job& job : jobs) {
    if (isClosing_) return;
    try {
      const bool waits = job.pages >= pagesOfShortRead && std::exchange(hasServedLongOne, true);
      waits || !advance(job) ? jobs_.push(std::move(job)) : job.done(std::move(job.group));
    } catch (const StoreError& error) {
      job.done(engine::LogError{error.publicCause()});
    }
  }
}

// True once it is finished. The pages need not be of one moment: a log only grows, and nobody adds to a group
// while it is being loaded.
bool Reader::advance(Job& job) {
  const engine::RoomCode asked = job.group.code;
  if (job.pages++ == 0) {
    for (const auto& [room, group] : source_->registrationsOf(asked.text())) {
      const auto code = engine::RoomCode::parse(room);
      const bool hasLog = code && !code->isForWatching();
      if (hasLog && (moves_ == room::Replay::Moves::kept ? code == asked : group == asked.text())) {
        job.unread.push_back(*code);
      } else if (code == asked) {
        job.group.code = engine::RoomCode::parse(group).value_or(asked);
      }
    }
    if (job.unread.empty()) return true;
  }

  if (!job.reading) job.reading = std::make_unique<RoomReading>(job.unread.back().text(), moves_);
  auto history = job.reading->readPage(*source_);
  if (!history) return false;
  job.group.rooms.push_back({job.unread.back(), std::move(*history)});
  job.unread.pop_back();
  job.reading.reset();
  if (!job.unread.empty()) return false;

  // A deletion on the way would have looked like the end of a log.
  const bool isInDoubt = job.pages > 1 || !job.group.rooms.back().history;
  if (isInDoubt && source_->registrationsOf(asked.text()).empty()) job.group.rooms.clear();
  return true;
}

}  // namespace tileturn::store

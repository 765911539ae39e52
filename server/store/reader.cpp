#include "server/store/reader.hpp"

#include <utility>

namespace tileturn::store {

Reader::Reader(std::unique_ptr<Source> source, Priority priority, KeepCheckpoint keep)
    : source_(std::move(source)),
      keep_(std::move(keep)),
      jobs_([this](std::vector<Job>& jobs) { takeTurns(jobs); }, priority) {}

void Reader::read(const engine::RoomCode& code, Want want, engine::EventLog::Loaded done) {
  jobs_.push({{code}, want, std::move(done)});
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
      if (hasLog && (job.want == Want::group ? group == asked.text() : code == asked)) {
        job.unread.push_back(*code);
      } else if (code == asked) {
        job.group.code = engine::RoomCode::parse(group).value_or(asked);
      }
    }
    if (job.unread.empty()) return true;
  }

  using Moves = room::Replay::Moves;
  const Moves moves = job.want == Want::moves ? Moves::kept : Moves::dropped;
  if (!job.reading) {
    job.reading = std::make_unique<RoomReading>(job.unread.back().text(), moves);
    if (moves == Moves::dropped) job.reading->skipToCheckpoint(*source_);
  }
  auto history = job.reading->readPage(*source_);
  if (!history) return false;
  if (auto checkpoint =
          *history && moves == Moves::dropped ? job.reading->newCheckpoint(**history) : std::nullopt)
    keep_(job.unread.back(), std::move(*checkpoint));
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

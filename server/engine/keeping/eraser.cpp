#include "server/engine/keeping/eraser.hpp"

#include <fmt/chrono.h>
#include <spdlog/spdlog.h>

namespace tileturn::engine {

using Rooms = Result<std::vector<RoomCode>, LogError>;

Eraser::Eraser(Ports ports, Retention& retention, Dispatch dispatch,
               std::function<void(const RoomCode&)> forget)
    : ports_(ports),
      retention_(retention),
      dispatch_(std::move(dispatch)),
      forget_(std::move(forget)),
      alarm_(ports.loop.makeAlarm([this] { sweep(); })) {
  if (ports.log.keptUntil()) sweep();
}

void Eraser::erase(const RoomCode& group, std::string_view why, Done done) {
  ports_.log.erase(group, ports_.loop.bind([this, why, done = std::move(done)](const Rooms& erased) {
    if (!erased) return done(databaseFailed(erased.error().cause));
    forgetAll(*erased, why);
    done(std::nullopt);
  }));
}

void Eraser::sweep() {
  retention_.sweep(ports_.loop.bind([this](const Result<Sweep, LogError>& swept) {
    if (swept) {
      forgetAll(swept->erased, "as too old");
      for (const RoomCode& code : swept->reprieved) {
        spdlog::warn(
            "room {}: due for deletion, but no server had run for a while, so it is kept until {:%F %R} UTC. "
            "Its host renews it by opening it",
            code.text(), fmt::gmtime(static_cast<std::time_t>(swept->reprieveEndUnixMs / 1000)));
      }
    }
    swept && swept->more ? sweep() : alarm_->set(ports_.loop.now() + betweenSweeps);
  }));
}

void Eraser::forgetAll(const std::vector<RoomCode>& rooms, std::string_view why) const {
  for (const RoomCode& code : rooms) {
    if (code.isForWatching()) continue;
    spdlog::info("room {}: deleted {}", code.text(), why);
    ++ports_.metrics.roomsDeleted;
    forget_(code);
  }
}

void Eraser::makeWay(int rooms, std::int64_t limit, Done done) {
  if (ports_.log.roomCount() + rooms <= limit) return done(std::nullopt);
  const Refusal full = refuse(ErrorCode::busy, "refusal.limit.rooms", {{"limit", limit}});
  if (rooms > limit || wants_.size() >= mostAtOnce) return done(full);
  wants_.push_back({limit - rooms, full, std::move(done)});
  if (wants_.size() == 1) seekSpace({}, 0);
}

// One group at a time, the oldest first. Each is judged as it stands, and one that is worth keeping only
// once.
void Eraser::seekSpace(std::vector<RoomCode> candidates, int inUse) {
  if (ports_.log.roomCount() <= wants_.front().mostRooms) return answerFirstWant(std::nullopt);
  if (candidates.empty()) {
    return retention_.findCandidates(inUse, ports_.loop.bind([this, inUse](Rooms found) {
      if (!found) return answerFirstWant(databaseFailed(found.error().cause));
      if (found->empty() || inUse >= mostAtOnce) return answerFirstWant(wants_.front().refusal);
      seekSpace(std::move(*found), inUse);
    }));
  }
  const RoomCode group = candidates.front();
  candidates.erase(candidates.begin());
  askRoom<Worth>(dispatch_, ports_.loop, group, weigh, [=, this](const Result<Worth, Refusal>& worth) {
    if (!worth || *worth == Worth::inUse) return seekSpace(candidates, inUse + 1);
    if (*worth == Worth::keeping) {
      retention_.markWorthKeeping(group);
      return seekSpace(candidates, inUse);
    }
    erase(group, "to make way for a new one", [=, this](const std::optional<Refusal>& refusal) {
      refusal ? answerFirstWant(refusal) : seekSpace(candidates, inUse);
    });
  });
}

void Eraser::answerFirstWant(const std::optional<Refusal>& refusal) {
  const Want want = std::move(wants_.front());
  wants_.pop_front();
  want.done(refusal);
  if (!wants_.empty()) seekSpace({}, 0);
}

}  // namespace tileturn::engine

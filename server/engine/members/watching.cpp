#include "server/engine/members/watching.hpp"

#include <algorithm>

#include "server/engine/members/tokens.hpp"
#include "server/engine/rooms/room_group.hpp"

namespace tileturn::engine {

void findGroup(EventLog& log, Loop& loop, const RoomCode& code,
               std::function<void(Result<RoomCode, Refusal>)> done) {
  if (!code.isForWatching()) return done(code);
  log.load(code, loop.bind([done = std::move(done)](const Result<StoredGroup, LogError>& stored) {
    stored ? done(stored->code) : done(refusalFor(stored.error()));
  }));
}

void reserveWatchCode(RoomGroup& group, const room::WatchCodeQuestion& question, const CallbackGuard& guard,
                      const Solver::Answered& done, int attempt) {
  constexpr int attempts = 24;
  if (attempt == attempts || !group.isOpen()) return done(refuse(ErrorCode::busy, "refusal.watch.noCode"));
  const LiveRoom& room = *std::ranges::find(group.rooms(), question.table,
                                            [](const LiveRoom& each) { return each.game().tableNumber(); });
  const RoomCode code = watchCodeFor(room.code(), room.room(), attempt);
  const auto take = [=, &group, &guard, &room](const Result<bool, LogError>& isOurs) {
    if (!isOurs) return done(refusalFor(isOurs.error()));
    const auto holder = group.find(code.text());
    if (*isOurs && (!holder || *holder == &room)) return done(room::Answer(code));
    reserveWatchCode(group, question, guard, done, attempt + 1);
  };
  group.ports().log.reserve(code, group.code(), group.ports().loop.bind(guard.wrap(take)));
}

}  // namespace tileturn::engine

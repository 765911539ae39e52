#include "server/engine/members/watching.hpp"

namespace tileturn::engine {

void findGroup(EventLog& log, Loop& loop, const RoomCode& code,
               std::function<void(Result<RoomCode, Refusal>)> done) {
  if (!code.isForWatching()) return done(code);
  log.load(code, loop.bind([done = std::move(done)](const Result<StoredGroup, LogError>& stored) {
    stored ? done(stored->code) : done(refusalFor(stored.error()));
  }));
}

}  // namespace tileturn::engine

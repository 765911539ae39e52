#include "server/engine/eraser.hpp"

#include <spdlog/spdlog.h>

namespace tileturn::engine {

Eraser::Eraser(Ports ports, std::optional<Millis> keptFor, std::function<void(const RoomCode&)> forget)
    : ports_(ports),
      keptFor_(keptFor),
      forget_(std::move(forget)),
      alarm_(ports.loop.makeAlarm([this] { sweep(); })) {
  if (keptFor_) sweep();
}

void Eraser::erase(const RoomCode& code, std::function<void(std::optional<Refusal>)> done) {
  ports_.log.erase(code,
                   ports_.loop.bind([this, done = std::move(done)](const Result<Erasure, LogError>& erasure) {
                     if (!erasure) return done(databaseFailed(erasure.error().cause));
                     forgetAll(*erasure, "by its host");
                     done(std::nullopt);
                   }));
}

void Eraser::sweep() {
  ports_.log.eraseUnusedFor(*keptFor_, ports_.loop.bind([this](const Result<Erasure, LogError>& erasure) {
    if (erasure) forgetAll(*erasure, "as too old");
    erasure && erasure->more ? sweep() : alarm_->set(ports_.loop.now() + betweenSweeps);
  }));
}

void Eraser::forgetAll(const Erasure& erasure, std::string_view why) const {
  for (const RoomCode& code : erasure.rooms) {
    spdlog::info("room {}: deleted {}", code.text(), why);
    ++ports_.metrics.roomsDeleted;
    forget_(code);
  }
}

}  // namespace tileturn::engine

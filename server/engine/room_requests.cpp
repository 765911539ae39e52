#include "server/engine/room_requests.hpp"

#include <spdlog/spdlog.h>

#include "server/engine/tokens.hpp"
#include "server/room/history.hpp"

namespace tileturn::engine {
namespace {

constexpr int codesToTry = 8;

void storeRoom(Ports ports, const room::Setup& setup, const room::Puzzle& puzzle, int triesLeft,
               const RoomMade& done) {
  const RoomCode code = newRoomCode(ports.entropy);
  const std::string hostToken = newHostToken(ports.entropy);
  const room::Record founding{ports.loop.now(), std::nullopt,
                              room::foundRoom(hashToken(hostToken), setup, puzzle)};
  ports.log.append(code, 0, {founding}, ports.loop.bind([=](const std::optional<LogError>& error) {
    if (error && error->positionTaken && triesLeft > 1)
      return storeRoom(ports, setup, puzzle, triesLeft - 1, done);
    if (error) return done(databaseFailed(error->cause));
    ++ports.metrics.roomsCreated;
    spdlog::info("room {0}: made, {1} {2}×{2}", code.text(), spell(setup.settings.rules),
                 setup.settings.size);
    done(protocol::CreatedRoom{code.text(), hostToken});
  }));
}

}  // namespace

void makeRoom(Ports ports, const protocol::SettingsChange& settings, RoomMade done) {
  const auto setup = room::changeSetup({}, settings);
  if (!setup) return done(setup.error());
  auto onDealt = [ports, setup = *setup,
                  done = std::move(done)](const Result<room::Answer, Refusal>& answer) {
    if (!answer) return done(answer.error());
    storeRoom(ports, setup, std::get<room::Puzzle>(*answer), codesToTry, done);
  };
  ports.solver.submit({.question = *setup, .done = ports.loop.bind(std::move(onDealt))});
}

void readMoveLog(Ports ports, const RoomCode& code, MoveLogRead done) {
  ports.log.load(code,
                 ports.loop.bind([code, done = std::move(done)](const Result<Records, LogError>& records) {
                   if (!records) return done(databaseFailed(records.error().cause));
                   if (records->empty()) return done(noSuchRoom());
                   auto log = room::moveLog(code.text(), *records);
                   log ? done(std::move(*log)) : done(databaseFailed(log.error()));
                 }));
}

}  // namespace tileturn::engine

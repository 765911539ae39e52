#include "client/terminal/shortcuts.hpp"

#include "client/terminal/summary.hpp"
#include "protocol/limits.hpp"

namespace tileturn::client {

using namespace protocol;

std::vector<Shortcut> shortcutsIn(const Mirror& room) {
  using enum Shortcut::Question;
  const State& state = room.state();
  const bool playing = state.phase == Phase::playing;
  const bool paused = state.phase == Phase::paused;
  const bool running = playing || paused;
  const bool host = room.isHost();
  const bool moves = playing && (room.isSeated() || room.isHelper());
  const bool shared = playing && state.players.size() > 1;
  const bool seatFree = std::ssize(state.players) < limits::seats;
  const bool extensible = state.clock.limit && (running || state.outcome == Outcome::timeUp);
  const bool begins = mayBeginRounds(room);
  const auto ifMovesAreLost = host && running && state.moves > 0 ? endRound : none;
  const auto ifOthersPlayOn = room.isSeated() && running && state.players.size() > 1 ? giveUpSeat : none;
  const bool removes = host && std::ssize(state.players) > (room.isSeated() ? 1 : 0);
  return {
      {'s', "start", Order(Start{}), begins && state.phase == Phase::lobby},
      {'u', "undo", Order(Undo{}), moves},
      {'h', "hint", Order(Hint{}), moves && state.settings.hints},
      {'p', "pass", Order(Pass{}), moves && shared},
      {'b', paused ? "resume" : "pause", paused ? Order(Resume{}) : Order(Pause{}),
       paused ? mayResume(room) : host && playing},
      {'k', "skip turn", Order(Skip{}), host && shared},
      {'+', "add a minute", Order(Extend{std::chrono::minutes(1)}), host && extensible},
      {'x', "stop", Order(Stop{}), host && running, ifMovesAreLost},
      {'n', "new puzzle", Order(NewPuzzle{}), begins, ifMovesAreLost},
      {'z', "size", Order(NewPuzzle{}), begins, begins ? whichSize : none},
      {'r', "remove", Order(Remove{room.you()}), removes, host ? whichPlayer : none},
      {'t', "take a seat", Order(Sit{}), !room.isSeated() && seatFree},
      {'l', "leave seat", Order(Leave{}), room.isSeated(), ifOthersPlayOn},
      {'q', "quit", Errand::quit, true, ifOthersPlayOn},
  };
}

std::vector<Shortcut> shortcutsAtDoor(bool turnedAway) {
  return {{'w', "watch instead", Errand::watch, turnedAway}, {'q', "quit", Errand::quit}};
}

}  // namespace tileturn::client

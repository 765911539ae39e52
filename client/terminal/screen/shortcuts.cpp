#include "client/terminal/screen/shortcuts.hpp"

namespace tileturn::client {

using namespace protocol;
using enum Shortcut::Question;

namespace {

// A key is offered if the server would take its command. Any further condition keeps the bar to its two rows:
// a workshop whose tables are in every phase would take them all.
struct KeyBar {
  const Mirror& room;
  const State& state = room.state();
  const bool host = room.isHost();
  const bool lobby = state.phase == Phase::lobby;
  const bool ended = state.phase == Phase::ended;
  const bool running = !lobby && !ended;
  const bool steering = room.isSteering();
  const Shortcut::Question ifMovesAreLost =
      host && running && (state.moves > 0 || room.isWorkshop()) ? endRound : none;
  Shortcuts keys{};

  void add(const Shortcuts& more) { keys.insert(keys.end(), more.begin(), more.end()); }

  void addStepKeys() {
    const bool byItself = state.walk ? state.walk->playing : !room.walkAt({}).value_or(WalkPlace{}).step;
    const Shortcut toggle =
        byItself ? Shortcut{'p', "terminal.keys.hold", "hold"} : Shortcut{'p', "terminal.keys.play", "play"};
    add({{Direction::left, "terminal.keys.back", "back"},
         {Direction::right, "terminal.keys.forward", "forward"},
         {Direction::up, "", "step 0", false},
         {Direction::down, "", "step last", false},
         toggle,
         {' ', "", toggle.command, false},
         {'x', "terminal.keys.close", "close"}});
  }

  void addRouteKeys() {
    const bool offered = ended && room.can<Walk>();
    const bool losesPlay =
        (ended && room.can<Extend>()) || (room.isWorkshop() && host && running && !steering);
    const auto question = losesPlay ? reveal : none;
    add({{'w', steering ? "terminal.keys.key" : "terminal.keys.reveal", "reveal", offered, question},
         {'f', "terminal.keys.finish", "walk finish", offered && state.outcome != Outcome::solved, question},
         {'g', "terminal.keys.played", "walk played", offered}});
    // In the lobby, the same key is the host's preview.
    if (!room.isWorkshop() && !(host && lobby))
      add({{'v', "terminal.keys.review", "review", room.hasReview() && !steering}});
  }

  // Each press goes one further.
  Shortcut coachKey(bool offered) const {
    if (!state.coach || state.coach->isReached()) return {'i', "terminal.keys.coach", "coach", offered};
    return state.coach->next ? Shortcut{'i', "terminal.keys.coachPlay", "coach play", offered}
                             : Shortcut{'i', "terminal.keys.coachMove", "coach move", offered};
  }

  void addRoundKeys() {
    // These stay out of turn too, or the others would shift under the mouse with each move. A host may move
    // for anyone, but only by typing `for`.
    const bool moves = room.can<Suggest>() || (room.can<Slide>() && (room.isMover() || room.isHelper()));
    const bool shared = state.phase == Phase::playing && state.players.size() > 1;
    add({{'s', "terminal.keys.start", "start", lobby && room.can<Start>()},
         {'u', "terminal.keys.undo", "undo", moves},
         {'h', "terminal.keys.hint", "hint", moves && state.settings.hints},
         coachKey(moves && state.settings.coach),
         {'p', "terminal.keys.pass", "pass", moves && shared},
         state.phase == Phase::paused
             ? Shortcut{'b', "terminal.keys.resume", "resume", room.can<Resume>()}
             : Shortcut{'b', "terminal.keys.pause", "pause", running && room.can<Pause>()},
         {'k', "terminal.keys.skip", "skip", shared && room.can<Skip>()},
         {'+', "terminal.keys.extend", "extend 60", room.can<Extend>() && !steering},
         {'x', "terminal.keys.stop", "stop", running && room.can<Stop>() && !steering, ifMovesAreLost}});
  }

  void addPuzzleKeys() {
    const bool deals = room.can<NewPuzzle>();
    add({ended ? Shortcut{'n', room.isLongerNext() ? "terminal.keys.nextLonger" : "terminal.keys.next",
                          "next round", deals}
               : Shortcut{'n', "terminal.keys.new", "new", deals, ifMovesAreLost},
         {'z', "terminal.keys.size", "new", deals && !steering && !room.tableNumber(),
          deals ? whichSize : none}});
    if (deals)
      add({{'c', "terminal.keys.choose", "new ", !running, rest},
           {'e', "terminal.keys.build", "build", lobby}});
  }

  void addHostKeys() {
    add({{'m', "terminal.keys.limit", "limit ", lobby && room.can<Limit>(), rest},
         {'v', "terminal.keys.preview", "preview", lobby},
         room.isWorkshop() ? Shortcut{'t', "terminal.keys.table", "table ", true, rest}
                           : Shortcut{'a', "terminal.keys.add", "add ", lobby && room.can<AddSeat>(), rest},
         state.locked ? Shortcut{'o', "terminal.keys.unlock", "unlock", lobby}
                      : Shortcut{'o', "terminal.keys.lock", "lock", lobby}});
    if (room.isWorkshop()) return;
    add({room.playsAlone()
             ? Shortcut{'r', "terminal.keys.retry", "retry", !lobby && !steering}
             : Shortcut{'r', "terminal.keys.remove", "", !state.players.empty() && !steering, whichPlayer}});
  }

  void addOwnKeys() {
    const auto ifOthersPlayOn = room.isSeated() && running && state.players.size() > 1 ? giveUpSeat : none;
    // Whoever sits down under the last name is credited with its moves.
    const bool asksName = !room.isSeated() && std::ranges::any_of(room.log(), [&](const Event& event) {
      const auto* move = std::get_if<MoveEvent>(&event);
      return move != nullptr && move->player == room.you();
    });
    const bool calls = room.tableNumber() && room.can<Help>();
    add({state.help ? Shortcut{'!', "terminal.keys.callOff", "call off", calls}
                    : Shortcut{'!', "terminal.keys.call", "call", calls && !host},
         {'t', "terminal.keys.sit", asksName ? "sit " : "sit", room.can<Sit>() && !steering,
          asksName ? rest : none},
         {'l', "terminal.keys.leave", "leave", room.isSeated(), ifOthersPlayOn},
         {':', "terminal.keys.command", "", host || steering, rest},
         {'?', "terminal.keys.help", "help"},
         {'q', "terminal.keys.quit", "quit", true, ifOthersPlayOn}});
  }
};

}  // namespace

Shortcuts shortcutsIn(const Mirror& room) {
  KeyBar bar{room};
  if (bar.steering) bar.addStepKeys();
  bar.addRouteKeys();
  bar.addRoundKeys();
  bar.addPuzzleKeys();
  if (bar.host) bar.addHostKeys();
  bar.addOwnKeys();
  return bar.keys;
}

Shortcuts shortcutsAtDoor(bool turnedAway) {
  return {{'w', "terminal.keys.watch", "watch", turnedAway}, {'q', "terminal.keys.quit", "quit"}};
}

Shortcuts shortcutsInReview(const Review& review) {
  return {{Direction::left, "terminal.keys.back"},
          {Direction::right, "terminal.keys.forward"},
          {Direction::up, "terminal.keys.toStart"},
          {Direction::down, "terminal.keys.toEnd"},
          {'w', "terminal.keys.wrongTurn", "", review.firstWrongTurn.has_value()},
          {'d', "terminal.keys.detour", "", review.longestDetour.has_value()},
          {'s', "terminal.keys.shares"},
          {':', "terminal.keys.ask", "", true, rest},
          {escapeKey, "terminal.keys.close"}};
}

Shortcuts shortcutsInBuilder(bool hasSlides) {
  return {{enterKey, "terminal.keys.use", "", hasSlides},
          {'u', "terminal.keys.undo", "", hasSlides},
          {'c', "terminal.keys.clear", "", hasSlides},
          {'z', "terminal.keys.size", "", !hasSlides},
          {escapeKey, "terminal.keys.cancel"}};
}

}  // namespace tileturn::client

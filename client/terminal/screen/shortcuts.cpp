#include "client/terminal/screen/shortcuts.hpp"

#include "client/terminal/controls.hpp"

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
  const bool playing = state.phase == Phase::playing && !room.isWorkshop();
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

  // The guidance names these when they are of use, which keeps the bar short and still.
  void addPlanKeys() {
    add({{'d', "", "withdraw", false}});
    if (playing) add({{'w', "", "see", false}, {'f', "", "follow", false}, {'g', "", "follow turn", false}});
  }

  // What can be put on every screen.
  void addRouteKeys(char keyOfKey, bool offered) {
    const bool losesPlay =
        (ended && room.can<Extend>()) || (room.isWorkshop() && host && running && !steering);
    const auto question = losesPlay ? reveal : none;
    offered = offered && ended && room.can<Walk>();
    add({{keyOfKey, steering ? "terminal.keys.key" : "terminal.keys.reveal", "reveal", offered, question},
         {'f', "terminal.keys.finish", "walk finish", offered && state.outcome != Outcome::solved, question},
         {'g', steering || room.isWorkshop() ? "terminal.keys.played" : "terminal.keys.everyone",
          "walk played", offered && (room.isWorkshop() || room.lastMove() != nullptr)}});
  }

  // One key looks back, and the routes are offered from there.
  void addLookingBackKeys() {
    const bool hasMoves = room.lastMove() != nullptr;
    addRouteKeys('w', steering || !hasMoves);
    // In the lobby, the same key is the host's preview.
    if (room.isWorkshop() || (host && lobby)) return;
    add({{'v', "terminal.keys.review", "look back", ended && hasMoves && !steering}});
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
         {'x', "terminal.keys.stop", "stop", running && room.can<Stop>() && !steering,
          host || !room.can<Stop>() ? ifMovesAreLost : endRound}});
  }

  void addPuzzleKeys() {
    const bool deals = room.can<NewPuzzle>();
    const bool endsExtra = deals && room.workshop().isPlayingExtra();
    const bool isOver = ended || room.workshop().isAllSolved();
    const auto question = endsExtra && (isOver || lobby) ? endExtra : isOver ? none : ifMovesAreLost;
    add({isOver || (running && room.isSeriesNext())
             ? Shortcut{'n', room.isLongerNext() ? "terminal.keys.nextLonger" : "terminal.keys.next",
                        state.workshop || running ? "next round" : "go", deals, question}
             : Shortcut{'n', "terminal.keys.new", "new", deals, question},
         {'z', "terminal.keys.size", "new", deals && !steering && !room.tableNumber(),
          endsExtra ? whichSizeEndingExtra
          : deals   ? whichSize
                    : none}});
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
    if (room.isWorkshop()) return add({{'a', "terminal.keys.addTables", "addtables", state.turnedAway > 0}});
    add({room.playsAlone()
             ? Shortcut{'r', "terminal.keys.retry", "retry", !lobby && !steering}
             : Shortcut{'r', "terminal.keys.remove", "", !state.players.empty() && !steering, whichPlayer}});
  }

  bool leavesOthers() const { return room.isSeated() && running && state.players.size() > 1; }

  void addOwnKeys() {
    const auto ifLeaving = isSeatIrreplaceable(room) ? giveUpLockedSeat : leavesOthers() ? giveUpSeat : none;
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
         {tabKey, "terminal.keys.try", "try", playing && room.isSeated()},
         {'l', "terminal.keys.leave", "leave", room.isSeated() && !playing, ifLeaving}});
    if (!host && room.can<Remove>()) add({{'r', "terminal.keys.free", "", !steering, whichPlayer}});
  }

  void addLastKeys(bool withCommand) {
    const auto ifQuitting = !leavesOthers() ? none : isSeatIrreplaceable(room) ? quit : giveUpSeat;
    add({{'.', "", "", false, room.can<React>() ? whatToSay : nothingToSay},
         {'=', "", "target", false},
         {':', "terminal.keys.command", "", withCommand, rest},
         {'?', "terminal.keys.help", "help"},
         {'q', "terminal.keys.quit", "quit", true, ifQuitting}});
  }
};

}  // namespace

Shortcuts shortcutsIn(const Mirror& room) {
  KeyBar bar{room};
  if (bar.steering) bar.addStepKeys();
  bar.addPlanKeys();
  bar.addLookingBackKeys();
  bar.addRoundKeys();
  bar.addPuzzleKeys();
  if (bar.host) bar.addHostKeys();
  bar.addOwnKeys();
  bar.addLastKeys(bar.host || bar.steering);
  return bar.keys;
}

Shortcuts shortcutsOnCopy(const Mirror& room) {
  const bool mayMove = room.isSeated() || room.isHost();
  KeyBar bar{room};
  bar.add({{tabKey, "terminal.keys.live", "live"},
           {escapeKey, "", "live", false},
           {'u', "terminal.keys.takeBack", "undo"},
           {'c', "terminal.keys.clear", "clear"},
           {'s', "terminal.keys.offer", "offer", room.isSeated()},
           {'d', "terminal.keys.withdraw", "withdraw", room.isSeated()},
           {'w', "terminal.keys.see", "see"},
           {'f', "terminal.keys.playMove", "follow", mayMove},
           {'g', "terminal.keys.playTurn", "follow turn", mayMove}});
  bar.addLastKeys(false);
  return bar.keys;
}

Shortcuts shortcutsLookingBack(const Mirror& room) {
  KeyBar bar{room};
  bar.add({{escapeKey, "terminal.keys.live", "live"},
           {'v', "", "live", false},
           {tabKey, "", "try", false},
           {Direction::left, "terminal.keys.back", "back"},
           {Direction::right, "terminal.keys.forward", "forward"},
           {Direction::up, "terminal.keys.toStart", "step 0"},
           {Direction::down, "terminal.keys.toEnd", "step last"}});
  if (room.can<Walk>()) bar.addRouteKeys('k', true);
  bar.addLastKeys(false);
  return bar.keys;
}

Shortcuts shortcutsAtDoor(bool turnedAway) {
  return {{'w', "terminal.keys.watch", "watch", turnedAway}, {'q', "terminal.keys.quit", "quit"}};
}

Shortcuts shortcutsInReview(const Reviewer& reviewer, const Mirror& room) {
  const Review& review = reviewer.review();
  const bool analysing = reviewer.isAnalysing();
  KeyBar bar{room};
  bar.add({{Direction::left, "terminal.keys.back"},
           {Direction::right, "terminal.keys.forward"},
           {Direction::up, "terminal.keys.toStart", "", false},
           {Direction::down, "terminal.keys.toEnd", "", false},
           {'a', analysing ? "terminal.keys.story" : "terminal.keys.analysis"},
           {'m', "terminal.keys.milestone", "", !analysing && !review.milestones.empty()},
           {'w', "terminal.keys.wrongTurn", "", analysing && review.firstWrongTurn},
           {'d', "terminal.keys.detour", "", analysing && review.longestDetour},
           {'s', "terminal.keys.shares"},
           {'r', "terminal.keys.rounds", "rounds",
            !analysing && !room.isWorkshop() && room.state().rounds.size() > 1}});
  if (room.can<Walk>() && !room.isWorkshop() && review.round.round == room.state().round)
    bar.addRouteKeys('k', !analysing);
  bar.add({{':', "terminal.keys.ask", "", true, rest}, {escapeKey, "terminal.keys.close"}});
  return bar.keys;
}

Shortcuts shortcutsInBuilder(bool hasSlides) {
  return {{enterKey, "terminal.keys.use", "", hasSlides},
          {'u', "terminal.keys.undo", "", hasSlides},
          {'c', "terminal.keys.clear", "", hasSlides},
          {'z', "terminal.keys.size", "", !hasSlides},
          {escapeKey, "terminal.keys.cancel"}};
}

}  // namespace tileturn::client

#pragma once

#include <string>
#include <utility>
#include <vector>

#include "client/core/session.hpp"
#include "common/notation/boards.hpp"
#include "common/puzzle/starts.hpp"
#include "protocol/codec.hpp"

namespace tileturn::client {

// Ana (p1) is to move, with Ben (p2) beside her.
inline protocol::State playingState(std::string_view boardText = "1 2 3/4 0 6/7 5 8") {
  const Board board = *readBoard(boardText);
  return {.phase = protocol::Phase::playing,
          .settings = {.size = board.size()},
          .board = board,
          .start = board,
          .version = 1,
          .home = board.tilesHome(),
          .players = {{"p1", "Ana", true}, {"p2", "Ben", true}},
          .names = {{"p1", "Ana"}, {"p2", "Ben"}},
          .turn = protocol::Turn{"p1", 3},
          .clock = {.running = true}};
}

inline protocol::CommandSet commandsOf(std::initializer_list<std::string_view> types) {
  protocol::CommandSet commands;
  for (const std::string_view type : types) commands.add(type);
  return commands;
}

inline protocol::Welcome welcomeFor(const protocol::MemberId& you,
                                    const protocol::State& state = playingState()) {
  protocol::Welcome welcome{.you = you, .token = "secret", .state = state};
  if (!state.names.contains(you)) {
    welcome.can = commandsOf({"sit"});
  } else if (state.phase == protocol::Phase::playing) {
    welcome.can = state.turn && state.turn->player == you
                      ? commandsOf({"slide", "undo", "hint", "coach", "pass", "suggest"})
                      : commandsOf({"suggest"});
  }
  return welcome;
}

// The round is over, and the key of the easy layout is on show.
inline protocol::State walkingState(int step) {
  protocol::State state = playingState();
  state.phase = protocol::Phase::ended;
  state.outcome = protocol::Outcome::timeUp;
  state.start = state.board;
  state.revealed = true;
  const Tiles key{5, 8};
  state.walk = protocol::WalkThrough{
      .start = easyLayout(),
      .tiles = key,
      .shortest = true,
      .step = step,
      .board = afterSlides(easyLayout(), {key.begin(), key.begin() + step}).value_or(Board())};
  return state;
}

inline protocol::Welcome hostWelcome(const protocol::State& state = playingState(),
                                     const protocol::MemberId& you = "p1") {
  using enum protocol::Phase;
  protocol::Welcome welcome = welcomeFor(you, state);
  welcome.host = true;
  protocol::CommandSet& can = welcome.can;
  can.add(commandsOf({"newPuzzle", "addSeat", "help"}));
  if (state.phase == lobby) can.add(commandsOf({"start", "limit"}));
  if (state.phase == playing)
    can.add(commandsOf({"slide", "undo", "hint", "coach", "pass", "pause", "skip", "stop"}));
  if (state.phase == ended) can.add(commandsOf({"reveal", "walk", "closeWalk"}));
  if (state.phase != lobby && state.clock.limit && !state.revealed) can.add("extend");
  return welcome;
}

// For the host of a workshop with three tables, which is playing.
inline protocol::Welcome workshopWelcome() {
  return hostWelcome({.phase = protocol::Phase::playing,
                      .settings = {.size = 3},
                      .board = easyLayout(),
                      .start = easyLayout(),
                      .workshop = protocol::WorkshopPlace{"BCDF23", 3}});
}

// Ana and Ben sit at table 1, and Cy and another Ana at table 2.
inline protocol::Overview threeTables() {
  const auto table = [](int number, std::vector<protocol::Player> players) {
    const protocol::TableProgress progress{.board = easyLayout(),
                                           .mover = "p1",
                                           .moves = 4,
                                           .hints = 1,
                                           .clock = {.running = true},
                                           .distance = protocol::Bounds{2, 2}};
    return protocol::TableSummary{.table = number,
                                  .phase = protocol::Phase::playing,
                                  .players = std::move(players),
                                  .progress = progress,
                                  .care = protocol::TableCare{"BCTAB" + std::to_string(number)}};
  };
  return {
      {table(1, playingState().players), table(2, {{"p1", "Cy", true}, {"p2", "Ana", false}}), table(3, {})}};
}

struct RecordingLink final : Link {
  Listener* listener = nullptr;  // Null while closed.
  int timesOpened = 0;
  std::vector<std::string> sent;

  void open(Listener& newListener) override {
    listener = &newListener;
    ++timesOpened;
  }
  void send(std::string message) override { sent.push_back(std::move(message)); }
  void close() override { listener = nullptr; }
};

// A session whose server and clock are played by the test.
struct ScriptedSession {
  RecordingLink link;
  Instant now;
  Session session;

  explicit ScriptedSession(std::vector<protocol::Join> joins = {protocol::Join{.name = "Ana"}})
      : session(link, std::move(joins), [this] { return now; }, 1) {}

  template <typename... Message>
  void receive(const Message&... message) {
    link.listener->received(protocol::encode(message...));
  }

  // Leaves nothing in `link.sent` but what follows the join.
  void admit(const protocol::Welcome& welcome = welcomeFor("p1")) {
    link.listener->opened();
    link.sent.clear();
    receive(welcome);
    if (welcome.state.workshop && !welcome.state.workshop->table) receive(threeTables());
  }

  void pass(Millis time) {
    now += time;
    session.tick();
  }

  void loseAndRetry() {
    link.listener->closed("end of file", 0);
    pass(Backoff::longest);
  }

  std::vector<std::string> takeSent() { return std::exchange(link.sent, {}); }
};

}  // namespace tileturn::client

#pragma once

#include <string>
#include <utility>
#include <vector>

#include "client/core/session.hpp"
#include "common/puzzle/board_notation.hpp"
#include "protocol/codec.hpp"

namespace tileturn::client {

// Ana (p1) is to move, with Ben (p2) beside her.
inline protocol::State playingState(std::string_view boardText = "1 2 3/4 0 6/7 5 8") {
  const Board board = *readBoard(boardText);
  return {.phase = protocol::Phase::playing,
          .settings = {.size = board.size()},
          .board = board,
          .version = 1,
          .home = board.tilesHome(),
          .players = {{"p1", "Ana", true}, {"p2", "Ben", true}},
          .names = {{"p1", "Ana"}, {"p2", "Ben"}},
          .turn = protocol::Turn{"p1", 3},
          .clock = {.running = true}};
}

inline protocol::Welcome welcomeFor(std::string you, protocol::State state = playingState()) {
  return {.you = std::move(you), .token = "secret", .state = std::move(state)};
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
      : session(
            link, std::move(joins), [this] { return now; }, 1) {}

  template <typename... Message>
  void receive(const Message&... message) {
    link.listener->received(protocol::encode(message...));
  }

  // Leaves nothing in `link.sent` but what follows the join.
  void admit(const protocol::Welcome& welcome = welcomeFor("p1")) {
    link.listener->opened();
    link.sent.clear();
    receive(welcome);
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

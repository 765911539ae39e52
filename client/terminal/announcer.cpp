#include "client/terminal/announcer.hpp"

#include <fmt/format.h>

#include "client/terminal/narration.hpp"
#include "common/base/text.hpp"

namespace tileturn::client {

using namespace protocol;

namespace {

bool isCountingDown(const State& state) {
  return state.phase == Phase::playing && state.turn && state.turn->graceLeft;
}

}  // namespace

void Announcer::say(std::string_view line) {
  output_ << spelledFor(charset_, line) << '\n' << std::flush;
}

void Announcer::sayArrival(const Mirror& room, const Invitation& invitation, Instant now) {
  const std::string part = room.isSeated() ? "playing as " + room.nameOf(room.you()) : "watching";
  say(fmt::format("Room {}, {}. You are {}{}. Type help for the commands.", invitation.code,
                  describe(room.state().settings), room.isHost() ? "the host, and " : "", part));
  if (room.isHost()) say(describe(invitation));
  sayPlayers(room);
  sayStanding(room, now);
}

void Announcer::sayChanges(const Mirror& room, const Events& events, Instant now) {
  for (const Event& event : events) {
    if (std::holds_alternative<EndedEvent>(event) && room.state().result) continue;  // The headline says how.
    if (const auto sentence = narrate(event, room)) say(*sentence);
  }
  sayPresence(room.state());
  sayStanding(room, now);
}

void Announcer::sayBoard(const State& state) {
  if (!state.board) return say("The board is hidden until the round starts.");
  const Board& board = *state.board;
  for (Square first = 0; first < board.squares(); first += board.size()) {
    std::string row;
    for (Square square = first; square < first + board.size(); ++square) {
      row += fmt::format("{:>4}", square == board.gap() ? "gap" : std::to_string(board.at(square)));
    }
    say(row);
  }
}

void Announcer::sayStatus(const Mirror& room, Instant now) {
  const State& state = room.state();
  sayPlayers(room);
  say(fmt::format("Round {}: {}, {}, {} home. Clock: {}.", state.round, countOf(state.moves, "move"),
                  countOf(state.hints, "hint"), countOf(state.home, "tile"), clockFace(room, now)));
  say(headline(room, now));
}

void Announcer::sayPlayers(const Mirror& room) {
  const State& state = room.state();
  std::vector<std::string> players;
  for (const Player& player : state.players) {
    const auto remarks = remarksOn(player, room);
    players.push_back(remarks.empty() ? player.name
                                      : fmt::format("{} ({})", player.name, fmt::join(remarks, ", ")));
  }
  say(fmt::format("Players: {}.{}", players.empty() ? "none yet" : listInWords(players),
                  state.spectators > 0 ? fmt::format(" {} watching.", state.spectators) : ""));
}

void Announcer::sayPresence(const State& state) {
  for (const Player& player : state.players) {
    const bool inHeadline = isCountingDown(state) && state.turn->player == player.id;
    for (const Player& before : said_.players) {
      if (before.id != player.id) continue;
      if (before.name != player.name) say(fmt::format("{} is now {}.", before.name, player.name));
      if (before.present == player.present || inHeadline) continue;
      say(player.name + (player.present ? " is back." : " is away."));
    }
  }
}

void Announcer::sayStanding(const Mirror& room, Instant now) {
  const State& state = room.state();
  const bool sameCountdown =
      isCountingDown(state) && isCountingDown(said_) && state.turn->player == said_.turn->player;
  std::string line = headline(room, now);
  if (line != saidHeadline_ && !sameCountdown) say(line);
  if (state.board && state.board != said_.board) sayBoard(state);
  if (state.result && state.result != said_.result) sayResult(room);
  saidHeadline_ = std::move(line);
  said_ = state;
}

void Announcer::sayResult(const Mirror& room) {
  for (const std::string& sentence : resultSentences(room.state())) say(sentence);
  const std::vector<Share>& shares = room.state().result->shares;
  if (shares.size() < 2) return;
  for (const Share& share : shares) say(fmt::format("{}: {}.", room.nameOf(share.player), describe(share)));
}

}  // namespace tileturn::client

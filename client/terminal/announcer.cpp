#include "client/terminal/announcer.hpp"

#include <algorithm>
#include <fmt/format.h>

#include "client/terminal/narration.hpp"
#include "client/terminal/planner.hpp"
#include "client/terminal/seat_finder.hpp"
#include "client/terminal/table_words.hpp"
#include "common/base/text.hpp"

namespace tileturn::client {

using namespace protocol;

namespace {

bool isCountingDown(const State& state) {
  return state.phase == Phase::playing && state.turn && state.turn->graceLeft;
}

bool isReordered(const std::vector<Player>& before, const std::vector<Player>& after) {
  const auto same = [](const Player& one, const Player& other) { return one.id == other.id; };
  return std::is_permutation(before.begin(), before.end(), after.begin(), after.end(), same) &&
         !std::equal(before.begin(), before.end(), after.begin(), same);
}

// What whoever runs the room can type now that the round is over.
std::string offerIn(const Mirror& room) {
  const State& state = room.state();
  if (isSteering(room)) return "Type forward, back, step N, play or close.";
  if (!maySteer(room)) return hasReview(room) ? "Type review to look back at the round." : "";
  std::vector<std::string> choices{"reveal for the key"};
  if (state.outcome != Outcome::solved) choices.emplace_back("walk finish for the way on from here");
  choices.emplace_back("walk played for the group's moves");
  if (hasReview(room)) choices.emplace_back("review to look back");
  if (mayExtend(room)) choices.emplace_back("extend 2m for more time");
  choices.emplace_back(puzzleAfter(room) == NamedPuzzle::longer ? "next round for the longer puzzle"
                                                                : "next round");
  return fmt::format("Type {}.", listInWords(choices, "or"));
}

}  // namespace

void Announcer::announce(std::string_view line) {
  output_ << spelledFor(charset_, line) << '\n' << std::flush;
}

void Announcer::announce(const Report& report) {
  for (const std::string& sentence : report.sentences) announce(sentence);
  if (report.board) sayBoard(*report.board);
  if (!report.link.empty()) announce(report.link);
  for (const Chapter& chapter : report.help) {
    announce(fmt::format("{}:", chapter.title));
    for (const Usage& usage : chapter.usages)
      announce(fmt::format("  {}: {}.", usage.command, usage.meaning));
  }
}

void Announcer::sayArrival(const Mirror& room, const Invitation& invitation, Instant now) {
  const std::string part = room.isSeated() ? "playing as " + room.nameOf(room.you()) : "watching";
  announce(fmt::format("{} {}, {}. You are {}{}. Type help for the commands.",
                       room.isWorkshop() ? "Workshop" : "Room", invitation.code,
                       describe(room.state().settings), room.isHost() ? "the host, and " : "", part));
  if (const auto place = placeSentence(room))
    announce(*place + (room.isSeated() ? " Type call to ask the host for help." : ""));
  if (room.isHost()) {
    announce(keptSentence(room));
    announce(describe(invitation));
  }
  if (!room.isWorkshop()) announce(playersSentence(room));
  sayStanding(room, now);
}

void Announcer::sayNewTable(const Mirror& room, Instant now) {
  announce(fmt::format("You have been moved to table {}.", room.tableNumber().value_or(0)));
  announce(playersSentence(room));
  said_ = {};
  saidHeadline_.clear();
  sayStanding(room, now);
}

void Announcer::sayChanges(const Mirror& room, const Events& events, Instant now) {
  for (const Event& event : events) {
    if (std::holds_alternative<EndedEvent>(event) && room.state().result) continue;  // The headline says how.
    if (const auto sentence = narrate(event, room)) announce(*sentence);
  }
  sayPresence(room);
  saySettings(room.state());
  sayTables(room.workshop());
  sayStanding(room, now);
}

void Announcer::sayBoard(const Board& board) {
  for (Square first = 0; first < board.squares(); first += board.size()) {
    std::string row;
    for (Square square = first; square < first + board.size(); ++square) {
      row += fmt::format("{:>4}", square == board.gap() ? "gap" : std::to_string(board.at(square)));
    }
    announce(row);
  }
}

void Announcer::sayPresence(const Mirror& room) {
  const State& state = room.state();
  for (const Player& player : state.players) {
    const bool inHeadline = isCountingDown(state) && state.turn->player == player.id;
    for (const Player& before : said_.players) {
      if (before.id != player.id) continue;
      if (before.name != player.name) announce(fmt::format("{} is now {}.", before.name, player.name));
      if (before.present == player.present || inHeadline) continue;
      announce(player.name + (player.present ? " is back." : " is away."));
    }
  }
  for (const auto& [id, name] : thoseWhoLeft(state)) {
    const auto before = said_.names.find(id);
    if (before != said_.names.end() && before->second != name)
      announce(fmt::format("{} is now {}.", before->second, name));
  }
  if (isReordered(said_.players, state.players)) announce("The order has changed. " + playersSentence(room));
}

void Announcer::saySettings(const State& state) {
  if (state.settings.timeLimit != said_.settings.timeLimit) announce(limitSentence(state.settings));
  if (state.locked != said_.locked)
    announce(state.locked ? "The room is locked." : "The room is open again.");
  if (state.help != said_.help)
    announce(state.help ? "Your table has asked for help." : "Your table no longer asks for help.");
  if (state.workshop && said_.workshop && state.workshop->shown != said_.workshop->shown) {
    announce(state.workshop->shown ? "The tables' boards are on show." : "The tables' boards are hidden.");
  }
}

void Announcer::sayTables(const WorkshopMirror& workshop) {
  if (workshop.tables().empty()) return;
  if (saidTables_.empty()) {
    announce(attendanceSentence(workshop) + " Type tables for the overview.");
    if (const auto calls = callsSentence(workshop)) announce(*calls);
  }
  for (const auto& [number, table] : workshop.tables()) {
    const WatchedTable& before = saidTables_.try_emplace(number, table).first->second;
    for (const std::string& sentence : newsOf(before, table)) announce(sentence);
  }
  saidTables_ = workshop.tables();
}

void Announcer::sayStanding(const Mirror& room, Instant now) {
  const State& state = room.state();
  const bool sameCountdown =
      isCountingDown(state) && isCountingDown(said_) && state.turn->player == said_.turn->player;
  if (said_.walk && !state.walk && state.round == said_.round) announce("The walk-through is closed.");
  std::string line = headline(room, now);
  if (line != saidHeadline_ && !sameCountdown) announce(line);
  const auto board = boardOnShow(state);
  const bool opensWalk = state.walk && (!said_.walk || said_.walk->route != state.walk->route);
  if (board && (board != boardOnShow(said_) || opensWalk)) sayBoard(*board);
  if (const std::string advice = state.coach ? narrate(*state.coach, said_.coach) : ""; !advice.empty())
    announce(advice);
  if (state.result && state.result != said_.result) {
    sayResult(room);
  } else if (const auto best = bestRouteSentence(room); best && couldGoOn(said_)) {
    announce(*best);
  }
  std::string offer = offerIn(room);
  if (!offer.empty() && offer != saidOffer_) announce(offer);
  saidHeadline_ = std::move(line);
  saidOffer_ = std::move(offer);
  said_ = state;
}

void Announcer::sayResult(const Mirror& room) {
  for (const std::string& sentence : resultSentences(room)) announce(sentence);
  const std::vector<Share>& shares = room.state().result->shares;
  if (shares.size() < 2) return;
  for (const Share& share : shares)
    announce(fmt::format("{}: {}.", room.nameOf(share.player), describe(share)));
}

}  // namespace tileturn::client

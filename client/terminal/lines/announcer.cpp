#include "client/terminal/lines/announcer.hpp"

#include <fmt/format.h>

namespace tileturn::client {

using namespace protocol;

namespace {

bool isCountingDown(const State& state) {
  return state.phase == Phase::playing && state.turn && state.turn->graceLeft;
}

bool isReordered(const std::vector<Player>& before, const std::vector<Player>& after) {
  return std::ranges::is_permutation(before, after, {}, &Player::id, &Player::id) &&
         !std::ranges::equal(before, after, {}, &Player::id, &Player::id);
}

// What whoever runs the room can type now that the round is over.
std::string offerIn(const Mirror& room) {
  const State& state = room.state();
  if (room.isSteering()) return say("terminal.offer.steps");
  if (state.phase != Phase::ended || !room.can<Walk>())
    return room.hasReview() ? say("terminal.offer.onlyReview") : "";
  std::vector choices{say("terminal.offer.reveal")};
  if (state.outcome != Outcome::solved) choices.push_back(say("terminal.offer.finish"));
  choices.push_back(say("terminal.offer.played"));
  if (room.hasReview()) choices.push_back(say("terminal.offer.review"));
  if (room.can<Extend>()) choices.push_back(say("terminal.offer.extend"));
  choices.push_back(say(room.isLongerNext() ? "terminal.offer.nextLonger" : "terminal.keys.next"));
  return say("terminal.offer.any", {{"anyChoice", choices}});
}

}  // namespace

void Announcer::announce(std::string_view line) {
  if (!line.empty()) output_ << spelledFor(charset_, line) << '\n' << std::flush;
}

void Announcer::announce(const Report& report) {
  for (const std::string& sentence : report.sentences) announce(sentence);
  if (report.board) sayBoard(*report.board);
  announce(report.link);
  for (const Chapter& chapter : report.help) {
    announce(say("terminal.lines.chapter", {{"title", say(chapter.title)}}));
    for (const Usage& usage : chapter.usages)
      announce("  " + say("terminal.lines.usage", {{"forms", usage.forms}, {"meaning", say(usage.meaning)}}));
  }
}

void Announcer::sayArrival(const Mirror& room, const Invitation& invitation, Instant now) {
  announce(joined({say(room.isWorkshop() ? "terminal.lines.inWorkshop" : "terminal.lines.inRoom",
                       {{"code", invitation.code}, {"rules", describe(room.state().settings)}}),
                   say(room.isSeated() ? "terminal.lines.playing" : "terminal.lines.watching",
                       {{"host", room.isHost()}, {"name", room.nameOf(room.you())}}),
                   say("terminal.offer.help")}));
  if (room.tableNumber())
    announce(joined({placeSentence(room), room.isSeated() ? say("terminal.offer.call") : ""}));
  announce(keptSentence(room));
  if (room.isHost()) announce(describe(invitation));
  if (!room.isWorkshop()) announce(playersSentence(room));
  sayStanding(room, now);
}

void Announcer::sayNewTable(const Mirror& room, Instant now) {
  announce(say("terminal.event.youMoved", {{"table", room.tableNumber().value_or(0)}}));
  announce(playersSentence(room));
  said_ = {};
  saidHeadline_.clear();
  sayStanding(room, now);
}

void Announcer::sayChanges(const Mirror& room, const Events& events, Instant now) {
  for (const Event& event : events) {
    if (std::holds_alternative<EndedEvent>(event) && room.state().result) continue;  // The headline says how.
    announce(narrate(event, room));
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
      row +=
          fmt::format("{:>4}", square == board.gap() ? say("board.gap") : std::to_string(board.at(square)));
    }
    announce(row);
  }
}

void Announcer::sayPresence(const Mirror& room) {
  const State& state = room.state();
  for (const auto& [id, name] : state.names) {
    const auto before = said_.names.find(id);
    if (before != said_.names.end() && before->second != name)
      announce(say("terminal.event.renamed", {{"before", before->second}, {"name", name}}));
  }
  for (const Player& before : said_.players) {
    const Player* player = room.seatOf(before.id);
    const bool inHeadline = isCountingDown(state) && state.turn->player == before.id;
    if (player != nullptr && player->present != before.present && !inHeadline)
      announce(
          say(player->present ? "terminal.event.back" : "terminal.event.away", {{"name", player->name}}));
  }
  if (isReordered(said_.players, state.players))
    announce(joined({say("terminal.event.reordered"), playersSentence(room)}));
}

void Announcer::saySettings(const State& state) {
  if (state.settings.timeLimit != said_.settings.timeLimit) announce(limitSentence(state.settings));
  if (state.locked != said_.locked) announce(say(state.locked ? "host.locked" : "terminal.event.unlocked"));
  if (state.help != said_.help)
    announce(say(state.help ? "terminal.status.calling" : "terminal.event.calledOff"));
  if (state.workshop && said_.workshop && state.workshop->shown != said_.workshop->shown)
    announce(say(state.workshop->shown ? "terminal.workshop.shown" : "terminal.workshop.hidden"));
}

void Announcer::sayTables(const WorkshopMirror& workshop) {
  if (workshop.tables().empty()) return;
  if (saidTables_.empty()) {
    announce(joined({attendanceSentence(workshop), say("terminal.offer.tables")}));
    announce(callsSentence(workshop));
  }
  for (const auto& [number, table] : workshop.tables()) {
    const WatchedTable& before = saidTables_.try_emplace(number, table).first->second;
    announce(Report{newsOf(before, table)});
  }
  saidTables_ = workshop.tables();
}

void Announcer::sayStanding(const Mirror& room, Instant now) {
  const State& state = room.state();
  const bool sameCountdown =
      isCountingDown(state) && isCountingDown(said_) && state.turn->player == said_.turn->player;
  if (said_.walk && !state.walk && state.round == said_.round) announce(say("walk.closed"));
  std::string line = headline(room, now);
  if (line != saidHeadline_ && !sameCountdown) announce(line);
  const auto board = boardOnShow(state);
  const bool opensWalk = state.walk && (!said_.walk || said_.walk->route != state.walk->route);
  if (board && (board != boardOnShow(said_) || opensWalk)) sayBoard(*board);
  if (state.coach) announce(narrate(*state.coach, said_.coach));
  if (state.result && state.result != said_.result) {
    sayResult(room);
  } else if (couldGoOn(said_)) {
    announce(bestRouteSentence(room));
  }
  std::string offer = offerIn(room);
  if (offer != saidOffer_) announce(offer);
  saidHeadline_ = std::move(line);
  saidOffer_ = std::move(offer);
  said_ = state;
}

void Announcer::sayResult(const Mirror& room) {
  announce(Report{resultSentences(room)});
  const std::vector<Share>& shares = room.state().result->shares;
  if (shares.size() < 2) return;
  for (const Share& share : shares)
    announce(say("terminal.result.playerShare",
                 {{"name", room.nameOf(share.player)}, {"share", describe(share)}}));
}

}  // namespace tileturn::client

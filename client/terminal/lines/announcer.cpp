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

// What those present can do about people who have gone.
std::string rescueIn(const Mirror& room) {
  if (room.isHost()) return "";
  std::vector<std::string> choices;
  if (room.can<Remove>()) choices.push_back(say("terminal.offer.free"));
  if (room.can<Stop>()) choices.push_back(say("terminal.offer.stop"));
  return choices.empty() ? "" : say("terminal.offer.hostGone", {{"anyChoice", choices}});
}

// What whoever runs the room can put on every screen.
std::string routesIn(const Mirror& room) {
  if (room.state().phase != Phase::ended || !room.can<Walk>()) return "";
  return say("terminal.offer.routes", {{"solved", room.state().outcome == Outcome::solved}});
}

// What whoever runs the room can type now that the round is over.
std::string offerIn(const Mirror& room) {
  const State& state = room.state();
  if (room.isSteering()) return joined({say("terminal.offer.steps"), routesIn(room)});
  if (state.phase != Phase::ended || !room.can<Walk>())
    return joined(
        {state.phase == Phase::ended && room.lastMove() != nullptr ? say("terminal.offer.onlyReview") : "",
         rescueIn(room), room.can<Vote>() && !room.isHost() ? say("terminal.offer.vote") : ""});
  std::vector choices{say(room.isLongerNext() ? "terminal.offer.nextLonger" : "terminal.offer.next")};
  choices.push_back(say(room.lastMove() != nullptr ? "terminal.offer.review" : "terminal.offer.reveal"));
  if (room.can<Extend>()) choices.push_back(say("terminal.offer.extend"));
  return say("terminal.offer.any", {{"anyChoice", choices}});
}

}  // namespace

void Announcer::announce(std::string_view line) {
  if (!line.empty()) output_ << spelledFor(charset_, line) << '\n' << std::flush;
}

void Announcer::announce(const Report& report) {
  for (const std::string& sentence : report.sentences) announce(sentence);
  if (report.board) sayBoard(*report.board, report.boardLabel);
  announce(report.link);
  for (const Chapter& chapter : report.help) {
    announce(say("terminal.lines.chapter", {{"title", say(chapter.title)}}));
    for (const Usage& usage : chapter.usages)
      announce("  " +
               say("terminal.lines.usage", {{"forms", usage.shownForms()}, {"meaning", say(usage.meaning)}}));
  }
}

void Announcer::showPrivate(const Report& report, const Mirror& room, bool isCopy) {
  announce(report);
  std::string offer = !isCopy ? joined({say("terminal.offer.past"), routesIn(room)})
                              : say("terminal.offer.copy", {{"seated", room.isSeated()}});
  if (offer != saidPrivateOffer_) announce(offer);
  saidPrivateOffer_ = std::move(offer);
}

void Announcer::sayWaysOn(const Mirror& room) {
  const bool steps = !room.state().walk && room.lastMove() != nullptr;
  announce(joined({steps ? say("terminal.offer.stepThrough") : "", routesIn(room)}));
}

void Announcer::sayRealBoard(const Mirror& room, Instant now) {
  announce(joined({say("terminal.lines.realBoard"), headline(room, now)}));
  if (const auto board = boardOnShow(room.state())) sayBoard(*board);
}

void Announcer::sayArrival(const Mirror& room, const Invitation& invitation, Instant now) {
  announce(joined({say(room.isWorkshop() ? "terminal.lines.inWorkshop" : "terminal.lines.inRoom",
                       {{"code", invitation.code}, {"rules", describe(room.state().settings)}}),
                   say(room.isSeated() ? "terminal.lines.playing" : "terminal.lines.watching",
                       {{"host", room.isHost()}, {"name", room.nameOf(room.you())}}),
                   say("terminal.offer.help")}));
  announce(titleSentence(room.state().settings));
  if (room.tableNumber())
    announce(joined({placeSentence(room), room.isSeated() ? say("terminal.offer.call") : ""}));
  announce(keptSentence(room));
  if (room.isHost()) announce(Report{withRemedy(describe(invitation), invitation)});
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
  sayPlans(room, events);
  sayPresence(room);
  saySettings(room.state());
  sayTables(room);
  sayStanding(room, now);
}

void Announcer::sayBoard(const Board& board, std::string_view label) {
  for (Square first = 0; first < board.squares(); first += board.size()) {
    std::string row(label);
    for (Square square = first; square < first + board.size(); ++square) {
      row +=
          fmt::format("{:>4}", square == board.gap() ? say("board.gap") : std::to_string(board.at(square)));
    }
    announce(row);
  }
}

void Announcer::sayPlans(const Mirror& room, const Events& events) {
  const State& state = room.state();
  const auto isOffer = [](const Event& event) { return std::holds_alternative<SuggestedEvent>(event); };
  if (std::ranges::any_of(events, isOffer) &&
      agreementsAmong(state.suggestions) != agreementsAmong(said_.suggestions))
    announce(Report{agreementSentences(room)});
  // A withdrawal is the one change of plans that comes with no event.
  const bool isQuiet = events.empty() && state.version == said_.version && state.turn == said_.turn;
  for (const Suggestion& plan : isQuiet ? said_.suggestions : Plans{}) {
    if (std::ranges::count(state.suggestions, plan.player, &Suggestion::player) == 0)
      announce(say("terminal.event.withdrew", {{"name", room.nameOf(plan.player)}}));
  }
  // A crowd's tally changes several times a second, so it is read out only for a new leader.
  const auto leaderIn = [](const State& one) { return one.votes.empty() ? gapTile : one.votes.front().tile; };
  if (leaderIn(state) != leaderIn(said_)) announce(votesSentence(state));
}

void Announcer::sayTurnsHelp(const Mirror& room) {
  if (std::exchange(hadTurn_, room.hasTurn()) || !hadTurn_) return;
  if (!room.state().suggestions.empty())
    announce(joined({joined(planSentences(room)), say("terminal.offer.follow")}));
  if (isRealBoardHidden_) announce(say("terminal.offer.live"));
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
      announce(say(player->present ? "terminal.event.back" : "terminal.event.away",
                   {{"name", player->shownName()}}));
  }
  if (isReordered(said_.players, state.players))
    announce(joined({say("terminal.event.reordered"), playersSentence(room)}));
}

void Announcer::saySettings(const State& state) {
  if (state.settings.timeLimit != said_.settings.timeLimit) announce(limitSentence(state.settings));
  if (state.settings.title != said_.settings.title)
    announce(state.settings.title ? titleSentence(state.settings) : say("terminal.room.noTitle"));
  if (state.settings.seats != said_.settings.seats)
    announce(say("terminal.room.seats", {{"seats", state.settings.seats}}));
  announce(Report{voiceNews(said_.settings, state.settings)});
  if (state.locked != said_.locked) announce(say(state.locked ? "host.locked" : "terminal.event.unlocked"));
  if (state.help != said_.help)
    announce(say(state.help ? "terminal.status.calling" : "terminal.event.calledOff"));
  if (state.workshop && said_.workshop && state.workshop->shown != said_.workshop->shown)
    announce(say(state.workshop->shown ? "terminal.workshop.shown" : "terminal.workshop.hidden"));
}

void Announcer::sayTables(const Mirror& room) {
  const WorkshopMirror& workshop = room.workshop();
  if (workshop.tables().empty()) return;
  if (saidTables_.empty()) {
    announce(joined({attendanceSentence(workshop), say("terminal.offer.tables")}));
    announce(callsSentence(workshop));
  }
  for (const auto& [number, table] : workshop.tables()) {
    const auto before = saidTables_.find(number);
    if (!saidTables_.empty())
      announce(Report{newsOf(before == saidTables_.end() ? WatchedTable{} : before->second, table)});
  }
  if (const std::string race = raceSentence(room); std::exchange(saidRace_, race) != race) announce(race);
  saidTables_ = workshop.tables();
}

void Announcer::sayStanding(const Mirror& room, Instant now) {
  const State& state = room.state();
  const bool sameCountdown =
      isCountingDown(state) && isCountingDown(said_) && state.turn->player == said_.turn->player;
  if (said_.walk && !state.walk && state.round == said_.round) announce(say("walk.closed"));
  if (state.series != said_.series) announce(seriesSentence(state));
  if (state.turnedAway > said_.turnedAway) announce(fullSentence(room));
  std::string line = headline(room, now);
  if (line != saidHeadline_ && !sameCountdown) announce(line);
  const auto board = boardOnShow(state);
  const bool opensWalk = state.walk && (!said_.walk || said_.walk->route != state.walk->route);
  if (board && !isRealBoardHidden_ && (board != boardOnShow(said_) || opensWalk)) sayBoard(*board);
  sayTurnsHelp(room);
  if (state.coach) announce(narrate(*state.coach, said_.coach));
  // The solver's answer may follow the rest of the result.
  if (state.result &&
      (!said_.result || state.round != said_.round || state.result->elapsed != said_.result->elapsed)) {
    sayResult(room);
  } else if (couldGoOn(said_) || state.result != said_.result) {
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

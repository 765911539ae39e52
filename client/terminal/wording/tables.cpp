#include "client/terminal/wording/wording.hpp"

namespace tileturn::client {

using namespace protocol;

namespace {

std::vector<int> tablesWhere(const WorkshopMirror& workshop, bool (*holds)(const WatchedTable&)) {
  std::vector<int> numbers;
  for (const auto& [number, table] : workshop.tables()) {
    if (holds(table)) numbers.push_back(number);
  }
  return numbers;
}

}  // namespace

bool isIdle(const WatchedTable& table, Instant now) {
  return !table.players.empty() && table.idle(now) >= std::chrono::minutes(1);
}

std::string standingOf(const WatchedTable& table, Instant now) {
  if (table.players.empty() && table.outcome != Outcome::solved) return say("terminal.table.empty");
  if (isIdle(table, now))
    return say("terminal.table.idle", {{"time", inDigits(std::chrono::floor<Seconds>(table.idle(now)))}});
  return say("terminal.table.standing",
             {{"standing", table.outcome ? spell(*table.outcome) : spell(table.phase)}});
}

std::optional<Bounds> distanceOnShow(const WatchedTable& table, const Mirror& room) {
  if (!table.progress || (!room.isHost() && couldGoOn(room.state()))) return std::nullopt;
  return table.progress->distance;
}

std::string describe(const WatchedTable& table, const Mirror& room, Instant now) {
  std::vector<std::string> facts{standingOf(table, now)};
  if (table.asksForHelp()) facts.push_back(say("terminal.table.asksForHelp"));
  if (const auto& progress = table.progress; progress && progress->board && !table.players.empty()) {
    if (progress->ownPuzzle && progress->solvedMoves)
      facts.insert(facts.begin(), say("terminal.table.solvedEarlier", {{"moves", *progress->solvedMoves}}));
    if (progress->ownPuzzle) facts.push_back(say("terminal.table.ownPuzzle"));
    facts.push_back(say("result.moves", {{"moves", progress->moves}}));
    facts.push_back(say("terminal.count.hints", {{"hints", progress->hints}}));
    if (const auto distance = distanceOnShow(table, room); distance && table.outcome != Outcome::solved) {
      const auto [least, most] = *distance;
      facts.push_back(say(least == most ? "terminal.table.toGo" : "terminal.table.rangeToGo",
                          {{"least", least}, {"most", most}}));
    }
  }
  std::vector<std::string> players;
  for (const Player& player : table.players) {
    auto remarks = remarksOn(player);
    if (table.hasMover(player)) remarks.push_back(say("people.toMove"));
    players.push_back(withRemarks(player.shownName(), remarks));
  }
  return joined(
      {say(table.care ? "terminal.table.factsWithCode" : "terminal.table.facts",
           {{"table", table.table}, {"code", table.care ? table.care->code : ""}, {"eachFact", facts}}),
       players.empty() ? "" : say("terminal.table.players", {{"players", players}})});
}

Sentences newsOf(const WatchedTable& before, const WatchedTable& after) {
  const Argument table{"table", after.table};
  Sentences news;
  const auto tellOfExtras = [&](const WatchedTable& with, const WatchedTable& without, const char* key) {
    for (const Player& player : with.players) {
      if (std::ranges::count(without.players, player.id, &Player::id) == 0)
        news.push_back(say(key, {table, {"name", player.shownName()}}));
    }
  };
  tellOfExtras(before, after, "terminal.table.left");
  tellOfExtras(after, before, "terminal.table.satDown");
  if (after.asksForHelp() != before.asksForHelp())
    news.push_back(say(after.asksForHelp() ? "workshop.table.calls" : "terminal.table.callsOff", {table}));
  if (after.outcome == Outcome::solved && (before.outcome != after.outcome || before.round != after.round)) {
    news.push_back(after.progress ? say(after.progress->ownPuzzle ? "terminal.table.solvedOwn"
                                                                  : "terminal.table.solvedIn",
                                        {table, {"moves", after.progress->moves}})
                                  : say("terminal.table.solved", {table}));
  }
  return news;
}

std::string attendanceSentence(const WorkshopMirror& workshop) {
  std::size_t players = 0;
  for (const auto& [number, table] : workshop.tables()) players += table.players.size();
  const auto occupied = tablesWhere(workshop, [](const auto& table) { return !table.players.empty(); });
  return say(players == 0 ? "terminal.room.noPlayers" : "terminal.workshop.attendance",
             {{"players", players}, {"occupied", occupied.size()}, {"tables", workshop.tables().size()}});
}

std::string progressSentence(const WorkshopMirror& workshop) {
  const auto solved = tablesWhere(workshop, [](const auto& table) { return table.solved; });
  const auto taking =
      tablesWhere(workshop, [](const auto& table) { return !table.players.empty() || table.solved; });
  return say(solved.empty() ? "terminal.workshop.playing" : "terminal.workshop.solved",
             {{"solved", solved.size()}, {"tables", taking.size()}});
}

std::string fullSentence(const Mirror& room) {
  if (room.state().turnedAway == 0 || !room.isHost() || !room.isWorkshop()) return "";
  return say("terminal.workshop.full",
             {{"people", room.state().turnedAway}, {"tables", room.tablesWanted()}});
}

std::string raceSentence(const Mirror& room) {
  if (room.state().settings.seats != 1) return "";
  std::vector<std::string> places;
  for (const WatchedTable* table : room.workshop().finishers()) {
    const std::string name =
        table->players.empty() ? say("people.someone") : table->players.front().shownName();
    places.push_back(
        say("terminal.workshop.finisher", {{"place", places.size() + 1},
                                           {"name", name},
                                           {"time", inDigits(secondsTaken(*table->solvedAfter))}}));
  }
  return places.empty() ? "" : say("terminal.workshop.race", {{"eachPlace", places}});
}

std::string callsSentence(const WorkshopMirror& workshop) {
  const auto calling = tablesWhere(workshop, [](const auto& table) { return table.asksForHelp(); });
  return calling.empty() ? ""
                         : say("terminal.workshop.calls", {{"count", calling.size()}, {"tables", calling}});
}

}  // namespace tileturn::client

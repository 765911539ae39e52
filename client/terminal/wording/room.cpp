#include <cmath>
#include <ctime>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/terminal/wording/wording.hpp"

namespace tileturn::client {

using namespace protocol;
using std::chrono::ceil;
using std::chrono::floor;

namespace {

std::string turnHeadline(const Mirror& room, Instant now, const std::optional<std::string>& moverName) {
  const std::optional<Turn>& turn = room.state().turn;
  if (!turn) return say("terminal.turn.nobody");
  const Argument name{"name", moverName.value_or(room.nameOf(turn->player))};
  if (const auto grace = room.graceLeft(now))
    return say("terminal.turn.away", {name, {"duration", durationPhrase(ceil<Seconds>(*grace))}});
  return joined({say(room.isMover() ? "terminal.turn.yours" : "terminal.turn.theirs",
                     {name, {"left", turn->left.value_or(0)}}),
                 room.isHelper() ? say("news.youHelp") : ""});
}

}  // namespace

std::string joined(Sentences sentences) {
  std::erase(sentences, "");
  return fmt::to_string(fmt::join(sentences, " "));
}

Invitation Invitation::to(const std::string& otherCode) const {
  if (otherCode.empty() || !link.ends_with(code)) return *this;
  return {otherCode, link.substr(0, link.size() - code.size()) + otherCode, localOnly};
}

std::string describe(const Invitation& invitation) {
  return say(invitation.localOnly ? "terminal.room.inviteLocally" : "terminal.room.invite",
             {{"link", invitation.link}});
}

Sentences withRemedy(std::string sentence, const Invitation& invitation) {
  if (!invitation.localOnly) return {std::move(sentence)};
  return {std::move(sentence),
          say("terminal.room.letOthersIn", {{"flag", "--address 0.0.0.0"}, {"tunnelFlag", "--public-url"}})};
}

std::string describe(const Settings& settings) {
  return say("terminal.room.rules", {{"rules", settings.rules}, {"size", settings.size}});
}

std::string describe(const Share& share) {
  return say("terminal.result.share", {{"moves", share.moves}, {"hints", share.hints}});
}

std::string headline(const Mirror& room, Instant now, const std::optional<std::string>& moverName) {
  const State& state = room.state();
  if (state.walk) return stepSentence(*state.walk, room);
  if (const auto place = room.walkAt(std::nullopt)) {
    return say(place->step ? "terminal.walk.tablesStep" : "terminal.walk.tablesPlaying",
               {{"route", titleOf(place->route)}, {"step", place->step.value_or(0)}});
  }
  switch (state.phase) {
    case Phase::lobby: return say(room.can<Start>() ? "terminal.phase.mayStart" : "terminal.phase.lobby");
    case Phase::playing:
      return room.isWorkshop() ? progressSentence(room.workshop()) : turnHeadline(room, now, moverName);
    case Phase::paused:
      if (!state.hostAway) return say("terminal.phase.paused");
      return say(room.can<Resume>() ? "terminal.phase.mayResume" : "terminal.phase.hostAway");
    case Phase::ended: break;
  }
  if (state.outcome == Outcome::stopped && state.hostAway) return say("terminal.phase.stopped");
  return say("terminal.phase.ended", {{"outcome", state.outcome.value_or(Outcome::stopped)}});
}

Sentences resultSentences(const Mirror& room) {
  const State& state = room.state();
  if (!state.result || room.isWorkshop()) return {};
  const RoundResult& result = *state.result;
  Sentences sentences{
      say(result.netMoves == result.moves ? "terminal.result.moves" : "terminal.result.netMoves",
          {{"moves", result.moves},
           {"net", result.netMoves},
           {"duration", durationPhrase(secondsTaken(result.elapsed))},
           {"hints", result.hints}})};
  if (room.playsAlone() && state.outcome == Outcome::solved && result.elapsed >= Seconds(1)) {
    const long tenthsOfRate =
        std::lround(10 * result.moves / std::chrono::duration<double>(result.elapsed).count());
    sentences.push_back(say("terminal.result.pace", {{"time", inDigits(floor<Seconds>(result.elapsed))},
                                                     {"tenths", result.elapsed.count() / 100 % 10},
                                                     {"rate", tenthsOfRate / 10},
                                                     {"rateTenths", tenthsOfRate % 10}}));
  }
  sentences.push_back(dailySentence(room));
  if (state.totals.rounds > 1) sentences.push_back(totalsSentence(state.totals));
  sentences.push_back(bestRouteSentence(room));
  std::erase(sentences, "");
  return sentences;
}

std::string bestRouteSentence(const Mirror& room) {
  const State& state = room.state();
  if (!state.result || !state.result->bounds || room.isWorkshop() || couldGoOn(state)) return "";
  const auto [least, most] = *state.result->bounds;
  if (state.outcome == Outcome::solved && state.result->netMoves > most) return "";
  return say(least == most ? "terminal.result.shortest" : "terminal.result.bounds",
             {{"least", least}, {"most", most}});
}

std::vector<std::string> remarksOn(const Player& player, const Mirror* room) {
  std::vector<std::string> remarks;
  if (room != nullptr && player.id == room->you()) remarks.push_back(say("people.you"));
  if (!player.device) remarks.push_back(say("workshop.seat.noDevice"));
  if (!player.present)
    remarks.push_back(say(player.passedOver ? "terminal.player.passedOver" : "people.away"));
  if (room == nullptr) return remarks;
  for (const Suggestion& suggestion : room->state().suggestions) {
    const Tiles& tiles = suggestion.tiles;
    if (suggestion.player != player.id) continue;
    remarks.push_back(tiles.size() == 1 ? say("terminal.player.suggests", {{"tile", tiles.front()}})
                                        : say("terminal.player.plans", {{"eachTile", tiles}}));
  }
  return remarks;
}

std::string withRemarks(const std::string& name, const std::vector<std::string>& remarks) {
  return remarks.empty() ? name
                         : say("terminal.player.withRemarks", {{"name", name}, {"eachRemark", remarks}});
}

std::string playersSentence(const Mirror& room) {
  if (room.isWorkshop()) return attendanceSentence(room.workshop());
  const State& state = room.state();
  std::vector<std::string> players;
  players.reserve(state.players.size());
  for (const Player& player : state.players)
    players.push_back(withRemarks(player.shownName(), remarksOn(player, &room)));
  return joined(
      {say(players.empty() ? "terminal.room.noPlayers" : "terminal.room.players", {{"players", players}}),
       state.spectators > 0 ? say("terminal.room.watching", {{"count", state.spectators}}) : ""});
}

std::string placeSentence(const Mirror& room) {
  const std::optional<WorkshopPlace>& place = room.state().workshop;
  if (!place || !place->table) return "";
  return say("terminal.room.place", {{"table", *place->table}, {"tables", place->tables}});
}

std::string titleSentence(const Settings& settings) {
  return settings.title ? say("terminal.room.title", {{"title", *settings.title}}) : "";
}

std::string seriesSentence(const State& state) {
  if (!state.series) return "";
  return say("terminal.room.series", {{"step", state.series->step}, {"steps", state.series->of}});
}

std::string limitSentence(const Settings& settings) {
  if (!settings.timeLimit) return say("terminal.room.noLimit");
  return say("terminal.room.limit", {{"duration", durationPhrase(*settings.timeLimit)}});
}

std::string keptSentence(const Mirror& room) {
  if (!room.isHost()) return "";
  const Argument workshop{"workshop", room.isWorkshop()};
  const auto date =
      room.keptUntil() ? dateOf(floor<Seconds>(Millis(*room.keptUntil())).count()) : std::nullopt;
  return date ? say("terminal.room.keptUntil", {workshop, {"date", *date}})
              : say("terminal.room.keptForGood", {workshop});
}

std::optional<Phrase> dateOf(std::int64_t unixSeconds) {
  constexpr int firstYear = 1900;
  const std::time_t time = unixSeconds;
  std::tm day{};
  if (::localtime_r(&time, &day) == nullptr) return std::nullopt;
  return phrase("terminal.room.date", {{"day", day.tm_mday},
                                       {"month", day.tm_mon + 1},
                                       {"year", std::to_string(std::int64_t{firstYear} + day.tm_year)}});
}

std::string clockFace(const Mirror& room, Instant now) {
  const std::optional<Millis>& limit = room.state().clock.limit;
  if (!limit) return inDigits(floor<Seconds>(room.elapsed(now)));
  return say("terminal.room.timeLeft", {{"time", inDigits(ceil<Seconds>(*limit - room.elapsed(now)))}});
}

Seconds secondsTaken(Millis elapsed) {
  return std::max(Seconds(1), floor<Seconds>(elapsed));
}

std::string inDigits(Seconds duration) {
  const std::chrono::hh_mm_ss time(duration);
  const auto minutes = time.minutes().count();
  const auto seconds = time.seconds().count();
  if (time.hours().count() == 0) return fmt::format("{}:{:02}", minutes, seconds);
  return fmt::format("{}:{:02}:{:02}", time.hours().count(), minutes, seconds);
}

}  // namespace tileturn::client

#include <map>

#include "client/terminal/wording/reports.hpp"

namespace tileturn::client {

using namespace protocol;

namespace {

Phrase puzzleOf(const PastRound& round) {
  if (round.day) return phrase("terminal.rounds.daily", {{"day", *round.day}});
  if (round.distance) return phrase("terminal.rounds.distance", {{"moves", *round.distance}});
  return phrase("terminal.rounds.puzzle", {{"puzzle", round.puzzle ? spell(*round.puzzle) : "own"}});
}

Arguments factsOf(const PastRound& round, Arguments more) {
  more.insert(more.end(), {{"size", round.size},
                           {"outcome", round.outcome},
                           {"moves", round.moves},
                           {"time", inDigits(secondsTaken(round.elapsed))},
                           {"hints", round.hints}});
  return more;
}

std::string toShare(const PastRound& round, const State& state) {
  const auto tries = std::ranges::count_if(state.rounds, [&](const PastRound& each) {
    return each.day == round.day && each.size == round.size && each.round <= round.round;
  });
  const bool isUntimed =
      round.outcome == protocol::Outcome::solved && round.elapsed < leastHumanTime(round.size);
  return say("terminal.rounds.share",
             factsOf(round, {{"day", round.day.value_or("")}, {"tries", tries}, {"timed", !isUntimed}}));
}

std::string timeSentence(const SoloTime& time, bool isBest) {
  constexpr Millis tenth{100};
  constexpr int tenthsInSecond = 10;
  return say("terminal.times.entry", {{"best", isBest},
                                      {"size", time.size},
                                      {"time", inDigits(std::chrono::floor<Seconds>(time.elapsed))},
                                      {"tenths", time.elapsed / tenth % tenthsInSecond},
                                      {"moves", time.moves},
                                      {"hints", time.hints},
                                      {"date", dateOf(time.solvedAt).value_or(verbatim("?"))}});
}

}  // namespace

std::string totalsSentence(const Totals& totals) {
  return say("terminal.rounds.totals", {{"rounds", totals.rounds},
                                        {"solved", totals.solved},
                                        {"moves", totals.moves},
                                        {"duration", durationPhrase(secondsTaken(totals.elapsed))}});
}

std::string dailySentence(const Mirror& room) {
  const PastRound* round = room.endedRound();
  return round != nullptr && round->day && !couldGoOn(room.state()) ? toShare(*round, room.state()) : "";
}

Report roundsReport(const State& state) {
  if (state.rounds.empty()) return {{say("terminal.rounds.none")}};
  Report report{{totalsSentence(state.totals)}};
  for (const PastRound& round : state.rounds) {
    report.sentences.push_back(
        say("terminal.rounds.entry", factsOf(round, {{"round", round.round}, {"puzzle", puzzleOf(round)}})));
  }
  report.sentences.push_back(say("terminal.rounds.review", {{"round", state.rounds.back().round}}));
  return report;
}

Reported shareReport(const State& state) {
  const auto daily = std::find_if(state.rounds.rbegin(), state.rounds.rend(),
                                  [](const PastRound& round) { return round.day.has_value(); });
  if (daily == state.rounds.rend()) return say("typed.noDaily");
  return Report{.sentences = {say("terminal.rounds.toCopy")}, .link = toShare(*daily, state)};
}

Report timesReport(const std::vector<SoloTime>& times) {
  constexpr std::size_t mostListed = 50;
  if (times.empty()) return {{say("terminal.times.none")}};
  std::map<int, SoloTime> bestBySize;
  for (const SoloTime& time : times) {
    if (!time.ranked) continue;
    SoloTime& best = bestBySize.try_emplace(time.size, time).first->second;
    if (time.elapsed < best.elapsed) best = time;
  }
  Report report{{say("terminal.times.title", {{"count", times.size()}})}};
  for (const auto& [size, best] : bestBySize) report.sentences.push_back(timeSentence(best, true));
  for (std::size_t index = 1; index <= std::min(mostListed, times.size()); ++index)
    report.sentences.push_back(timeSentence(times[times.size() - index], false));
  return report;
}

}  // namespace tileturn::client

#include "client/terminal/commands/round_reader.hpp"

#include <algorithm>
#include <fmt/format.h>

#include "client/terminal/commands/chapters.hpp"
#include "client/terminal/commands/levels.hpp"
#include "common/notation/boards.hpp"
#include "protocol/limits.hpp"

namespace tileturn::client {

using namespace protocol;

namespace {

// A puzzle, and then its time and aids in any order.
Result<SettingsChange, std::string> readRound(std::string_view text, int usualSize) {
  SettingsChange round;
  for (auto space = text.rfind(' '); space != std::string_view::npos; space = text.rfind(' ')) {
    const std::string last = lowerCase(text.substr(space + 1));
    if (const auto duration = readDuration(last)) {
      round.timeLimit = duration;
    } else if (last == "no-hints") {
      round.hints = false;
    } else if (last == "no-coach") {
      round.coach = false;
    } else {
      break;
    }
    text = trim(text.substr(0, space));
  }
  const auto chosen = readPuzzle(text, usualSize);
  if (!chosen) return chosen.error();
  round.size = chosen->size;
  round.puzzle = chosen->puzzle;
  return round;
}

}  // namespace

std::optional<int> takeSize(std::string_view& text) {
  const Words words(text);
  for (int size = Board::minSize; size <= Board::maxSize; ++size) {
    if (words.first != fmt::format("{0}x{0}", size) && words.first != fmt::format("{0}×{0}", size)) continue;
    text = words.rest;
    return size;
  }
  return std::nullopt;
}

std::optional<Seconds> readDuration(std::string_view text) {
  constexpr int perMinute = 60;
  const auto digits = std::min(text.find_first_not_of("0123456789"), text.size());
  const auto count = readWholeNumber(text.substr(0, digits), 0, limits::seconds);
  const std::string unit = lowerCase(trim(text.substr(digits)));
  if (!count || unit.empty()) return std::nullopt;
  const auto abbreviates = [&](std::string_view word) { return word.starts_with(unit); };
  Seconds duration{};
  if (abbreviates("seconds") || unit == "secs") duration = Seconds(*count);
  if (abbreviates("minutes") || unit == "mins") duration = std::chrono::minutes(*count);
  if (abbreviates("hours")) duration = std::chrono::hours(*count);
  if (const auto seconds = readWholeNumber(unit.substr(1), 0, perMinute - 1); seconds && unit.front() == ':')
    duration = std::chrono::minutes(*count) + Seconds(*seconds);
  if (duration > Seconds(0) && duration <= Seconds(limits::seconds)) return duration;
  return std::nullopt;
}

Result<SettingsChange, std::string> readPuzzle(std::string_view text, int usualSize) {
  const auto size = takeSize(text);
  const std::string name = lowerCase(text);
  if (name.empty()) return SettingsChange{.size = size};
  if (const auto level = fromSpelling<Level>(name))
    return SettingsChange{.size = size.value_or(usualSize),
                          .puzzle = puzzleAt(*level, size.value_or(usualSize))};
  if (const auto moves = readCount(name)) return SettingsChange{.size = size, .puzzle = AtDistance{*moves}};
  if (const auto named = fromSpelling<NamedPuzzle>(name))
    return SettingsChange{.size = size, .puzzle = *named};
  const auto board = readBoard(text);
  if (board) return SettingsChange{.puzzle = *board};
  if (name.find_first_of("0123456789") != std::string::npos)
    return say("typed.notABoard", {{"reason", board.error().message}});
  return say("typed.new", {{"typed", quote(text)}});
}

Result<std::vector<SettingsChange>, std::string> readSeries(std::string_view text, int usualSize) {
  std::vector<std::string> names;
  for (const SeriesChoice& ready : choices().series) {
    if (ready.name == lowerCase(trim(text))) return ready.rounds;
    names.push_back(ready.name);
  }
  const std::string usage = say("typed.series", {{"anyName", names}, {"most", limits::roundsInSeries}});
  const auto parts = split(text, ",");
  if (parts.empty() || parts.size() > limits::roundsInSeries) return usage;
  std::vector<SettingsChange> rounds;
  for (const std::string_view part : parts) {
    const auto round = readRound(trim(part), usualSize);
    if (trim(part).empty() || (!round && parts.size() == 1)) return usage;
    if (!round) return say("typed.seriesRound", {{"round", rounds.size() + 1}, {"reason", round.error()}});
    rounds.push_back(*round);
  }
  return rounds;
}

}  // namespace tileturn::client

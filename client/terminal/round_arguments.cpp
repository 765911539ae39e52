#include <algorithm>
#include <fmt/core.h>

#include "client/terminal/arguments.hpp"
#include "common/base/text.hpp"
#include "common/base/whole_number.hpp"
#include "common/notation/boards.hpp"
#include "protocol/limits.hpp"

namespace tileturn::client {

using namespace protocol;

namespace {

// Takes a leading "4x4" off the text.
std::optional<int> takeSize(std::string_view& text) {
  const Words words(text);
  for (int size = Board::minSize; size <= Board::maxSize; ++size) {
    if (words.first != fmt::format("{0}x{0}", size) && words.first != fmt::format("{0}×{0}", size)) continue;
    text = words.rest;
    return size;
  }
  return std::nullopt;
}

// "90s", "15m", "15 minutes", "1h" or "1:30".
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
  if (const auto seconds = readWholeNumber(unit.substr(1), 0, perMinute - 1);
      seconds && unit.front() == ':') {
    duration = std::chrono::minutes(*count) + Seconds(*seconds);
  }
  return duration > Seconds(0) && duration <= Seconds(limits::seconds) ? std::optional(duration)
                                                                       : std::nullopt;
}

}  // namespace

Reading readNew(std::string_view argument) {
  const auto size = takeSize(argument);
  const std::string name = lowerCase(argument);
  if (name.empty()) return ordering(NewPuzzle{.settings = {.size = size}, .fresh = true});
  if (const auto level = fromSpelling<Level>(name)) return Request(Order{SizedPuzzle{size, *level}});
  if (const auto moves = readCount(name))
    return ordering(NewPuzzle{{.size = size, .puzzle = AtDistance{*moves}}});
  if (const auto named = fromSpelling<NamedPuzzle>(name))
    return ordering(NewPuzzle{{.size = size, .puzzle = *named}});
  const auto board = readBoard(argument);
  if (board) return ordering(NewPuzzle{{.puzzle = *board}});
  if (name.find_first_of("0123456789") != std::string::npos)
    return "That is not a board. " + say(board.error().message);
  return fmt::format(
      "new takes easy, longer, gentle, steady, tough, fiendish, shuffle, uniform, ending, pair, a number of "
      "moves or a board, not {}.",
      quote(argument));
}

Reading readBuild(std::string_view argument) {
  const auto size = takeSize(argument);
  if (argument.empty()) return Request(Building{size});
  const auto slides = readMoves(argument);
  if (!slides) return say(slides.error());
  return Request(Order{SizedPuzzle{size, *slides}});
}

Reading readSize(std::string_view argument) {
  const auto size = readWholeNumber(argument, Board::minSize, Board::maxSize);
  if (size) return ordering(NewPuzzle{.settings = {.size = size}, .fresh = true});
  return std::string("size takes 3, 4 or 5.");
}

Reading readRules(std::string_view argument) {
  if (const auto rules = fromSpelling<RuleSet>(lowerCase(argument)))
    return ordering(NewPuzzle{{.rules = rules}});
  return std::string("rules takes classic or tabletop.");
}

// A bare number is refused: a host would mean minutes by it, while `extend` and the flags take seconds.
Reading readLimit(std::string_view argument) {
  if (lowerCase(argument) == "none") return ordering(Limit{});
  if (const auto duration = readDuration(argument)) return ordering(Limit{duration});
  return std::string("limit takes a time with its unit, up to 24h, or none. For example: limit 15m");
}

Reading readExtend(std::string_view argument) {
  if (const auto seconds = readWholeNumber(argument, 1, limits::seconds))
    return ordering(Extend{Seconds(*seconds)});
  if (const auto duration = readDuration(argument)) return ordering(Extend{*duration});
  return fmt::format("extend takes 1 to {} seconds, or minutes, as in: extend 60, or extend 5m",
                     limits::seconds);
}

// Alone it could mean the next step, and must not end a walk-through by mistake.
Reading readNext(std::string_view argument) {
  if (lowerCase(argument) == "round") return Request(Order{NextRound{}});
  return std::string("Type next round, or forward for the next step of a walk-through.");
}

Reading readWalk(std::string_view argument) {
  const Words words(argument);
  const auto route = fromSpelling<WalkRoute>(words.first);
  const auto step = words.rest.empty() ? 0 : readCount(words.rest);
  if (route && step) return ordering(Walk{step, route});
  return std::string("walk takes key, finish or played, and a step if you like, as in: walk finish");
}

Reading readStep(std::string_view argument) {
  if (const auto step = readCount(argument)) return ordering(Walk{step});
  if (lowerCase(argument) == "last") return Request(Order{Stride{Stride::toTheEnd}});
  return std::string("step takes a step's number, from 0, or last, as in: step 3");
}

}  // namespace tileturn::client

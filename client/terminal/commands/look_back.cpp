#include "client/terminal/commands/chapters.hpp"

namespace tileturn::client {

using namespace protocol;

namespace {

constexpr int stepsToTheEnd = 1'000'000;

// With none open the server would open the key, which a stray `play` must not give away.
Compose inOpenWalk(const Walk& walk) {
  return [walk](const Mirror& room, std::optional<int> table) -> Composed {
    const auto place = room.walkAt(table);
    if (!place) return say("typed.noWalk");
    return Batch{{Walk{walk.step, place->route, walk.play}}};
  };
}

// Back if negative. It stops at either end.
Compose walkBy(int steps) {
  return [steps](const Mirror& room, std::optional<int> table) -> Composed {
    const auto place = room.walkAt(table);
    if (!place) return say("typed.noWalk");
    if (!place->step) return say("typed.stepUnknown");
    const bool isOwn = room.state().walk && !table;
    const auto length = isOwn ? room.state().walk->length() : room.workshop().longestWalk(table);
    if (steps == stepsToTheEnd && !length) return say("typed.lengthUnknown");
    const int step = std::clamp(*place->step + steps, 0, length.value_or(stepsToTheEnd));
    if (step == place->step) return say(steps < 0 ? "typed.firstStep" : "typed.lastStep");
    return Batch{{Walk{step, place->route}}};
  };
}

StepRequest stepBy(int steps) {
  return {.by = steps, .inWalk = walkBy(steps)};
}

Reading readWalk(std::string_view argument) {
  const Words words(argument);
  const auto route = fromSpelling<WalkRoute>(words.first);
  const auto step = words.rest.empty() ? 0 : readCount(words.rest);
  if (route && step) return Request{Walk{step, route}};
  return say("typed.walk");
}

Reading readStep(std::string_view argument) {
  if (const auto step = readCount(argument))
    return Request{StepRequest{.to = step, .inWalk = inOpenWalk({step})}};
  if (lowerCase(argument) == "last") return Request{stepBy(stepsToTheEnd)};
  return say("typed.step");
}

Reading readReview(std::string_view argument) {
  ReviewRequest review;
  if (const Words words(argument), number(words.rest); words.first == "round" && readCount(number.first)) {
    review.round = readCount(number.first);
    argument = number.rest;
  }
  if (const Words words(argument); words.first == "analysis") {
    review.analysis = true;
    argument = words.rest;
  }
  if (const Words words(argument); words.first == "move" && !words.rest.empty()) argument = words.rest;
  review.move = readCount(argument);
  review.allMoves = lowerCase(argument) == "moves";
  if (argument.empty() || review.move || review.allMoves) return Request{review};
  return say("typed.review");
}

// What `review`, `reveal` and `walk` do, under one name.
Reading readLook(std::string_view argument) {
  const Words back(argument);
  if (back.first != "back") return say("typed.review");
  const Words words(back.rest);
  if (words.first == "together") return readWalk("played " + std::string(words.rest));
  if (fromSpelling<WalkRoute>(words.first)) return readWalk(back.rest);
  Reading reading = readReview(back.rest);
  if (!reading) return reading;
  ReviewRequest review = std::get<ReviewRequest>(reading->what);
  review.orSoFar = !review.round && !review.analysis && !review.allMoves;
  return Request{review};
}

bool isAtTable(const Mirror& room) {
  return !room.isWorkshop();
}

}  // namespace

Request meaningIn(const Mirror& room, const Request& request) {
  const auto* review = std::get_if<ReviewRequest>(&request.what);
  if (review == nullptr || !review->orSoFar || request.table) return request;
  if (room.isWorkshop()) return {Walk{review->move.value_or(0), WalkRoute::played}};
  if (room.hasReview() || room.lastMove() == nullptr) return request;
  return *readRequest(review->move ? "step " + std::to_string(*review->move) : "back");
}

Chapter lookBackChapter() {
  Chapter chapter{"terminal.help.lookingBack"};
  chapter.add("v", "look back", "terminal.help.lookBack",
              {{"look", readLook}, {"review", readReview}, {"reveal", Reveal{}}, {"walk", readWalk}});
  chapter.add("←→↑↓", "forward, back, step N", "terminal.help.step",
              {{"forward", stepBy(1)}, {"back", stepBy(-1)}, {"step", readStep}});
  chapter.add("", say("terminal.help.reviewForm"), "terminal.help.review", {}, isAtTable);
  chapter.add("", "look back round N", "terminal.help.reviewRound", {}, isAtTable);
  chapter.add("a", "look back analysis", "terminal.help.analysis", {}, isAtTable);
  chapter.add("g", "look back together", "terminal.help.played", {}, leads);
  chapter.add("k w", "look back key", "terminal.help.reveal", {}, leads);
  chapter.add("f", "look back finish", "terminal.help.finish", {}, leads);
  chapter.add("p x", "play, hold, close", "terminal.help.play",
              {{"play", inOpenWalk({.play = true})}, {"hold", inOpenWalk({})}, {"close", CloseWalk{}}},
              leads);
  return chapter;
}

}  // namespace tileturn::client

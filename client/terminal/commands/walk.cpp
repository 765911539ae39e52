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
    if (steps == stepsToTheEnd && !isOwn) return say("typed.lengthUnknown");
    const int step = std::clamp(*place->step + steps, 0, isOwn ? room.state().walk->length() : stepsToTheEnd);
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

}  // namespace

Chapter walkChapter() {
  Chapter chapter{"terminal.help.walk"};
  chapter.add("w", "reveal, walk key", "terminal.help.reveal", {{"reveal", Reveal{}}, {"walk", readWalk}});
  chapter.add("f", "walk finish", "terminal.help.finish");
  chapter.add("g", "walk played", "terminal.help.played");
  chapter.add("→ ←", "forward, back", "terminal.help.forward",
              {{"forward", stepBy(1)}, {"back", stepBy(-1)}});
  chapter.add("↑ ↓", "step N, step last", "terminal.help.step", {{"step", readStep}});
  chapter.add("p", "play, hold", "terminal.help.play",
              {{"play", inOpenWalk({.play = true})}, {"hold", inOpenWalk({})}});
  chapter.add("x", "close", "terminal.help.close", {{"close", CloseWalk{}}});
  return chapter;
}

}  // namespace tileturn::client

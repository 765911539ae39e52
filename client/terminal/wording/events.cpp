#include "client/terminal/wording/wording.hpp"
#include "common/base/overloaded.hpp"

namespace tileturn::client {

using namespace protocol;

namespace {

const char* keyFor(const MoveEvent& event, bool isCredited) {
  if (event.kind == MoveKind::undo)
    return event.undoes ? "terminal.event.undidAnothers" : "terminal.event.undid";
  if (event.coach) return "terminal.event.coachSlid";
  if (event.kind == MoveKind::hint)
    return event.shortest ? "terminal.event.shortestHint" : "terminal.event.hint";
  return isCredited ? "terminal.event.slidAsSuggested" : "terminal.event.slid";
}

}  // namespace

std::string narrate(const Event& event, const Mirror& room, const FitName& fit) {
  const auto nameOf = [&](const MemberId& member) { return fit(room.nameOf(member)); };
  return std::visit(
      Overloaded{
          [&](const MoveEvent& move) {
            std::vector<std::string> suggesters;
            for (const MemberId& author : move.suggestedBy) {
              if (author != move.player) suggesters.push_back(nameOf(author));
            }
            return say(keyFor(move, !suggesters.empty()),
                       {{"name", nameOf(move.player)},
                        {"helped", move.helper.has_value()},
                        {"helper", move.helper ? nameOf(*move.helper) : ""},
                        {"move", describe(move.move)},
                        {"owner", move.undoes ? nameOf(*move.undoes) : ""},
                        {"suggesters", suggesters}});
          },
          [&](const NewPuzzleEvent& dealt) {
            return say(room.isRetry() ? "terminal.event.retry" : "terminal.event.newPuzzle",
                       {{"round", dealt.round}});
          },
          [](const PhaseEvent& phase) { return say("terminal.event.phase", {{"type", phase.type}}); },
          [](const ExtendedEvent& added) {
            return say("news.extended", {{"duration", durationPhrase(added.seconds)}});
          },
          [](const EndedEvent& /*ended*/) { return say("terminal.event.ended"); },
          [&](const PlayerEvent& deed) {
            return say("terminal.event.player", {{"type", deed.type}, {"name", nameOf(deed.player)}});
          },
          [&](const TurnEvent& turn) {
            return say("terminal.event.turn", {{"reason", turn.reason}, {"name", nameOf(turn.player)}});
          },
          [&](const SuggestedEvent& made) {
            const Argument name{"name", nameOf(made.suggestion.player)};
            const Tiles& tiles = made.suggestion.tiles;
            return tiles.size() == 1 ? say("terminal.event.suggested", {name, {"tile", tiles.front()}})
                                     : say("terminal.event.planned", {name, {"eachTile", tiles}});
          },
      },
      event);
}

std::string narrate(const Advice& advice, const Boxed<Advice>& said) {
  const bool sameGoal = said && said->goal == advice.goal;
  const std::string news = joined(
      {sameGoal ? "" : say(advice.goal), sameGoal && said->step == advice.step ? "" : say(advice.step),
       advice.next && said != advice ? say("terminal.coach.slide", {{"move", describe(*advice.next)}}) : ""});
  return news.empty() ? news : say("terminal.coach.says", {{"advice", news}});
}

}  // namespace tileturn::client

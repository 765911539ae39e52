#include "client/terminal/wording/wording.hpp"
#include "common/base/overloaded.hpp"

namespace tileturn::client {

using namespace protocol;

namespace {

const char* keyFor(const MoveEvent& event) {
  if (event.kind == MoveKind::undo) return "terminal.event.undid";
  if (event.coach) return "terminal.event.coachSlid";
  if (event.kind == MoveKind::hint)
    return event.shortest ? "terminal.event.shortestHint" : "terminal.event.hint";
  return event.suggestedBy.empty() ? "terminal.event.slid" : "terminal.event.slidAsSuggested";
}

}  // namespace

std::string narrate(const Event& event, const Mirror& room, const FitName& fit) {
  const auto nameOf = [&](const MemberId& member) { return fit(room.nameOf(member)); };
  return std::visit(
      Overloaded{
          [&](const MoveEvent& move) {
            std::vector<std::string> suggesters;
            std::ranges::transform(move.suggestedBy, std::back_inserter(suggesters), nameOf);
            return say(keyFor(move), {{"name", nameOf(move.player)},
                                      {"helped", move.helper.has_value()},
                                      {"helper", move.helper ? nameOf(*move.helper) : ""},
                                      {"move", describe(move.move)},
                                      {"suggesters", suggesters}});
          },
          [&](const NewPuzzleEvent& dealt) {
            return say(room.isRetry() ? "terminal.event.retry" : "terminal.event.newPuzzle",
                       {{"round", dealt.round}});
          },
          [](const PhaseEvent& phase) {
            return say("terminal.event.phase", {{"type", phase.type}});
          },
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
            return say("terminal.event.suggested",
                       {{"name", nameOf(made.suggestion.player)}, {"tile", made.suggestion.tiles.front()}});
          },
      },
      event);
}

std::string narrate(const Advice& advice, const std::optional<Advice>& said) {
  const bool sameGoal = said && said->goal == advice.goal;
  const std::string news = joined(
      {sameGoal ? "" : say(advice.goal), sameGoal && said->step == advice.step ? "" : say(advice.step),
       advice.next && said != advice ? say("terminal.coach.slide", {{"move", describe(*advice.next)}}) : ""});
  return news.empty() ? news : say("terminal.coach.says", {{"advice", news}});
}

}  // namespace tileturn::client

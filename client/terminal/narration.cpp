#include "client/terminal/narration.hpp"

#include <fmt/core.h>

#include "client/terminal/summary.hpp"
#include "client/terminal/walk_words.hpp"
#include "common/base/text.hpp"

namespace tileturn::client {

using namespace protocol;

namespace {

struct Narrator {
  using Sentence = std::optional<std::string>;
  const Mirror& room;
  const FitName& fit;

  std::string nameOf(const MemberId& member) const { return fit(room.nameOf(member)); }

  Sentence operator()(const MoveEvent& event) const {
    std::string who = nameOf(event.player);
    if (event.helper) who += fmt::format(", helped by {},", nameOf(*event.helper));
    const std::string move = describe(event.move);
    if (event.kind == MoveKind::undo) return fmt::format("{} undid a move: {}.", who, move);
    if (event.coach) return fmt::format("{} had the coach slide {}.", who, move);
    if (event.kind == MoveKind::hint) {
      return fmt::format("{} took a hint and slid {}{}.", who, move,
                         event.shortest ? ", on a shortest route" : "");
    }
    if (event.suggestedBy.empty()) return fmt::format("{} slid {}.", who, move);
    std::vector<std::string> names;
    names.reserve(event.suggestedBy.size());
    for (const MemberId& member : event.suggestedBy) names.push_back(nameOf(member));
    return fmt::format("{} slid {}, as {} suggested.", who, move, listInWords(names));
  }

  Sentence operator()(const NewPuzzleEvent& event) const {
    return fmt::format("Round {}: {}.", event.round,
                       room.isRetry() ? "the same board again" : "a new puzzle");
  }

  Sentence operator()(const PhaseEvent& event) const {
    if (event.type == PhaseEvent::Type::revealed) return "The answer was revealed.";
    return fmt::format("Play {}.", spell(event.type));
  }

  Sentence operator()(const ExtendedEvent& event) const {
    return fmt::format("The host added {}.", durationInWords(event.seconds));
  }

  Sentence operator()(const EndedEvent& /*event*/) const { return "The round ended."; }

  Sentence operator()(const PlayerEvent& event) const {
    const std::string name = nameOf(event.player);
    switch (event.type) {
      case PlayerEvent::Type::joined: return name + " took a seat.";
      case PlayerEvent::Type::left: return name + " left the table.";
      case PlayerEvent::Type::removed: return "The host removed " + name + ".";
      case PlayerEvent::Type::moved: return name + " moved to another table.";
      case PlayerEvent::Type::coached: return name + " asked the coach.";
      case PlayerEvent::Type::keySeen: return name + " looked at the key.";
    }
    return std::nullopt;
  }

  Sentence operator()(const TurnEvent& event) const {
    const std::string name = nameOf(event.player);
    switch (event.reason) {
      case TurnReason::pass: return "The turn was passed to " + name + ".";
      case TurnReason::skip: return "The host skipped to " + name + ".";
      case TurnReason::away: return "The turn went to " + name + ", as the mover was away.";
      default: return std::nullopt;
    }
  }

  Sentence operator()(const SuggestedEvent& event) const {
    return fmt::format("{} suggested {}.", nameOf(event.suggestion.player), event.suggestion.tile);
  }
};

}  // namespace

std::optional<std::string> narrate(const Event& event, const Mirror& room, const FitName& fit) {
  return std::visit(Narrator{room, fit}, event);
}

std::string narrate(const Advice& advice, const std::optional<Advice>& said) {
  const bool sameGoal = said && said->goal == advice.goal;
  std::string news;
  if (!sameGoal) news += " " + say(advice.goal);
  if (!sameGoal || said->step != advice.step) news += " " + say(advice.step);
  if (advice.next && said != advice) news += fmt::format(" Slide {}.", describe(*advice.next));
  return news.empty() ? news : "Coach:" + news;
}

std::string narrate(const Unconfirmed& notice) {
  return fmt::format("The answer to your {} was lost with the connection. It was not sent again.",
                     notice.command);
}

std::string narrate(const TakenBack& notice) {
  if (notice.moves == 0) return notice.reason;
  return fmt::format("{} {} taken back. {}", countOf(notice.moves, "move"),
                     notice.moves == 1 ? "was" : "were", notice.reason);
}

}  // namespace tileturn::client

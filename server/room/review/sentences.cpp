#include <algorithm>

#include "server/room/review/review.hpp"

// It is a cooperative game, so no sentence says whose move went astray.
namespace tileturn::room {
namespace {

using protocol::Review;

Phrase movesAway(const protocol::Bounds& distance) {
  return phrase(distance.atLeast == distance.atMost ? "reviewed.distance" : "reviewed.distanceAtMost",
                {{"moves", distance.atMost}});
}

Phrase journeyOf(const Review& review) {
  const Argument start{"start", movesAway(review.distances.front())};
  const Argument moves{"moves", review.round.result.moves};
  if (review.marks.empty()) return phrase("reviewed.noMoves", {start});
  if (review.round.outcome == protocol::Outcome::solved) return phrase("reviewed.solved", {start, moves});
  return phrase("reviewed.unsolved", {start, moves, {"end", movesAway(review.distances.back())}});
}

Phrase firstWrongTurnOf(const Review& review, int number) {
  const protocol::Mark& mark = review.marks.at(number - 1);
  const Move better = mark.better.value();
  return phrase(mark.proven ? "reviewed.firstWrongTurn" : "reviewed.likelyWrongTurn",
                {{"steps", hasUncountedMoves(review)},
                 {"number", number},
                 {"tile", better.tile},
                 {"direction", better.direction}});
}

Phrase describeDetour(const Review& review, const protocol::Detour& detour) {
  const Argument steps{"steps", hasUncountedMoves(review)};
  if (!detour.returned) return phrase("reviewed.openDetour", {steps, {"from", detour.from}});
  return phrase("reviewed.detour",
                {steps, {"length", detour.length()}, {"from", detour.from}, {"to", detour.to}});
}

bool coachLedAway(const Review& review) {
  for (std::size_t index = 0; index < review.marks.size(); ++index) {
    if (review.round.moves[index].coach && !review.marks[index].closer) return true;
  }
  return false;
}

Phrase achievementOf(const Review& review) {
  const protocol::RoundResult& result = review.round.result;
  const Argument moves{"moves", result.moves};
  if (review.round.outcome == protocol::Outcome::solved) {
    const auto time = std::max(protocol::Seconds(1), std::chrono::floor<protocol::Seconds>(result.elapsed));
    return phrase("story.solved", {moves, {"people", review.players.size()}, {"time", durationPhrase(time)}});
  }
  const auto reached = std::find_if(review.milestones.rbegin(), review.milestones.rend(),
                                    [](const protocol::Milestone& milestone) { return milestone.reached; });
  if (reached != review.milestones.rend()) return phrase("story.reached", {{"milestone", reached->name}});
  Board board = review.round.start;
  int home = board.tilesHome();
  for (const protocol::MoveEvent& event : review.round.moves) {
    board.slide(event.move.tile);
    home = std::max(home, board.tilesHome());
  }
  return home > review.round.start.tilesHome()
             ? phrase("story.tilesHome", {{"home", home}, {"tiles", board.squares() - 1}})
             : phrase("story.tried", {{"moves", review.round.moves.size()}});
}

}  // namespace

std::vector<Phrase> storyOf(const Review& review, int movesThatHelped) {
  if (review.round.moves.empty()) return {phrase("story.noMoves")};
  std::vector story{achievementOf(review)};
  const int moves = review.round.result.moves;
  const bool isMeasured = !review.distances.empty();
  if (review.round.outcome == protocol::Outcome::solved && isMeasured &&
      moves == review.distances.front().atLeast) {
    story.push_back(phrase("story.shortest"));
  } else if (movesThatHelped > 0) {
    story.push_back(movesThatHelped == moves ? phrase("story.allHelped")
                                             : phrase("story.helped", {{"helped", movesThatHelped}}));
  }
  const auto followed = std::ranges::count_if(review.round.moves, [](const protocol::MoveEvent& move) {
    return std::ranges::any_of(move.suggestedBy, [&](const auto& author) { return author != move.player; });
  });
  if (followed > 0) story.push_back(phrase("story.plans", {{"moves", followed}}));
  return story;
}

std::vector<Phrase> sentencesFor(const Review& review) {
  std::vector sentences{journeyOf(review)};
  const auto isUndo = [](const protocol::MoveEvent& move) { return move.kind == protocol::MoveKind::undo; };
  if (std::any_of(review.round.moves.begin(), review.round.moves.end(), isUndo))
    sentences.push_back(
        phrase(hasUncountedMoves(review) ? "reviewed.undoneUncounted" : "reviewed.undoneCounted"));

  int closer = 0;
  for (const protocol::Contribution& part : review.players) closer += part.closer;
  if (review.firstWrongTurn) {
    // A wrong turn that was undone is not among the moves counted.
    if (closer > 0 && closer < review.round.result.moves && review.exact)
      sentences.push_back(
          phrase("reviewed.closer", {{"closer", closer}, {"moves", review.round.result.moves}}));
    sentences.push_back(firstWrongTurnOf(review, *review.firstWrongTurn));
    sentences.push_back(describeDetour(review, review.longestDetour.value()));
    if (coachLedAway(review)) sentences.push_back(phrase("reviewed.coach"));
  } else if (closer > 0 && review.exact) {
    sentences.push_back(phrase("reviewed.allCloser"));
  }
  if (!review.exact) sentences.push_back(phrase("reviewed.estimate"));
  return sentences;
}

}  // namespace tileturn::room

#include <fmt/format.h>

#include "client/terminal/wording/reports.hpp"

namespace tileturn::client {

using namespace protocol;

namespace {

std::string linkToPage(const Review& review, const Invitation& invitation) {
  const std::string site = invitation.link.substr(0, invitation.link.rfind("/r/"));
  return fmt::format("{}/review/{}?round={}", site, review.code, review.round.round);
}

// Where undone moves are not counted, a place in the replay is no move's number.
bool countsSteps(const Review& review) {
  return std::ssize(review.marks) != review.round.result.moves;
}

Report analysisOf(const Review& review) {
  Report report{{say("terminal.review.analysisTitle", {{"round", review.round.round}})}};
  for (const Phrase& sentence : review.sentences) report.sentences.push_back(say(sentence));
  return report;
}

// What went well, the milestones, and each player's part.
Report storyOf(const Review& review) {
  Report report{{say("terminal.review.title", {{"round", review.round.round}})}};
  for (const Phrase& sentence : review.story) report.sentences.push_back(say(sentence));
  for (const Milestone& milestone : review.milestones)
    report.sentences.push_back(describe(milestone, review.names));
  for (const Contribution& part : review.players) {
    report.sentences.push_back(say("terminal.review.part", {{"name", nameIn(review.names, part.player)},
                                                            {"moves", part.moves},
                                                            {"hints", part.hints},
                                                            {"taken", part.suggestionsTaken}}));
  }
  report.sentences.push_back(say("terminal.review.more", {{"round", review.round.round}}));
  return report;
}

}  // namespace

Reported reportOn(const ReviewRequest& request, const Review& review, const Invitation& invitation) {
  const auto last = std::ssize(review.marks);
  if (request.move && (*request.move < 1 || *request.move > last)) {
    // Not "had 5 moves": the result may count fewer than the replay shows.
    return say(last == 0 ? "typed.noMoves" : "typed.noSuchMove",
               {{"number", *request.move}, {"round", review.round.round}, {"last", last}});
  }
  const auto describeMove = request.analysis ? analyseMove : tellMove;
  if (request.move)
    return Report{{describeMove(review, *request.move), say("terminal.review.boardBefore")},
                  positionAfter(review, *request.move - 1)};
  if (!request.allMoves || last == 0) {
    Report summary = request.analysis ? analysisOf(review) : storyOf(review);
    summary.link = linkToPage(review, invitation);
    return summary;
  }
  Report report;
  for (int number = 1; number <= last; ++number) report.sentences.push_back(describeMove(review, number));
  return report;
}

std::string tellMove(const Review& review, int number) {
  const MoveEvent& event = review.round.moves.at(number - 1);
  const Milestone* inHand = milestoneAt(review, number);
  const std::string made = say("terminal.review.made", {{"kind", event.coach ? "coach" : spell(event.kind)},
                                                        {"number", number},
                                                        {"steps", countsSteps(review)},
                                                        {"name", nameIn(review.names, event.player)},
                                                        {"move", describe(event.move)}});
  if (!review.marks.at(number - 1).helps) return joined({made, say("terminal.review.explores")});
  const bool reaches =
      inHand != nullptr ? inHand->reached && inHand->to == number : review.distances.at(number).atMost == 0;
  return joined({made, say(reaches ? "terminal.review.reaches" : "terminal.review.helps",
                           {{"milestone", inHand != nullptr ? inHand->name : MilestoneName::last}})});
}

std::string describe(const Milestone& milestone, const Names& names) {
  std::vector<std::string> people;
  people.reserve(milestone.players.size());
  for (const MemberId& player : milestone.players) people.push_back(nameIn(names, player));
  const Argument name{"name", phrase("milestone.name", {{"milestone", milestone.name}})};
  if (milestone.to == milestone.after)
    return say("terminal.review.noMovesFor", {name, {"reached", milestone.reached}});
  return say("terminal.review.milestone", {name,
                                           {"reached", milestone.reached},
                                           {"moves", milestone.moves},
                                           {"duration", durationPhrase(secondsTaken(milestone.elapsed))},
                                           {"count", people.size()},
                                           {"people", people}});
}

const Milestone* milestoneAt(const Review& review, int number) {
  const auto found = std::ranges::find_if(
      review.milestones, [&](const Milestone& one) { return one.after < number && number <= one.to; });
  return found == review.milestones.end() ? nullptr : &*found;
}

std::string analyseMove(const Review& review, int number) {
  const MoveEvent& event = review.round.moves.at(number - 1);
  const Mark& mark = review.marks.at(number - 1);
  const auto [least, most] = review.distances.at(number);
  const Argument proven{"proven", mark.proven};
  const Phrase effect = phrase(mark.closer ? "terminal.review.closer" : "terminal.review.farther", {proven});
  const Phrase distance =
      phrase(least == most ? "terminal.review.toGo" : "terminal.review.atMostToGo", {{"moves", most}});
  std::string made = say("terminal.review.move", {{"kind", event.coach ? "coach" : spell(event.kind)},
                                                  {"number", number},
                                                  {"steps", countsSteps(review)},
                                                  {"name", nameIn(review.names, event.player)},
                                                  {"move", describe(event.move)},
                                                  {"effect", effect},
                                                  {"distance", distance}});
  if (!mark.better) return made;
  return joined({made, say(event.coach ? "terminal.review.shorterWay" : "terminal.review.better",
                           {proven, {"move", describe(*mark.better)}})});
}

Board positionAfter(const Review& review, int moves) {
  Board board = review.round.start;
  for (int index = 0; index < moves; ++index) board.slide(review.round.moves.at(index).move.tile);
  return board;
}

std::string describe(const std::optional<ReviewProgress>& progress) {
  if (!progress) return say("terminal.review.fetching");
  const Phrase working =
      phrase("terminal.review.working", {{"done", progress->done}, {"total", progress->total}});
  const bool hasStory = progress->outline && !progress->outline->story.empty();
  return say(hasStory ? followedBy(working, progress->outline->story.front()) : working);
}

}  // namespace tileturn::client

#include "client/terminal/review_words.hpp"

#include <fmt/format.h>

#include "client/terminal/walk_words.hpp"
#include "common/base/text.hpp"

namespace tileturn::client {

using namespace protocol;

namespace {

std::string nameIn(const Review& review, const MemberId& member) {
  const auto entry = review.names.find(member);
  return entry == review.names.end() ? "Someone" : entry->second;
}

std::string describePart(const Contribution& part, const Review& review) {
  std::vector<std::string> deeds{countOf(part.moves, "move")};
  if (part.hints > 0) deeds.push_back(fmt::format("{} by hint or coach", part.hints));
  if (part.suggestionsTaken > 0) deeds.push_back(countOf(part.suggestionsTaken, "suggestion") + " taken up");
  return fmt::format("{}: {}.", nameIn(review, part.player), fmt::join(deeds, ", "));
}

}  // namespace

std::string describeMove(const Review& review, int number) {
  const MoveEvent& event = review.round.moves.at(number - 1);
  const Mark& mark = review.marks.at(number - 1);
  const Bounds& left = review.distances.at(number);
  constexpr auto manners = spelled("", " to undo", " as a hint");  // In the order of MoveKind.
  const std::string distance = left.atMost == 0
                                   ? "solved"
                                   : fmt::format("{}{} to go", left.atLeast == left.atMost ? "" : "at most ",
                                                 countOf(left.atMost, "move"));
  const std::string better =
      mark.better ? fmt::format(" {} {} {}.", describe(*mark.better), mark.proven ? "was" : "seems",
                                event.coach ? "the shorter way" : "better")
                  : "";
  return fmt::format("Move {}: {} slid {}{}, {}{}: {}.{}", number, nameIn(review, event.player),
                     describe(event.move),
                     event.coach ? " with the coach" : manners.at(static_cast<std::size_t>(event.kind)),
                     mark.proven ? "" : "perhaps ", mark.closer ? "closer" : "farther", distance, better);
}

Board positionAfter(const Review& review, int moves) {
  Board board = review.round.start;
  for (int index = 0; index < moves; ++index) board.slide(review.round.moves.at(index).move.tile);
  return board;
}

std::optional<std::string> objectionToMove(const Review& review, int number) {
  if (number >= 1 && number <= std::ssize(review.marks)) return std::nullopt;
  // Not "had 5 moves": the result may count fewer than the replay shows.
  if (review.marks.empty()) return fmt::format("No tile was moved in round {}.", review.round.round);
  return fmt::format("There is no move {}: the replay of round {} ends at move {}.", number,
                     review.round.round, review.marks.size());
}

Report summaryOf(const Review& review, const Invitation& invitation) {
  Report report{{fmt::format("The review of round {}.", review.round.round)}};
  for (const Phrase& sentence : review.sentences) report.sentences.push_back(say(sentence));
  for (const Contribution& part : review.players) report.sentences.push_back(describePart(part, review));
  const std::string site = invitation.link.substr(0, invitation.link.rfind("/r/"));
  report.link = fmt::format("{}/review/{}?round={}", site, review.code, review.round.round);
  return report;
}

Result<Report, std::string> reportOn(const Reviewing& request, const Review& review,
                                     const Invitation& invitation) {
  if (request.move) {
    if (auto objection = objectionToMove(review, *request.move)) return *objection;
    return Report{{describeMove(review, *request.move), "The board before it:"},
                  positionAfter(review, *request.move - 1)};
  }
  if (!request.allMoves || review.marks.empty()) return summaryOf(review, invitation);
  Report report;
  for (int number = 1; number <= std::ssize(review.marks); ++number)
    report.sentences.push_back(describeMove(review, number));
  return report;
}

std::string describe(const std::optional<ReviewProgress>& progress) {
  if (!progress) return "Fetching the review…";
  return fmt::format("Working out the review: {} of {} positions.", progress->done, progress->total);
}

}  // namespace tileturn::client

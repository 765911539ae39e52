#include "server/room/review/questions.hpp"

#include <algorithm>

#include "common/base/text.hpp"
#include "common/puzzle/questions.hpp"
#include "server/room/permissions.hpp"
#include "server/room/review/review.hpp"
#include "server/room/rules.hpp"

// Answers for someone who plays by ear. In a room they come from the Game alone, as a view does.
namespace tileturn::room {
namespace {

using Spoken = Result<Phrase, Refusal>;

// All that can be asked about, in a room or at a step of a review.
struct Situation {
  std::optional<Board> board;
  Phrase turn;
  Phrase time;
  Phrase last;
  Phrase goal;
  Phrase plans = phrase("answer.noPlans");
  Phrase votes = phrase("answer.noVotes");
};

Phrase aboutTurn(const Game& game, const MemberId& asker) {
  const Seat* mover = game.seating.mover();
  if (game.round.phase != Phase::playing) return wrongPhase(game.round).message;
  if (mover == nullptr) return phrase("answer.noSeats");
  const Argument left{"left", game.movesLeft().value_or(0)};
  if (mover->player == asker) return phrase("answer.yourTurn", {left});
  return phrase("answer.theirTurn", {left, {"name", game.nameOf(mover->player)}});
}

Phrase aboutTime(const protocol::ClockReading& clock) {
  const auto time = clock.limit ? std::chrono::ceil<protocol::Seconds>(*clock.limit - clock.elapsed)
                                : std::chrono::floor<protocol::Seconds>(clock.elapsed);
  const char* halt = clock.elapsed.count() == 0 ? "waiting" : "stopped";
  return phrase(clock.limit ? "answer.timeLeft" : "answer.timeSoFar",
                {{"time", durationPhrase(time)}, {"clock", clock.running ? "running" : halt}});
}

Phrase aboutLastStep(const protocol::WalkThrough& walk) {
  if (walk.step == 0) return phrase("answer.walkStart");
  const Tile tile = walk.tiles.at(walk.step - 1);
  Board before = walk.board;
  before.slide(tile);
  return phrase("walk.step", {{"step", walk.step},
                              {"steps", walk.length()},
                              {"tile", tile},
                              {"direction", before.slide(tile).value()}});
}

Phrase aboutMove(const protocol::MoveEvent& event, const std::string& mover) {
  return phrase("answer.move", {{"name", mover},
                                {"tile", event.move.tile},
                                {"direction", event.move.direction},
                                {"manner", event.coach ? "coach" : spell(event.kind)}});
}

Phrase aboutLastMove(const Game& game) {
  if (game.round.walk) return aboutLastStep(*game.round.walk);
  const auto& log = game.round.log;
  const auto last = std::find_if(log.rbegin(), log.rend(), [](const auto& event) {
    return std::holds_alternative<protocol::MoveEvent>(event);
  });
  if (last == log.rend()) return phrase("answer.noMove");
  const auto& move = std::get<protocol::MoveEvent>(*last);
  return aboutMove(move, game.nameOf(move.player));
}

Phrase aboutPlans(const Game& game) {
  std::optional<Phrase> all;
  for (const auto& [player, tiles] : game.round.plans.all()) {
    const Phrase one = phrase("answer.plan", {{"name", game.nameOf(player)}, {"eachTile", tiles}});
    all = all ? followedBy(*all, one) : one;
  }
  return all.value_or(phrase("answer.noPlans"));
}

Phrase aboutVotes(const std::vector<protocol::VoteCount>& tally) {
  Fact::List counts;
  for (const auto& [tile, count] : tally)
    counts.emplace_back(phrase("answer.votesFor", {{"tile", tile}, {"count", count}}));
  return tally.empty() ? phrase("answer.noVotes") : phrase("answer.votes", {{"eachCount", counts}});
}

Situation situationAt(const Request& request) {
  const Game& game = request.room.game;
  const Round& round = game.round;
  return {.board = round.walk ? round.walk->board : round.board,
          .turn = aboutTurn(game, request.actor.id),
          .time = aboutTime(round.clock.read(request.now)),
          .last = aboutLastMove(game),
          .goal = round.coach ? followedBy(round.coach->goal, round.coach->step) : phrase("answer.noGoal"),
          .plans = aboutPlans(game),
          .votes = aboutVotes(request.presence.ballot.tally(game))};
}

Situation situationAt(const protocol::Review& review, const protocol::Names& names, std::size_t step) {
  const auto& moves = review.round.moves;
  Board board = review.round.start;
  for (std::size_t index = 0; index < step; ++index) board.slide(moves.at(index).move.tile);
  const auto elapsed = std::chrono::floor<protocol::Seconds>(step == 0 ? Millis{} : moves[step - 1].elapsed);
  return {.board = board,
          .turn = step == moves.size() ? phrase("answer.endedHere")
                                       : phrase("answer.nextMover", {{"name", names.at(moves[step].player)}}),
          .time = phrase("answer.timeIn", {{"time", durationPhrase(elapsed)}}),
          .last = step == 0
                      ? phrase("answer.noMove")
                      : phrase("answer.numberedMove",
                               {{"steps", hasUncountedMoves(review)},
                                {"number", step},
                                {"total", moves.size()},
                                {"move", aboutMove(moves[step - 1], names.at(moves[step - 1].player))}}),
          .goal = phrase("answer.goalsInPlay")};
}

Spoken answerAloud(std::string_view question, const Situation& situation) {
  const std::string lower = lowerCase(question);
  auto words = split(lower, " \t?");
  std::erase_if(words, [](std::string_view word) { return word.empty() || word == "is" || word == "the"; });
  const std::string_view subject = words.empty() || words.size() > 2 ? "" : words.front();
  const std::string_view what = words.size() == 2 ? words.back() : "";
  if (subject == "row" || subject == "column" || subject == "where" || (subject == "board" && what.empty())) {
    if (!situation.board) return refuse(ErrorCode::wrongPhase, "answer.hidden");
    const auto [text, understood] = answerAboutBoard(subject, what, *situation.board);
    return understood ? Spoken(text) : Refusal{ErrorCode::badMessage, text};
  }
  if (subject == "turn" && what.empty()) return situation.turn;
  if (subject == "time" && what.empty()) return situation.time;
  if (subject == "last" && (what.empty() || what == "move")) return situation.last;
  if (subject == "goal" && what.empty()) return situation.goal;
  if (subject == "plans" && what.empty()) return situation.plans;
  if (subject == "votes" && what.empty()) return situation.votes;
  return refuse(ErrorCode::badMessage, "answer.questions");
}

}  // namespace

Decision decide(const Request& request, const protocol::Ask& ask) {
  Situation situation = situationAt(request);
  if (ask.board) situation.board = ask.board;
  auto answer = answerAloud(ask.question, situation);
  if (!answer) return answer.error();
  return replyWith({.text = std::move(*answer)});
}

Spoken answerAbout(const protocol::Review& review, const protocol::Names& names, std::size_t step,
                   std::string_view question) {
  return answerAloud(question, situationAt(review, names, step));
}

}  // namespace tileturn::room

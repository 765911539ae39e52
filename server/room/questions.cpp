#include "server/room/questions.hpp"

#include <algorithm>
#include <fmt/format.h>

#include "common/base/text.hpp"
#include "common/base/whole_number.hpp"
#include "server/room/commands.hpp"
#include "server/room/review.hpp"

// Answers for someone who plays by ear. In a room they come from the Table alone, as a view does.
namespace tileturn::room {
namespace {

using Spoken = Result<std::string, Refusal>;

// All that can be asked about, in a room or at a step of a review.
struct Situation {
  std::optional<Board> board;
  std::string turn;
  std::string time;
  std::string last;
  std::string goal;
};

Refusal unclear(std::string message) {
  return {ErrorCode::badMessage, std::move(message)};
}

std::string lineOf(const Board& board, bool isRow, int number) {
  std::vector<std::string> tiles;
  for (int index = 0; index < board.size(); ++index) {
    const Tile tile =
        board.at(isRow ? (number - 1) * board.size() + index : index * board.size() + number - 1);
    tiles.push_back(tile == gapTile ? "gap" : std::to_string(tile));
  }
  return fmt::format("{} {}: {}.", isRow ? "Row" : "Column", number, fmt::join(tiles, ", "));
}

std::string placeOf(Square square, const Board& board) {
  return fmt::format("row {}, column {}", square / board.size() + 1, square % board.size() + 1);
}

Spoken whereIs(std::string_view what, const Board& board) {
  if (what == "gap" || what == "0")
    return fmt::format("The gap is at {}. {} can move into it.", placeOf(board.gap(), board),
                       listInWords(board.movableTiles(), "or"));
  const auto tile = readWholeNumber(what, 1, board.squares() - 1);
  if (!tile)
    return unclear(
        fmt::format("Ask where the gap is, or a tile from 1 to {}, as in: where 5", board.squares() - 1));
  const Square square = board.squareOf(*tile);
  if (board.isHome(square)) return fmt::format("{} is home, at {}.", *tile, placeOf(square, board));
  return fmt::format("{} is at {}. Its home is {}.", *tile, placeOf(square, board),
                     placeOf(*tile - 1, board));
}

Spoken aboutBoard(std::string_view subject, std::string_view what, const Board& board) {
  if (subject == "where") return whereIs(what, board);
  if (subject == "board") {
    std::vector<std::string> rows;
    for (int row = 1; row <= board.size(); ++row) rows.push_back(lineOf(board, true, row));
    return fmt::format("{}", fmt::join(rows, " "));
  }
  if (const auto number = readWholeNumber(what, 1, board.size()))
    return lineOf(board, subject == "row", *number);
  return unclear(fmt::format("Give a number from 1 to {}, as in: {} 2", board.size(), subject));
}

std::string aboutTurn(const Table& table, const MemberId& asker) {
  const Seat* mover = table.seating.mover();
  if (table.round.phase != Phase::playing) return say(wrongPhase(table.round).message);
  if (mover == nullptr) return "Nobody has a seat.";
  const auto left = table.movesLeft();
  return fmt::format("{} turn{}.", mover->player == asker ? "Your" : table.names.at(mover->player) + "'s",
                     left ? ", " + countOf(*left, "move") + " left" : "");
}

std::string aboutTime(const protocol::ClockReading& clock) {
  const auto time = clock.limit ? std::chrono::ceil<protocol::Seconds>(*clock.limit - clock.elapsed)
                                : std::chrono::floor<protocol::Seconds>(clock.elapsed);
  const char* halt =
      clock.elapsed.count() == 0 ? ", and the clock has not started" : ", and the clock is stopped";
  return fmt::format("{} {}{}.", durationInWords(time), clock.limit ? "left" : "so far",
                     clock.running ? "" : halt);
}

std::string aboutLastStep(const protocol::WalkThrough& walk) {
  if (walk.step == 0) return "The walk-through is at its start.";
  const Tile tile = walk.tiles.at(walk.step - 1);
  Board before = walk.board;
  before.slide(tile);
  return fmt::format("Step {} of {}: {} {}.", walk.step, walk.length(), tile,
                     spell(before.slide(tile).value()));
}

constexpr const char* noMoveYet = "No tile has moved yet.";

std::string aboutMove(const protocol::MoveEvent& event, const protocol::Names& names) {
  constexpr auto manners = spelled("", ", undoing a move", ", as a hint");  // In the order of MoveKind.
  return fmt::format(
      "{} slid {} {}{}.", names.at(event.player), event.move.tile, spell(event.move.direction),
      event.coach ? ", as the coach showed" : manners.at(static_cast<std::size_t>(event.kind)));
}

std::string aboutLastMove(const Table& table) {
  if (table.round.walk) return aboutLastStep(*table.round.walk);
  const auto& log = table.round.log;
  const auto last = std::find_if(log.rbegin(), log.rend(), [](const auto& event) {
    return std::holds_alternative<protocol::MoveEvent>(event);
  });
  return last == log.rend() ? noMoveYet : aboutMove(std::get<protocol::MoveEvent>(*last), table.names);
}

Situation situationAt(const Table& table, const MemberId& asker, Instant now) {
  const Round& round = table.round;
  return {.board = round.walk ? round.walk->board : round.board,
          .turn = aboutTurn(table, asker),
          .time = aboutTime(round.clock.read(now)),
          .last = aboutLastMove(table),
          .goal = round.coach ? say(round.coach->goal) + ' ' + say(round.coach->step)
                              : "The coach has named no goal."};
}

Situation situationAt(const protocol::Review& review, const protocol::Names& names, std::size_t step) {
  const auto& moves = review.round.moves;
  Board board = review.round.start;
  for (std::size_t index = 0; index < step; ++index) board.slide(moves.at(index).move.tile);
  const auto elapsed = std::chrono::floor<protocol::Seconds>(step == 0 ? Millis{} : moves[step - 1].elapsed);
  return {.board = board,
          .turn = step == moves.size() ? "The round ended here."
                                       : fmt::format("{} made the next move.", names.at(moves[step].player)),
          .time = durationInWords(elapsed) + " into the round.",
          .last = step == 0 ? noMoveYet
                            : fmt::format("{} {} of {}: {}", hasUncountedMoves(review) ? "Step" : "Move",
                                          step, moves.size(), aboutMove(moves[step - 1], names)),
          .goal = "The coach names goals only during play."};
}

Spoken answerAloud(std::string_view question, const Situation& situation) {
  const std::string lower = lowerCase(question);
  auto words = split(lower, " \t?");
  std::erase_if(words, [](std::string_view word) { return word.empty() || word == "is" || word == "the"; });
  const std::string_view subject = words.empty() || words.size() > 2 ? "" : words.front();
  const std::string_view what = words.size() == 2 ? words.back() : "";
  if (subject == "row" || subject == "column" || subject == "where" || (subject == "board" && what.empty())) {
    if (situation.board) return aboutBoard(subject, what, *situation.board);
    return Refusal{ErrorCode::wrongPhase, "The board is hidden until the round starts."};
  }
  if (subject == "turn" && what.empty()) return situation.turn;
  if (subject == "time" && what.empty()) return situation.time;
  if (subject == "last" && (what.empty() || what == "move")) return situation.last;
  if (subject == "goal" && what.empty()) return situation.goal;
  return unclear("You can ask: board, row 2, column 3, where 5, turn, time, last or goal.");
}

}  // namespace

Decision decide(const Request& request, const protocol::Ask& ask) {
  auto answer = answerAloud(ask.question, situationAt(request.room.table, request.actor.id, request.now));
  if (!answer) return answer.error();
  return replyWith({.text = std::move(*answer)});
}

Spoken answerAbout(const protocol::Review& review, const protocol::Names& names, std::size_t step,
                   std::string_view question) {
  return answerAloud(question, situationAt(review, names, step));
}

}  // namespace tileturn::room

#include "client/terminal/lines/line_mode.hpp"

#include "common/base/overloaded.hpp"
#include "common/base/text.hpp"

namespace tileturn::client {

void LineMode::advance() {
  if (session_.isTurnedAway() && !controls_.isEnding()) answerOffer();
  followReview();
  lines_.echoHalfTyped();
  for (; lines_.hasLine() && canTakeLine(); lines_.advance()) takeLine(lines_.line());
  if (lines_.isClosed() && !controls_.isEnding()) finishAfterInput();
}

// A script cannot slip, so only a person's turn is held back.
bool LineMode::holdsNews() {
  if (!typed_ || !session_.mirror()) return false;
  const Mirror& room = *session_.mirror();
  guard_.watch(room, false, session_.now());
  if (room.hasTurn() && guard_.holds(session_.now())) return true;
  const auto turn = room.hasTurn() ? std::optional(room.state().round) : std::nullopt;
  const bool isNew = std::exchange(roundOfTurn_, turn) != turn;
  if (isNew && turn && !room.playsAlone()) lines_.markBegunLines();
  return false;
}

void LineMode::tell(const Notice& notice) {
  const std::optional<Mirror>& room = session_.mirror();
  const Instant now = session_.now();
  announcer_.hideRealBoard(private_.isOpen());
  std::visit(Overloaded{
                 [&](Joined) { announcer_.sayArrival(*room, invitation_.to(room->code()), now); },
                 [&](Moved) { announcer_.sayNewTable(*room, now); },
                 [&](const Changed& change) { announcer_.sayChanges(*room, change.events, now); },
                 [&](const Answered& answer) {
                   if (const auto secret = secretIn(answer, *room, invitation_))
                     return announcer_.announce(*secret);
                   announcer_.sayChanges(*room, {}, now);  // The tables' walk-throughs move with no update.
                   announcer_.announce(Report{outcomeOf(answer, *room)});
                 },
                 [&](const Signalled& heard) { announcer_.announce(narrate(heard.signal, *room)); },
                 [&](TableFull) {
                   warn(say(session_.waitsForSeat() ? "terminal.lines.waiting" : "terminal.lines.full"));
                 },
                 [&](ConnectionLost) {
                   lostAt_ = now;
                   warn(say("connection.lost"));
                 },
                 [&](const Rejoined& rejoined) {
                   announcer_.announce(say("connection.back"));
                   if (!rejoined.moved) announcer_.sayChanges(*room, rejoined.missed, now);
                 },
                 [](const auto& /*warning*/) {},
             },
             notice);
}

void LineMode::tell(const protocol::ReviewAnswer& answer) {
  announcer_.announce(
      say("terminal.review.answer", {{"number", reviewRequest_.move.value_or(1)}, {"answer", answer.text}}));
}

void LineMode::tell(protocol::Review review, const Report& report) {
  announcer_.announce(report);
  if (reviewRequest_.move) {
    reviewedRound_ = review.round.round;
  } else if (!session_.mirror()->isWorkshop() && review.round.round == session_.mirror()->state().round) {
    announcer_.sayWaysOn(*session_.mirror());
  }
}

void LineMode::inform(const std::string& news, bool ofBoard) {
  announcer_.announce(news);
  announcer_.hideRealBoard(private_.isOpen());
  if (!ofBoard) return;
  if (private_.isOpen())
    return announcer_.showPrivate(privateReport(), *session_.mirror(), private_.copy() != nullptr);
  announcer_.sayRealBoard(*session_.mirror(), session_.now());
}

void LineMode::followReview() {
  if (!session_.mirror()) return;
  const std::optional<Board> board = boardOnShow(session_.mirror()->state());
  if (std::exchange(roomBoard_, board) != board) reviewedRound_.reset();
  awaitReview();
  if (!reviews_.progress() || session_.now() < nextProgressAt_) return;
  nextProgressAt_ = session_.now() + betweenProgressReports;
  announcer_.announce(describe(reviews_.progress()));
}

bool LineMode::canTakeLine() const {
  if (controls_.isEnding() || !session_.mirror()) return false;
  // Someone typing may go on during a long wait.
  const bool mayGoOn = typed_ && (reviews_.progress() || !session_.isOnline());
  if (reviews_.isWaiting() && !mayGoOn) return false;
  return controls_.isReady() || (typed_ && !session_.isOnline());
}

void LineMode::takeLine(const std::string& line) {
  if (line.size() > LineReader::longestLineBytes) {
    unfinished_.clear();
    return warn(say("typed.tooLong", {{"most", LineReader::longestLineBytes}}));
  }
  if (undoOwner() && answersUndo(line)) return;
  unfinished_ += line;
  if (!wantsAnotherRow(unfinished_)) return take(readRequest(std::exchange(unfinished_, {})));
  unfinished_ += '\n';
  if (typed_ && lines_.waiting() == 1) announcer_.announce(say("terminal.lines.nextRow"));
}

// Any line but a yes calls the undo off, and any but a no is then a command.
bool LineMode::answersUndo(const std::string& line) {
  const std::string answer = lowerCase(line);
  const bool isSure = answer == "y" || answer == "yes";
  answerUndo(isSure);
  return isSure || answer == "n" || answer == "no";
}

void LineMode::quit() {
  if (isSeatIrreplaceable(*session_.mirror())) announcer_.announce(say("terminal.exit.seatKept"));
  controls_.quit();
}

void LineMode::take(const Reading& reading) {
  if (!reading) return warn(reading.error());
  const Request request = meaningIn(*session_.mirror(), *reading);
  const bool isEarly = guard_.holds(session_.now()) || (lines_.hasLine() && lines_.isEarly());
  if (const auto question = questionIn(request); question && reviewedRound_)
    return reviews_.askAbout(*reviewedRound_, reviewRequest_.move.value_or(1) - 1, *question);
  reviewedRound_.reset();
  if (request.is<QuitRequest>()) return quit();
  if (request.is<BuildRequest>()) return warn(say("typed.build"));
  if (request.is<ReviewRequest>()) {
    nextProgressAt_ = session_.now() + protocol::Seconds(1);
    askForReview(std::get<ReviewRequest>(request.what), request.table);
  } else if (request.is<Topic>()) {
    const auto answer = report(request);
    answer ? announcer_.announce(*answer) : warn(answer.error());
  } else if (!isEarly || !divertFromTurn(request)) {
    carryOut(request);
    if (const auto owner = undoOwner()) announcer_.announce(say("terminal.lines.undo", {{"name", *owner}}));
  }
}

// Moves that were piped for a seat must not pass for having been played.
void LineMode::answerOffer() {
  if (!lines_.hasLine() && !lines_.isClosed()) return;
  if (session_.waitsForSeat() && lines_.hasLine() && lowerCase(lines_.line()) != "watch") {
    const bool quits = lowerCase(lines_.line()) == "quit";
    lines_.advance();
    return quits ? controls_.quit() : warn(say("terminal.lines.waiting"));
  }
  if (!lines_.hasLine() || lowerCase(lines_.line()) != "watch")
    return controls_.end(Exit::failure(say("terminal.exit.full")));
  lines_.advance();
  session_.watchInstead();
}

void LineMode::finishAfterInput() {
  if (!session_.mirror() || reviews_.isWaiting()) return;
  if (!lines_.hasLine() && !unfinished_.empty()) take(readRequest(std::exchange(unfinished_, {})));
  if (!lines_.hasLine() && session_.isSettled()) return controls_.end({});
  if (session_.isOnline() || session_.now() < lostAt_ + patienceAfterInput) return;
  controls_.end(Exit::failure(say("connection.neverBack")));
}

}  // namespace tileturn::client

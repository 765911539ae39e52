#include "client/terminal/plain_mode.hpp"

#include <fmt/core.h>

#include "client/terminal/line_parser.hpp"
#include "client/terminal/narration.hpp"
#include "client/terminal/review_words.hpp"
#include "common/base/overloaded.hpp"
#include "common/base/text.hpp"

namespace tileturn::client {

PlainMode::PlainMode(Session& session, Fetch fetch, std::string name, Invitation invitation,
                     const Streams& streams)
    : session_(session),
      controls_(session, std::move(name)),
      reviews_(session, std::move(fetch)),
      invitation_(std::move(invitation)),
      lines_(streams.input),
      typed_(streams.typed),
      announcer_(streams.output, streams.charset) {}

std::optional<Exit> PlainMode::update() {
  for (const Notice& notice : session_.takeNotices()) tell(notice);
  if (session_.isTurnedAway() && !controls_.isEnding()) answerOffer();
  followBoard();
  awaitReview();
  for (; lines_.hasLine() && canTakeLine(); lines_.advance()) takeLine(lines_.line());
  if (lines_.isClosed() && !controls_.isEnding()) finishAfterInput();
  return controls_.exit();
}

void PlainMode::tell(const Notice& notice) {
  const std::optional<Mirror>& room = session_.mirror();
  const Instant now = session_.now();
  std::visit(
      Overloaded{
          [&](Joined) { announcer_.sayArrival(*room, invitation_.to(room->code()), now); },
          [&](Moved) { announcer_.sayNewTable(*room, now); },
          [&](const Answered& answer) { tell(answer); },
          [&](TableFull) { announcer_.announce("The table is full. Type watch to watch instead, or quit."); },
          [&](const Changed& change) { announcer_.sayChanges(*room, change.events, now); },
          [&](const Refused& refused) { announcer_.announce(say(refused.refusal.message)); },
          [&](ConnectionLost) {
            lostAt_ = now;
            announcer_.announce("Connection lost. Reconnecting.");
          },
          [&](const Rejoined& rejoined) {
            announcer_.announce("Reconnected.");
            if (!rejoined.moved) announcer_.sayChanges(*room, rejoined.missed, now);
          },
          [&](const Unconfirmed& unconfirmed) { announcer_.announce(narrate(unconfirmed)); },
          [&](const TakenBack& takenBack) { announcer_.announce(narrate(takenBack)); },
          [&](const Failed& failed) { controls_.end(Exit::failure(failed.message)); },
      },
      notice);
}

bool PlainMode::canTakeLine() const {
  if (controls_.isEnding() || !session_.mirror()) return false;
  // Someone typing may go on during a long wait.
  const bool mayGoOn = typed_ && (reviews_.progress() || !session_.isOnline());
  if (reviews_.isWaiting() && !mayGoOn) return false;
  return controls_.isReady() || (typed_ && !session_.isOnline());
}

void PlainMode::takeLine(const std::string& line) {
  if (line.size() > LineReader::longestLineBytes) {
    unfinished_.clear();
    return announcer_.announce(
        fmt::format("That line is over {} bytes long, so it was not taken.", LineReader::longestLineBytes));
  }
  unfinished_ += line;
  if (!wantsAnotherRow(unfinished_)) return take(readRequest(std::exchange(unfinished_, {})));
  unfinished_ += '\n';
  if (typed_ && lines_.waiting() == 1) announcer_.announce("The next row?");
}

void PlainMode::take(const Result<Request, std::string>& request) {
  if (!request) return announcer_.announce(request.error());
  if (const auto question = questionIn(*request); question && reviewer_)
    return reviews_.askAbout(reviewer_->review().round.round, reviewer_->step(), *question);
  reviewer_.reset();
  const auto give = [&](const Order& order) {
    if (const auto objection = controls_.give(order)) announcer_.announce(*objection);
  };
  std::visit(
      Overloaded{
          give,
          [&](const Enquiry& enquiry) {
            const auto report = reportOn(enquiry, session_, invitation_);
            report ? announcer_.announce(*report) : announcer_.announce(report.error());
          },
          [&](Building) {
            announcer_.announce("build takes the tiles to slide from the target, as in: build 3x3 8 5 4");
          },
          [&](const Reviewing& reviewing) {
            if (session_.mirror()->isWorkshop()) return announcer_.announce("Each table has its own review.");
            reviewing_ = reviewing;
            nextProgressAt_ = session_.now() + protocol::Seconds(1);
            reviews_.ask(reviewing.round);
          },
          [&](Errand errand) { errand == Errand::quit ? controls_.quit() : give({protocol::Leave{}}); },
      },
      *request);
}

void PlainMode::tell(const Answered& answer) {
  const Mirror& room = *session_.mirror();
  if (const auto secret = secretIn(answer, room, invitation_)) return announcer_.announce(*secret);
  announcer_.sayChanges(room, {}, session_.now());  // The tables' walk-throughs move with no update.
  announcer_.announce(Report{outcomeOf(answer, room)});
}

void PlainMode::awaitReview() {
  if (const auto outcome = reviews_.poll()) {
    if (!*outcome) return announcer_.announce(outcome->error());
    std::visit([&](const auto& fetched) { tell(fetched); }, **outcome);
  } else if (reviews_.progress() && session_.now() >= nextProgressAt_) {
    nextProgressAt_ = session_.now() + betweenProgressReports;
    announcer_.announce(describe(reviews_.progress()));
  }
}

void PlainMode::tell(const protocol::Review& review) {
  const auto report = reportOn(reviewing_, review, invitation_);
  if (!report) return announcer_.announce(report.error());
  announcer_.announce(*report);
  if (reviewing_.move) reviewer_.emplace(review, *reviewing_.move - 1);
}

void PlainMode::tell(const protocol::ReviewAnswer& answer) {
  announcer_.announce(
      Report{{fmt::format("Before move {}: {}", reviewing_.move.value_or(1), say(answer.text))}});
}

void PlainMode::followBoard() {
  if (!session_.mirror()) return;
  const std::optional<Board> board = boardOnShow(session_.mirror()->state());
  if (std::exchange(roomBoard_, board) != board) reviewer_.reset();
}

// Moves that were piped for a seat must not pass for having been played.
void PlainMode::answerOffer() {
  if (!lines_.hasLine() && !lines_.isClosed()) return;
  if (!lines_.hasLine() || lowerCase(lines_.line()) != spell(Errand::watch)) {
    return controls_.end(Exit::failure("The table is full. Add --watch to watch instead."));
  }
  lines_.advance();
  session_.watchInstead();
}

void PlainMode::finishAfterInput() {
  if (!session_.mirror() || reviews_.isWaiting()) return;
  if (!lines_.hasLine() && !unfinished_.empty()) take(readRequest(std::exchange(unfinished_, {})));
  if (!lines_.hasLine() && session_.isSettled()) return controls_.end({});
  if (session_.isOnline() || session_.now() < lostAt_ + patienceAfterInput) return;
  controls_.end(Exit::failure("The server did not come back, and some input is unanswered."));
}

}  // namespace tileturn::client

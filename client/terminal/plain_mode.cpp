#include "client/terminal/plain_mode.hpp"

#include "client/terminal/line_parser.hpp"
#include "client/terminal/narration.hpp"
#include "common/base/overloaded.hpp"
#include "common/base/text.hpp"

namespace tileturn::client {

PlainMode::PlainMode(Session& session, std::string name, Invitation invitation, const Streams& streams)
    : session_(session),
      controls_(session, std::move(name)),
      invitation_(std::move(invitation)),
      lines_(streams.input),
      typed_(streams.typed),
      announcer_(streams.output, streams.charset) {}

std::optional<Exit> PlainMode::update() {
  for (const Notice& notice : session_.takeNotices()) tell(notice);
  if (session_.isTurnedAway() && !controls_.isEnding()) answerOffer();
  for (; lines_.hasLine() && canTakeLine(); lines_.advance()) take(readRequest(lines_.line()));
  if (lines_.isClosed() && !controls_.isEnding()) finishAfterInput();
  return controls_.exit();
}

void PlainMode::tell(const Notice& notice) {
  const std::optional<Mirror>& room = session_.mirror();
  const Instant now = session_.now();
  std::visit(
      Overloaded{
          [&](Joined) { announcer_.sayArrival(*room, invitation_, now); },
          [&](TableFull) { announcer_.say("The table is full. Type watch to watch instead, or quit."); },
          [&](const Changed& change) { announcer_.sayChanges(*room, change.events, now); },
          [&](const Refused& refused) { announcer_.say(refused.refusal.message); },
          [&](ConnectionLost) {
            lostAt_ = now;
            announcer_.say("Connection lost. Reconnecting.");
          },
          [&](const Rejoined& rejoined) {
            announcer_.say("Reconnected.");
            announcer_.sayChanges(*room, rejoined.missed, now);
          },
          [&](const Unconfirmed& unconfirmed) { announcer_.say(narrate(unconfirmed)); },
          [&](const Failed& failed) { controls_.end(Exit::failure(failed.message)); },
      },
      notice);
}

bool PlainMode::canTakeLine() const {
  if (controls_.isEnding() || !session_.mirror()) return false;
  return controls_.isReady() || (typed_ && !session_.isOnline());
}

void PlainMode::take(const Result<Request, std::string>& request) {
  if (!request) return announcer_.say(request.error());
  if (const Errand* errand = std::get_if<Errand>(&*request)) return run(*errand);
  if (const auto objection = controls_.give(std::get<Order>(*request))) announcer_.say(*objection);
}

void PlainMode::run(Errand errand) {
  const Mirror& room = *session_.mirror();
  switch (errand) {
    case Errand::board: return announcer_.sayBoard(room.state());
    case Errand::status: return announcer_.sayStatus(room, session_.now());
    case Errand::invite: return announcer_.say(describe(invitation_));
    case Errand::watch: return take(Request(Order(protocol::Leave{})));
    case Errand::quit: return controls_.quit();
    case Errand::help:
      for (const std::string& line : commandHelp(mayResume(room) || mayBeginRounds(room)))
        announcer_.say(line);
  }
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
  if (!session_.mirror()) return;
  if (!lines_.hasLine() && session_.isSettled()) return controls_.end({});
  if (session_.isOnline() || session_.now() < lostAt_ + patienceAfterInput) return;
  controls_.end(Exit::failure("The server did not come back, and some input is unanswered."));
}

}  // namespace tileturn::client

#include "client/terminal/mode.hpp"

#include <ctime>

#include "client/core/outbox.hpp"
#include "common/base/overloaded.hpp"

namespace tileturn::client {

std::optional<Exit> Mode::update() {
  const std::string news = keepUp();
  for (const Notice& notice : holdsNews() ? std::vector<Notice>() : session_.takeNotices()) {
    std::visit(
        Overloaded{
            [&](const Refused& refused) { warn(say(refused.refusal.message)); },
            [&](const Unconfirmed& lost) { warn(say("connection.answerLost", {{"command", lost.command}})); },
            [&](const TakenBack& taken) {
              warn(say("connection.takenBack", {{"moves", taken.moves}, {"reason", taken.reason}}));
            },
            [&](const Failed& failed) { controls_.end(Exit::failure(failed.message)); },
            [&](const Signalled& signalled) { hear(signalled); },
            [&](const Voted& voted) { inform(say("terminal.vote.counted", {{"tile", voted.tile}}), false); },
            [&](const Changed& change) {
              keepTime(change.events);
              tell(notice);
            },
            [&](const Rejoined& rejoined) {
              keepTime(rejoined.missed);
              tell(notice);
            },
            [&](const auto& /*other*/) { tell(notice); },
        },
        notice);
  }
  if (!news.empty()) inform(news, private_.isOpen());
  advance();
  return controls_.exit();
}

std::string Mode::keepUp() {
  const std::optional<Mirror>& room = session_.mirror();
  if (!room) return "";
  const bool hadTurn = std::exchange(hadTurn_, room->hasTurn());
  if (preferences_.bell && !hadTurn && hadTurn_ && !room->playsAlone()) ring();
  return private_.keepUpWith(*room);
}

void Mode::hear(const Signalled& signalled) {
  const Mirror& room = session_.mirror().value();
  const protocol::Signal& signal = signalled.signal;
  const bool isOwn = signal.from == room.you();
  if (preferences_.muted && !isOwn) return;
  const bool isNudge =
      signal.reaction == protocol::Reaction::wait || signal.reaction == protocol::Reaction::help;
  if (preferences_.bell && isNudge && !isOwn && room.hasTurn()) ring();
  tell(signalled);
}

void Mode::keepTime(const protocol::Events& events) {
  if (std::ranges::count(events, protocol::Event(protocol::EndedEvent{protocol::Outcome::solved})) == 0)
    return;
  if (const auto time = soloTimeIn(session_.mirror().value(), std::time(nullptr))) times_.add(*time);
}

void Mode::carryOut(const Request& request) {
  if (const auto* wanted = std::get_if<PreferenceRequest>(&request.what)) return prefer(*wanted);
  if (request.is<ClearTimesRequest>())
    return times_.clear() ? inform(say("terminal.times.cleared"), false) : warn(say("terminal.times.stuck"));
  const std::optional<Mirror>& room = session_.mirror();
  if (!room) return send(request);
  if (request.is<PeopleRequest>())
    return room->isHost() ? reviews_.askForPeople() : warn(say("typed.peopleNeedsHost"));
  const auto effect = private_.take(request, *room);
  if (!effect) return warn(effect.error());
  if (!effect->news.empty() || effect->changesBoard) inform(effect->news, effect->changesBoard);
  if (!effect->forServer) return;

  const auto* undo = effect->forServer->action<protocol::Undo>();
  const std::optional<protocol::Turn>& turn = room->state().turn;
  const bool wouldBeTaken =
      undo != nullptr && room->can<protocol::Undo>() && (undo->helper || room->hasTurn());
  if (!wouldBeTaken || !turn || !turn->undoes || !isAttended()) return send(*effect->forServer);
  doubt_ = {request, room->state().version, room->nameOf(*turn->undoes)};
}

bool Mode::divertFromTurn(const Request& request) {
  using namespace protocol;
  const std::optional<Mirror>& room = session_.mirror();
  if (!room || !room->hasTurn()) return false;
  const auto* slide = request.action<Slide>();
  if (slide != nullptr && !slide->helper && !private_.isOpen()) {
    const Board& board = room->state().board.value();
    const auto tile = tileMeantBy(*slide, board);
    tile ? inform(say("terminal.turn.guarded", {{"tile", *tile}}), false) : warn(tile.error());
    if (tile) carryOut(Request{Suggest{board.lineTo(*tile).empty() ? Tiles{*tile} : board.lineTo(*tile)}});
    return true;
  }
  const auto* action = std::get_if<Action>(&request.what);
  const bool isMove = action != nullptr && moveIn(*action) != nullptr;
  const bool spends = request.is<FollowRequest>() || (isMove && !private_.isOpen());
  if (spends) warn(say("terminal.turn.notSpent"));
  return spends;
}

Reported Mode::report(const Request& request) const {
  if (private_.isOpen() && questionIn(request)) return privateReport();
  return reportOn(request, session_, invitation_, times_);
}

Report Mode::privateReport() const {
  const Mirror& room = session_.mirror().value();
  return {.sentences = {private_.caption(room)},
          .board = private_.board(room),
          .boardLabel = say(private_.pastStep() ? "terminal.past.label" : "terminal.copy.label")};
}

std::optional<std::string> Mode::undoOwner() const {
  return doubt_ ? std::optional(doubt_->owner) : std::nullopt;
}

void Mode::answerUndo(bool isSure) {
  const Doubt doubt = std::exchange(doubt_, std::nullopt).value();
  if (!isSure) return inform(say("terminal.event.notUndone"), false);
  if (doubt.version != session_.mirror()->state().version) return warn(say("refusal.move.stale"));
  send(doubt.undo);
}

void Mode::prefer(const PreferenceRequest& request) {
  if (request.which == &Preferences::rowColours && !showsColour()) return warn(say("typed.noColour"));
  bool& preference = preferences_.*request.which;
  preference = request.on.value_or(!preference);
  const Argument on{"on", preference};
  inform(request.which == &Preferences::bell    ? say("terminal.prefer.bell", {on})
         : request.which == &Preferences::muted ? say("terminal.prefer.muted", {on})
                                                : say("terminal.prefer.colours", {on}),
         false);
}

void Mode::send(const Request& request) {
  if (auto objection = controls_.send(request)) warn(std::move(*objection));
}

void Mode::askForReview(const ReviewRequest& request, std::optional<int> table) {
  const std::optional<Mirror>& room = session_.mirror();
  if (!room) return warn(say("typed.notJoined"));
  if (auto objection = objectionToTable(table, *room)) return warn(std::move(*objection));
  const WatchedTable* found = room->workshop().find(table);
  const auto code = found != nullptr && found->care ? std::optional(found->care->code) : std::nullopt;
  if (room->isWorkshop() && !code) return warn(say("typed.reviewAtTable", {{"host", room->isHost()}}));
  reviewRequest_ = request;
  reviews_.ask(request.round, code);
}

void Mode::awaitReview() {
  auto outcome = reviews_.poll();
  if (!outcome) return;
  if (!*outcome) return warn(outcome->error());
  if (const auto* people = std::get_if<protocol::PeopleResults>(&**outcome))
    return show(peopleReport(*people));
  auto* review = std::get_if<protocol::Review>(&**outcome);
  if (review == nullptr) return tell(std::get<protocol::ReviewAnswer>(**outcome));
  const auto report = reportOn(reviewRequest_, *review, invitation_);
  report ? tell(std::move(*review), *report) : warn(report.error());
}

}  // namespace tileturn::client

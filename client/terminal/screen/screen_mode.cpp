#include "client/terminal/screen/screen_mode.hpp"

#include "client/terminal/screen/drawing/parts.hpp"
#include "common/base/overloaded.hpp"
#include "protocol/limits.hpp"

namespace tileturn::client {

void ScreenMode::readInput() {
  if (screen_->isGone()) controls_.end(Exit::failure(say("terminal.exit.closed")));
}

void ScreenMode::advance() {
  watchTurn();
  // Read here rather than in readInput, because ncurses reports a resize as a key that stdin knows nothing
  // of.
  while (const auto input = screen_->nextInput()) press(*input);
  if (builder_) builder_->expire(session_.now());
  take(keyboard_.expire(session_.now()));
  sendTypedAhead();
  awaitReview();
  playPlanOn();
  wasPrivate_ = private_.isOpen();
  draw();
}

void ScreenMode::watchTurn() {
  if (!session_.mirror()) return;
  guard_.watch(*session_.mirror(), keyboard_.isTyping(), session_.now());
  // Keys meant for a private board may still be coming when the room closes it.
  if (wasPrivate_ && !private_.isOpen()) guard_.hold(session_.now());
}

void ScreenMode::playPlanOn() {
  const Copy* copy = private_.copy();
  if (copy == nullptr || copy->step() == copy->lastStep()) nextPlanStepAt_.reset();
  if (copy == nullptr || !nextPlanStepAt_ || session_.now() < *nextPlanStepAt_) return;
  private_.showStep(copy->step() + 1);
  nextPlanStepAt_ = session_.now() + planStepTime;
}

Shortcuts ScreenMode::shortcuts() const {
  if (reviewer_) return shortcutsInReview(*reviewer_, session_.mirror().value());
  if (builder_) return shortcutsInBuilder(!builder_->slides().empty());
  const std::optional<Mirror>& room = session_.mirror();
  if (private_.isOpen()) return private_.pastStep() ? shortcutsLookingBack(*room) : shortcutsOnCopy(*room);
  return room ? shortcutsIn(*room) : shortcutsAtDoor(session_.isTurnedAway());
}

void ScreenMode::press(const Input& input) {
  if (!keyboard_.field().isOpen()) remark_ = {};
  if (undoOwner()) return answerUndo(inLowerCase(input) == Input('y'));
  if (sheet_) return pressOnSheet(input);
  if (reviews_.isWaiting() && input == Input(escapeKey)) return reviews_.cancel();
  if (reviewer_) return pressInReview(*reviewer_, input);
  if (builder_) return pressInBuilder(*builder_, input);
  const std::optional<Mirror>& room = session_.mirror();
  if (input == Input(escapeKey) && !private_.isOpen() && !keyboard_.field().isOpen()) coachHidden_ = true;
  const bool isVertical = input == Input(Direction::up) || input == Input(Direction::down);
  if (isVertical && room && showsTables(*room) && !room->isSteering() && !keyboard_.field().isOpen()) {
    tablesPage_ += input == Input(Direction::up) ? -1 : 1;
    return;
  }
  const std::optional<Mirror> ahead = session_.foreseen();
  take(keyboard_.press(input, ahead ? ahead : room, shortcuts(), session_.now(),
                       typedAhead_.empty() && session_.isSettled() && !private_.isOpen(), private_.copy()));
  sendTypedAhead();
}

// The key that closes a sheet does nothing more, except the one for typing a command just read there.
void ScreenMode::pressOnSheet(const Input& input) {
  if (const auto* direction = std::get_if<Direction>(&input)) {
    sheetPage_ += *direction == Direction::right || *direction == Direction::down ? 1 : -1;
    return;
  }
  sheet_.reset();
  if (input == Input(':')) press(input);
}

void ScreenMode::pressInBuilder(Builder& builder, const Input& input) {
  const Builder::Verdict verdict = builder.press(input, session_.now());
  if (verdict == Builder::Verdict::goOn) return;
  if (verdict == Builder::Verdict::use) {
    if (!session_.isOnline()) return warn(say("connection.puzzleKept"));
    take(builder.request());
  }
  builder_.reset();
}

void ScreenMode::pressInReview(Reviewer& reviewer, const Input& input) {
  const Shortcuts keys = shortcuts();
  const auto key = std::ranges::find(keys, inLowerCase(input), &Shortcut::key);
  const bool isCommand = input == Input(':') || (key != keys.end() && !key->command.empty());
  if (keyboard_.field().isOpen() || keyboard_.isAsking() || isCommand) return typeInReview(reviewer, input);
  reviews_.cancel();  // An answer on its way is about the position being left.
  const Reviewer::Verdict verdict = reviewer.press(input);
  if (verdict == Reviewer::Verdict::showSummary)
    openSheet(*reportOn({.analysis = reviewer.isAnalysing()}, reviewer.review(), invitation_));
  if (verdict == Reviewer::Verdict::close) reviewer_.reset();
}

void ScreenMode::typeInReview(const Reviewer& reviewer, const Input& input) {
  const auto request = keyboard_.press(input, session_.mirror(), shortcuts(), session_.now());
  if (!request) return;
  if (const auto question = questionIn(*request))
    return reviews_.askAbout(reviewer.review().round.round, reviewer.step(), *question);
  // What these do is seen on the room's board.
  if (request->isForServer() || request->is<BuildRequest>() || request->is<CopyRequest>()) {
    reviews_.cancel();
    reviewer_.reset();
  }
  take(request);
}

void ScreenMode::take(std::optional<Request> request) {
  if (!request || quitting_) return;
  if (session_.mirror()) request = meaningIn(*session_.mirror(), *request);
  if (request->is<Topic>()) return openSheet(*request);
  if (request->is<BuildRequest>())
    return beginBuilding(std::get<BuildRequest>(request->what), request->table);
  if (request->is<ReviewRequest>())
    return askForReview(std::get<ReviewRequest>(request->what), request->table);
  if (request->is<WatchRequest>() && !session_.mirror()) return session_.watchInstead();
  quitting_ = request->is<QuitRequest>();
  if (quitting_) return;
  if (typedAhead_.size() == mostTypedAhead) return warn(say("connection.tooMuch"));
  typedAhead_.push_back({*request, guard_.holds(session_.now())});
}

void ScreenMode::beginBuilding(const BuildRequest& build, std::optional<int> table) {
  const std::optional<Mirror>& room = session_.mirror();
  if (!room || !room->can<protocol::NewPuzzle>()) return warn(say("terminal.build.onlyHost"));
  if (auto objection = objectionToTable(table, *room)) return warn(std::move(*objection));
  builder_.emplace(build.size.value_or(room->sizeAt(table)), table);
}

void ScreenMode::tell(protocol::Review review, const Report& report) {
  remark_ = {};  // Of a key pressed during the wait.
  if (reviewRequest_.allMoves) return openSheet(report);
  reviewer_.emplace(std::move(review), reviewRequest_.move.value_or(1) - 1, reviewRequest_.analysis);
}

// A player's keys must be for the board again once play begins.
void ScreenMode::tell(const Changed& change) {
  const Mirror& room = session_.mirror().value();
  const protocol::Settings& settings = room.state().settings;
  Sentences news = voiceNews(std::exchange(knownSettings_, settings).value_or(settings), settings);
  for (const protocol::Event& event : change.events) {
    if (!std::holds_alternative<protocol::SuggestedEvent>(event)) isRemarkOvertaken_ = true;
    const auto* move = std::get_if<protocol::MoveEvent>(&event);
    const auto* plan = std::get_if<protocol::SuggestedEvent>(&event);
    const auto* deed = std::get_if<protocol::PlayerEvent>(&event);
    if ((move != nullptr && move->coach) ||
        (deed != nullptr && deed->type == protocol::PlayerEvent::Type::coached))
      coachHidden_ = false;
    // Word that it was cut short says more.
    const bool isOwnPlan =
        plan != nullptr && plan->suggestion.player == room.you() && private_.isOpen() &&
        remark_.text != say("terminal.copy.cut", {{"most", protocol::limits::movesInPlan}});
    if (isOwnPlan || (move != nullptr && move->undoes)) news = {narrate(event, room)};
  }
  if (!news.empty()) remark(joined(news), Style::accent);

  const auto beginsPlay = [](const protocol::Event& event) {
    return event == protocol::Event(protocol::PhaseEvent{protocol::PhaseEvent::Type::started}) ||
           std::holds_alternative<protocol::ExtendedEvent>(event);
  };
  if (!room.isSeated() || std::ranges::none_of(change.events, beginsPlay)) return;
  reviews_.cancel();
  reviewer_.reset();
}

void ScreenMode::tell(const Notice& notice) {
  std::visit(
      Overloaded{
          [&](const Answered& answer) { tell(answer); },
          [&](const Changed& change) { tell(change); },
          [&](const Signalled& signalled) { tell(signalled); },
          [&](Joined) { knownSettings_ = session_.mirror()->state().settings; },
          [&](Moved) {
            typedAhead_.clear();
            remark(say("terminal.event.youMoved", {{"table", session_.mirror()->tableNumber().value_or(0)}}),
                   Style::accent);
          },
          [&](const Rejoined&) {
            warn(std::exchange(typedOffline_, false) ? say("connection.backUnsent") : "");
          },
          [](const auto& /*shownByTheMirror*/) {},
      },
      notice);
}

void ScreenMode::tell(const Answered& answer) {
  if (auto secret = secretIn(answer, *session_.mirror(), invitation_)) return openSheet(std::move(*secret));
  const bool complete = !answer.reply.unapplied || answer.reply.unapplied->empty();
  remarkInFull(outcomeOf(answer, *session_.mirror()), complete ? Style::plain : Style::warning);
}

void ScreenMode::tell(const Signalled& signalled) {
  std::erase_if(signals_, [&](const ShownSignal& one) { return one.signal.from == signalled.signal.from; });
  signals_.insert(signals_.begin(), {signalled.signal, session_.now() + signalTime});
}

void ScreenMode::inform(const std::string& news, bool ofBoard) {
  if (ofBoard) nextPlanStepAt_.reset();
  if (!news.empty()) remark(news, Style::strong);
}

void ScreenMode::carryOutTyped(const Typed& typed) {
  if (typed.outOfTurn && divertFromTurn(typed.request)) return;
  if (typed.request.action<protocol::Coach>() != nullptr) coachHidden_ = false;
  carryOut(typed.request);
  const auto* wanted = std::get_if<CopyRequest>(&typed.request.what);
  const Copy* copy = private_.copy();
  if (wanted == nullptr || wanted->deed != CopyRequest::Deed::watch || copy == nullptr || !copy->author())
    return;
  private_.showStep(0);
  nextPlanStepAt_ = session_.now() + planStepTime;
}

// While offline they are taken too, to be refused: the board may be another by the time we are back.
void ScreenMode::sendTypedAhead() {
  while (!typedAhead_.empty() &&
         (controls_.isReadyFor(typedAhead_.front().request) || !session_.isOnline())) {
    const bool wasPrivate = private_.isOpen();
    carryOutTyped(typedAhead_.front());
    typedAhead_.pop_front();
    sentAt_ = session_.now();
    typedOffline_ = session_.mirror() && !session_.isOnline() && !wasPrivate && !private_.isOpen();
    // What was typed before the question was asked is no answer to it.
    if (undoOwner()) typedAhead_.clear();
  }
  if (quitting_ && typedAhead_.empty() && !controls_.isEnding()) controls_.quit();
}

void ScreenMode::remark(std::string text, Style style) {
  remark_ = {std::move(text), style};
  remarkedAt_ = session_.now();
  isRemarkOvertaken_ = false;
}

// A report cut short could leave out the very table that needs the host.
void ScreenMode::remarkInFull(const std::vector<std::string>& sentences, Style style) {
  std::string text = joined(sentences);
  if (!fitsMessageRows(text, screen_->extent())) return openSheet(Report{sentences});
  remark(std::move(text), style);
}

void ScreenMode::openSheet(std::variant<Request, Report> source) {
  sheet_ = std::move(source);
  sheetPage_ = 0;
}

std::optional<Report> ScreenMode::sheet() {
  if (!sheet_) return std::nullopt;
  if (const Report* fixed = std::get_if<Report>(&*sheet_)) return *fixed;
  auto fresh = report(std::get<Request>(*sheet_));
  if (fresh) return std::move(*fresh);
  warn(fresh.error());
  sheet_.reset();
  return std::nullopt;
}

std::string ScreenMode::prompt() const {
  if (const auto owner = undoOwner()) return say("terminal.ask.undo", {{"name", *owner}});
  return builder_ ? builder_->prompt() : keyboard_.prompt();
}

void ScreenMode::draw() {
  const std::optional<Mirror>& room = session_.mirror();
  std::optional<Report> report = sheet();
  if (session_.now() >= remarkedAt_ + (isRemarkOvertaken_ ? glanceTime : remarkTime)) remark_ = {};
  std::erase_if(signals_, [&](const ShownSignal& one) { return session_.now() >= one.until; });
  const bool builderComplains = builder_ && !builder_->complaint().empty();
  const std::optional<Mirror> ahead = session_.foreseen();
  const Remark waiting{joined({describe(reviews_.progress()), say("terminal.review.escape")}), Style::plain};
  const Scene scene{.room = ahead ? ahead : room,
                    .invitation = room ? invitation_.to(room->code()) : invitation_,
                    .shortcuts = shortcuts(),
                    .now = session_.now(),
                    .online = session_.isOnline(),
                    .turnedAway = session_.isTurnedAway(),
                    .waitsForSeat = session_.waitsForSeat(),
                    .keptWaiting = !session_.isSettled() && session_.now() > sentAt_ + noticeableWait,
                    .prompt = prompt(),
                    .remark = builderComplains       ? Remark{builder_->complaint()}
                              : reviews_.isWaiting() ? waiting
                                                     : remark_,
                    .field = keyboard_.field().isOpen() ? &keyboard_.field() : nullptr,
                    .builder = builder_ ? &*builder_ : nullptr,
                    .reviewer = reviewer_ ? &*reviewer_ : nullptr,
                    .sheet = std::move(report),
                    .sheetPage = sheetPage_,
                    .tablesPage = tablesPage_,
                    .privateBoard = private_.isOpen() && !builder_ && !reviewer_ ? &private_ : nullptr,
                    .signals = signals_,
                    .turnIsComing = room && room->hasTurn() && guard_.holds(session_.now()),
                    .rowColours = preferences_.rowColours && showsColour(),
                    .coachHidden = coachHidden_};
  screen_->show(layOut(scene, screen_->extent(), localeCharset()));
}

}  // namespace tileturn::client

#include "client/terminal/screen/screen_mode.hpp"

#include "client/terminal/screen/drawing/parts.hpp"
#include "common/base/overloaded.hpp"

namespace tileturn::client {

void ScreenMode::readInput() {
  if (screen_->isGone()) controls_.end(Exit::failure(say("terminal.exit.closed")));
}

void ScreenMode::advance() {
  // Read here rather than in readInput, because ncurses reports a resize as a key that stdin knows nothing
  // of.
  while (const auto input = screen_->nextInput()) press(*input);
  if (builder_) builder_->expire(session_.now());
  take(keyboard_.expire(session_.now()));
  sendTypedAhead();
  awaitReview();
  draw();
}

Shortcuts ScreenMode::shortcuts() const {
  if (reviewer_) return shortcutsInReview(reviewer_->review());
  if (builder_) return shortcutsInBuilder(!builder_->slides().empty());
  const std::optional<Mirror>& room = session_.mirror();
  return room ? shortcutsIn(*room) : shortcutsAtDoor(session_.isTurnedAway());
}

void ScreenMode::press(const Input& input) {
  if (!keyboard_.field().isOpen()) remark_ = {};
  if (sheet_) return pressOnSheet(input);
  if (reviews_.isWaiting() && input == Input(escapeKey)) return reviews_.cancel();
  if (reviewer_) return pressInReview(*reviewer_, input);
  if (builder_) return pressInBuilder(*builder_, input);
  const std::optional<Mirror>& room = session_.mirror();
  const bool isVertical = input == Input(Direction::up) || input == Input(Direction::down);
  if (isVertical && room && showsTables(*room) && !keyboard_.field().isOpen()) {
    tablesPage_ += input == Input(Direction::up) ? -1 : 1;
    return;
  }
  const std::optional<Mirror> ahead = session_.foreseen();
  take(keyboard_.press(input, ahead ? ahead : room, shortcuts(), session_.now(),
                       typedAhead_.empty() && session_.isSettled()));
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
  if (keyboard_.field().isOpen() || input == Input(':')) return typeInReview(reviewer, input);
  reviews_.cancel();  // An answer on its way is about the position being left.
  const Reviewer::Verdict verdict = reviewer.press(input);
  if (verdict == Reviewer::Verdict::showSummary) openSheet(*reportOn({}, reviewer.review(), invitation_));
  if (verdict == Reviewer::Verdict::close) reviewer_.reset();
}

void ScreenMode::typeInReview(const Reviewer& reviewer, const Input& input) {
  const auto request = keyboard_.press(input, session_.mirror(), shortcuts(), session_.now());
  if (!request) return;
  if (const auto question = questionIn(*request))
    return reviews_.askAbout(reviewer.review().round.round, reviewer.step(), *question);
  // What these do is seen on the room's board.
  if (request->isForServer() || request->is<BuildRequest>()) {
    reviews_.cancel();
    reviewer_.reset();
  }
  take(request);
}

void ScreenMode::take(const std::optional<Request>& request) {
  if (!request || quitting_) return;
  if (request->is<Topic>()) return openSheet(*request);
  if (request->is<BuildRequest>())
    return beginBuilding(std::get<BuildRequest>(request->what), request->table);
  if (request->is<ReviewRequest>()) return askForReview(std::get<ReviewRequest>(request->what));
  if (request->is<WatchRequest>() && !session_.mirror()) return session_.watchInstead();
  quitting_ = request->is<QuitRequest>();
  if (quitting_) return;
  if (typedAhead_.size() == mostTypedAhead) return warn(say("connection.tooMuch"));
  typedAhead_.push_back(*request);
}

void ScreenMode::beginBuilding(const BuildRequest& build, std::optional<int> table) {
  const std::optional<Mirror>& room = session_.mirror();
  if (!room || !room->can<protocol::NewPuzzle>()) return warn(say("terminal.build.onlyHost"));
  if (auto objection = objectionToTable(table, *room)) return warn(std::move(*objection));
  builder_.emplace(build.size.value_or(room->sizeAt(table)), table);
}

void ScreenMode::tell(protocol::Review review, const Report& report) {
  if (reviewRequest_.allMoves) return openSheet(report);
  reviewer_.emplace(std::move(review), reviewRequest_.move.value_or(1) - 1);
}

// A player's keys must be for the board again once play begins.
void ScreenMode::tell(const Changed& change) {
  const auto beginsPlay = [](const protocol::Event& event) {
    return event == protocol::Event(protocol::PhaseEvent{protocol::PhaseEvent::Type::started}) ||
           std::holds_alternative<protocol::ExtendedEvent>(event);
  };
  if (!session_.mirror()->isSeated() || std::ranges::none_of(change.events, beginsPlay)) return;
  reviews_.cancel();
  reviewer_.reset();
}

void ScreenMode::tell(const Notice& notice) {
  std::visit(
      Overloaded{
          [&](const Answered& answer) { tell(answer); },
          [&](const Changed& change) { tell(change); },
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

// While offline they are taken too, to be refused: the board may be another by the time we are back.
void ScreenMode::sendTypedAhead() {
  for (; !typedAhead_.empty() && (controls_.isReadyFor(typedAhead_.front()) || !session_.isOnline());
       typedAhead_.pop_front()) {
    if (auto objection = controls_.send(typedAhead_.front())) warn(std::move(*objection));
    sentAt_ = session_.now();
    typedOffline_ = session_.mirror() && !session_.isOnline();
  }
  if (quitting_ && typedAhead_.empty() && !controls_.isEnding()) controls_.quit();
}

void ScreenMode::remark(std::string text, Style style) {
  remark_ = {std::move(text), style};
  remarkedAt_ = session_.now();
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
  if (const Report* report = std::get_if<Report>(&*sheet_)) return *report;
  auto report = reportOn(std::get<Request>(*sheet_), session_, invitation_);
  if (report) return std::move(*report);
  warn(report.error());
  sheet_.reset();
  return std::nullopt;
}

void ScreenMode::draw() {
  const std::optional<Mirror>& room = session_.mirror();
  std::optional<Report> report = sheet();
  if (session_.now() >= remarkedAt_ + remarkTime) remark_ = {};
  const bool builderComplains = builder_ && !builder_->complaint().empty();
  const std::optional<Mirror> ahead = session_.foreseen();
  const Remark waiting{joined({describe(reviews_.progress()), say("terminal.review.escape")}), Style::plain};
  const Scene scene{.room = ahead ? ahead : room,
                    .invitation = room ? invitation_.to(room->code()) : invitation_,
                    .shortcuts = shortcuts(),
                    .now = session_.now(),
                    .online = session_.isOnline(),
                    .turnedAway = session_.isTurnedAway(),
                    .keptWaiting = !session_.isSettled() && session_.now() > sentAt_ + noticeableWait,
                    .prompt = builder_ ? builder_->prompt() : keyboard_.prompt(),
                    .remark = builderComplains       ? Remark{builder_->complaint()}
                              : reviews_.isWaiting() ? waiting
                                                     : remark_,
                    .field = keyboard_.field().isOpen() ? &keyboard_.field() : nullptr,
                    .builder = builder_ ? &*builder_ : nullptr,
                    .reviewer = reviewer_ ? &*reviewer_ : nullptr,
                    .sheet = std::move(report),
                    .sheetPage = sheetPage_,
                    .tablesPage = tablesPage_};
  screen_->show(layOut(scene, screen_->extent(), localeCharset()));
}

}  // namespace tileturn::client

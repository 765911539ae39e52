#include "client/terminal/private_board.hpp"

#include "client/core/outbox.hpp"
#include "client/terminal/commands/chapters.hpp"
#include "client/terminal/wording/wording.hpp"
#include "common/puzzle/questions.hpp"
#include "protocol/limits.hpp"

namespace tileturn::client {

using namespace protocol;

namespace {

bool hasBoardToCopy(const Mirror& room) {
  return room.state().board && !room.state().walk && !room.isWorkshop();
}

// The tiles that go, as the rules of the room have it.
Result<Tiles, std::string> linePushed(Tile tile, const Board& board, const Settings& settings) {
  const Tiles movable = board.movableTiles(settings.slides == SlideRule::single ? 1 : Board::maxSize);
  if (std::ranges::binary_search(movable, tile)) return board.lineTo(tile);
  return say("terminal.copy.cannotMove", {{"tile", tile}, {"anyTile", movable}});
}

}  // namespace

PrivateBoard::Taken PrivateBoard::take(const Request& request, const Mirror& room) {
  if (request.table) return Effect{.forServer = request};
  if (const auto* wanted = std::get_if<CopyRequest>(&request.what)) return use(*wanted, room);
  if (const auto* wanted = std::get_if<StepRequest>(&request.what)) {
    const bool looksBack = wanted->by < 0 || wanted->to || room.state().phase == Phase::ended;
    if (isOpen() || (looksBack && hasBoardToCopy(room))) return step(*wanted, room);
  }
  return isOpen() ? act(request, room) : Effect{.forServer = request};
}

std::string PrivateBoard::keepUpWith(const Mirror& room) {
  const State& state = room.state();
  const bool hasEnded = state.phase == Phase::ended;
  const bool endsNow = !std::exchange(hadEnded_, hasEnded) && hasEnded;
  const bool isNewRound = std::exchange(round_, state.round) != state.round;
  if (endsNow || !hasBoardToCopy(room) || (pastStep_ && (isNewRound || *pastStep_ > room.movesLogged()))) {
    const bool wasOpen = isOpen();
    close();
    copy_.reset();
    return wasOpen ? say("terminal.copy.closed") : "";
  }
  const bool isKept = !copy_ || copy_->keepUpWith(*state.board);
  return isKept || !isOnCopy_ ? "" : say("terminal.copy.overtaken");
}

Board PrivateBoard::board(const Mirror& room) const {
  return pastStep_ ? room.boardAfter(*pastStep_) : copy_->board();
}

std::string PrivateBoard::caption(const Mirror& room) const {
  if (pastStep_) {
    const MoveEvent* move = room.loggedMove(*pastStep_);
    if (move == nullptr) return say("terminal.past.start");
    return say("terminal.past.move",
               {{"step", *pastStep_}, {"steps", room.movesLogged()}, {"event", narrate(*move, room)}});
  }
  const Tiles tried = copy_->tried();
  return joined(
      {tried.empty() ? say("terminal.copy.untouched") : say("terminal.copy.after", {{"eachTile", tried}}),
       copy_->board().isSolved() ? say("terminal.walk.allHome") : ""});
}

PrivateBoard::Taken PrivateBoard::use(const CopyRequest& request, const Mirror& room) {
  using enum CopyRequest::Deed;
  if (request.deed == leave) {
    close();
    return Effect{.changesBoard = true};
  }
  if (!hasBoardToCopy(room)) return say(room.state().board ? "typed.noCopy" : "answer.hidden");
  if (request.deed == suggest) return offer();
  if (request.deed == watch) return see(request.who, room);
  if (request.deed == enter && request.tiles.empty() && copy_) return open(*copy_);
  return tryOut(request.tiles, room);
}

PrivateBoard::Taken PrivateBoard::tryOut(const Tiles& tiles, const Mirror& room) {
  Copy copy(room.state().board.value());
  for (const Tile tile : tiles) {
    const auto line = linePushed(tile, copy.board(), room.state().settings);
    if (!line) {
      // The next tile typed is meant for the copy too, so that opens all the same.
      open(std::move(copy));
      return Effect{line.error(), true};
    }
    for (const Tile each : *line) copy.slide(each);
  }
  return open(std::move(copy));
}

// With no name, each plan in turn.
PrivateBoard::Taken PrivateBoard::see(const std::string& who, const Mirror& room) {
  const Plans& plans = room.state().suggestions;
  if (plans.empty()) return say("answer.noPlans");
  const MemberId last = isOnCopy_ ? copy_->author().value_or("") : "";
  const auto seen = std::ranges::find(plans, last, &Suggestion::player);
  const Suggestion& next = seen == plans.end() || seen + 1 == plans.end() ? plans.front() : *(seen + 1);
  const auto plan = who.empty() ? next : planOf(who, room);
  if (!plan) return plan.error();
  const Board& real = room.state().board.value();
  Copy copy(real, singleMovesOf(*plan, real), plan->player);
  copy.goTo(copy.lastStep());
  std::vector<std::string> moves;
  for (const Move move : movesAlong(real, copy.route())) moves.push_back(describe(move));
  open(std::move(copy));
  return Effect{say("terminal.copy.plan", {{"name", room.nameOf(plan->player)}, {"eachMove", moves}}), true};
}

PrivateBoard::Taken PrivateBoard::offer() const {
  Tiles tiles = copy_ ? copy_->tried() : Tiles{};
  if (tiles.empty()) return say("typed.nothingTried");
  const bool isCut = tiles.size() > limits::movesInPlan;
  if (isCut) tiles.resize(limits::movesInPlan);
  return Effect{.news = isCut ? say("terminal.copy.cut", {{"most", limits::movesInPlan}}) : "",
                .forServer = Request{Suggest{tiles}}};
}

// What is on the copy, even if its author has thought again since.
PrivateBoard::Taken PrivateBoard::follow(const FollowRequest& request, const Mirror& room) const {
  FollowRequest ofCopy{.wholeTurn = request.wholeTurn,
                       .route = copy_->author() ? copy_->route() : copy_->tried()};
  if (ofCopy.route.empty()) return say("typed.nothingTried");
  for (const Suggestion& plan : room.state().suggestions) {
    // The far end of a line is credited only if the line is pushed as one.
    if (plan.player == copy_->author() && singleMovesOf(plan, room.state().board.value()) == ofCopy.route)
      ofCopy.route = plan.tiles;
  }
  return Effect{.forServer = Request{ofCopy}};
}

PrivateBoard::Taken PrivateBoard::slide(const Slide& slide, const Mirror& room) {
  const Board board = copy_->board();
  const auto tile = tileMeantBy(slide, board);
  if (!tile) return tile.error();
  const auto line = linePushed(*tile, board, room.state().settings);
  if (!line) return line.error();
  if (copy_->step() + std::ssize(*line) > longestRoute)
    return say("terminal.copy.tooLong", {{"most", longestRoute}});
  for (const Tile each : *line) copy_->slide(each);
  return Effect{.changesBoard = true};
}

// The last step is not the live board, lest a key that is held down go on to slide a real tile.
PrivateBoard::Taken PrivateBoard::step(const StepRequest& request, const Mirror& room) {
  const int last = isOnCopy_ ? copy_->lastStep() : room.movesLogged();
  if (last == 0) return say(isOnCopy_ ? "typed.nothingTried" : "answer.noMove");
  const int from = isOnCopy_ ? copy_->step() : pastStep_.value_or(request.by > 0 ? 0 : last);
  const int to = std::clamp(request.to.value_or(from + request.by), 0, last);
  if (to == from && !request.to) return say(request.by < 0 ? "typed.firstStep" : "typed.lastStep");
  isOnCopy_ ? copy_->goTo(to) : void(pastStep_ = to);
  return Effect{.changesBoard = true};
}

PrivateBoard::Taken PrivateBoard::act(const Request& request, const Mirror& room) {
  if (const auto* ask = request.action<Ask>()) {
    const Words words(ask->question);
    if (words.first == "row" || words.first == "column" || words.first == "where") {
      const std::string what = lowerCase(split(words.rest, " \t").back());
      const BoardAnswer answer = answerAboutBoard(words.first, split(what, "?").front(), board(room));
      if (!answer.understood) return say(answer.text);
      return Effect{
          say(isOnCopy_ ? "terminal.copy.answer" : "terminal.past.answer", {{"answer", answer.text}})};
    }
  }
  const auto* action = std::get_if<Action>(&request.what);
  const auto* following = std::get_if<FollowRequest>(&request.what);
  const bool isMove = action != nullptr && moveIn(*action) != nullptr;
  if (!isMove && following == nullptr) return Effect{.forServer = request};
  if (pastStep_) return say("typed.lookingBack");
  if (following != nullptr)
    return following->who.empty() ? follow(*following, room) : Effect{.forServer = request};
  if (const auto* pushed = request.action<Slide>(); pushed != nullptr && !pushed->helper)
    return slide(*pushed, room);
  if (const auto* undo = request.action<Undo>(); undo != nullptr && !undo->helper)
    return step({.by = -1}, room);
  return say("typed.onCopy");
}

PrivateBoard::Effect PrivateBoard::open(Copy copy) {
  const bool wasOnCopy = std::exchange(isOnCopy_, true);
  copy_ = std::move(copy);
  pastStep_.reset();
  return {wasOnCopy ? "" : say("terminal.copy.opened"), true};
}

void PrivateBoard::close() {
  isOnCopy_ = false;
  pastStep_.reset();
}

}  // namespace tileturn::client

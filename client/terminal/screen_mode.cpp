#include "client/terminal/screen_mode.hpp"

#include "client/terminal/layout.hpp"
#include "client/terminal/narration.hpp"
#include "common/base/overloaded.hpp"

namespace tileturn::client {

ScreenMode::ScreenMode(Session& session, std::string name, Invitation invitation,
                       std::unique_ptr<Screen> screen)
    : session_(session),
      controls_(session, std::move(name)),
      invitation_(std::move(invitation)),
      screen_(std::move(screen)) {}

void ScreenMode::readInput() {
  if (screen_->isGone()) controls_.end(Exit::failure("The terminal was closed."));
}

std::optional<Exit> ScreenMode::update() {
  for (const Notice& notice : session_.takeNotices()) tell(notice);
  // Read here rather than in readInput, because ncurses reports a resize as a key that stdin knows nothing
  // of.
  while (const auto input = screen_->nextInput()) {
    warning_.clear();
    take(keyboard_.press(*input, session_.mirror(), shortcuts(), session_.now()));
  }
  take(keyboard_.expire(session_.now()));
  giveOrders();
  draw();
  return controls_.exit();
}

std::vector<Shortcut> ScreenMode::shortcuts() const {
  return session_.mirror() ? shortcutsIn(*session_.mirror()) : shortcutsAtDoor(session_.isTurnedAway());
}

void ScreenMode::take(const std::optional<Request>& request) {
  if (!request || quitting_) return;
  if (const Order* order = std::get_if<Order>(&*request)) {
    if (typedAhead_.size() < mostTypedAhead) typedAhead_.push_back(*order);
  } else if (std::get<Errand>(*request) == Errand::watch) {
    session_.watchInstead();
  } else {
    quitting_ = true;
  }
}

void ScreenMode::tell(const Notice& notice) {
  std::visit(Overloaded{
                 [&](const Refused& refused) { warn(refused.refusal.message); },
                 [&](const Rejoined&) { warning_.clear(); },
                 [&](const Unconfirmed& unconfirmed) { warn(narrate(unconfirmed)); },
                 [&](const Failed& failed) { controls_.end(Exit::failure(failed.message)); },
                 [](const auto& /*shownByTheMirror*/) {},
             },
             notice);
}

// While offline they are given too, to be refused: the board may be another by the time we are back.
void ScreenMode::giveOrders() {
  for (; !typedAhead_.empty() && (controls_.isReady() || !session_.isOnline()); typedAhead_.pop_front()) {
    if (auto objection = controls_.give(typedAhead_.front())) warn(std::move(*objection));
    orderedAt_ = session_.now();
  }
  if (quitting_ && typedAhead_.empty() && !controls_.isEnding()) controls_.quit();
}

void ScreenMode::warn(std::string warning) {
  warning_ = std::move(warning);
  warnedAt_ = session_.now();
}

void ScreenMode::draw() {
  const Scene scene{.room = session_.mirror(),
                    .invitation = invitation_,
                    .shortcuts = shortcuts(),
                    .now = session_.now(),
                    .online = session_.isOnline(),
                    .turnedAway = session_.isTurnedAway(),
                    .keptWaiting = !session_.isSettled() && session_.now() > orderedAt_ + noticeableWait,
                    .prompt = keyboard_.prompt(),
                    .warning = session_.now() < warnedAt_ + warningTime ? warning_ : ""};
  screen_->show(layOut(scene, screen_->extent(), localeCharset()));
}

}  // namespace tileturn::client

#include "client/terminal/controls.hpp"

#include "client/core/namesakes.hpp"

namespace tileturn::client {

using namespace protocol;

bool Controls::isReady() const {
  const std::optional<Mirror>& room = session_.mirror();
  if (!room || !session_.isOnline() || !session_.isSettled() || exit_) return false;
  return !room->isWorkshop() || !room->workshop().tables().empty();  // The overview follows the welcome.
}

bool Controls::isReadyFor(const Request& request) const {
  return isReady() ||
         (request.action<Slide>() != nullptr && session_.isOnline() && !exit_ && session_.foreseen());
}

std::optional<std::string> Controls::send(const Request& request) {
  if (!session_.isOnline()) return say("connection.notSent");
  const std::optional<Mirror> ahead = session_.foreseen();
  auto batch =
      batchFor(request.is<WatchRequest>() ? Request{Leave{}} : request, ahead ? *ahead : *session_.mirror());
  if (!batch) return batch.error();
  for (Action& action : batch->actions) {
    if (Sit* sit = std::get_if<Sit>(&action); sit != nullptr && sit->name.empty()) sit->name = ownName();
    session_.submit(std::move(action), batch->table);
  }
  return std::nullopt;
}

void Controls::quit(int status) {
  if (exit_) return end({status});
  exit_ = {status};
  exitBy_ = session_.now() + timeToLeave;
  hasYetToLeave_ = true;
  leaveOnceSeatIsKnown();
}

void Controls::end(Exit exit) {
  exit_ = std::move(exit);
  exitBy_ = session_.now();
  hasYetToLeave_ = false;
}

std::optional<Exit> Controls::exit() {
  leaveOnceSeatIsKnown();
  const bool hasLeft = !hasYetToLeave_ && session_.isSettled();
  return hasLeft || session_.now() >= exitBy_ ? exit_ : std::nullopt;
}

void Controls::leaveOnceSeatIsKnown() {
  if (!hasYetToLeave_ || session_.awaitsSeat()) return;
  hasYetToLeave_ = false;
  // Moves still on their way are worth the wait for a new connection.
  const bool waits = session_.mirror() && (session_.isOnline() || !session_.isSettled());
  if (waits && session_.mirror()->isSeated() && !isSeatIrreplaceable(*session_.mirror()))
    return session_.submit(Leave{});
  if (!waits) exitBy_ = session_.now();
}

// Under any other name than the last, the server would seat a new person.
std::string Controls::ownName() const {
  const Mirror& room = session_.mirror().value();
  return room.state().names.contains(room.you()) ? nameAsGiven(room.nameOf(room.you()), name_) : name_;
}

}  // namespace tileturn::client
